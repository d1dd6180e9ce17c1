#include "solver/formats/bare_grid.h"

#include "solver/formats/decoding.h"
#include "solver/formats/detection.h"
#include "solver/formats/format.h"
#include "solver/formats/judge_cases.h"
#include "solver/formats/line_shapes.h"
#include "solver/formats/text.h"
#include "solver/model/transform.h"

namespace dunzou {
namespace {

constexpr Alphabet gridAlphabet{.wall = '#',
                                .firstPiece = '1',
                                .lastPiece = '9',
                                .otherPieces = "ABCDE",
                                .otherWalls = "X",
                                .hasEnds = true};
constexpr Alphabet stampAlphabet{.wall = '#',
                                 .firstPiece = '1',
                                 .lastPiece = '9',
                                 .otherPieces = "ABCDEFGH",
                                 .otherWalls = "X",
                                 .hasEnds = true};

enum class Surroundings { MayBeProse, None };

/// Reads from the scanner's current line, whose cells set the width, to the end of the rows.
Map readRows(Scanner& scanner, const Alphabet& alphabet, Surroundings surroundings) {
    // A line of equally long groups of cells is several rows.
    const std::string_view line = scanner.rest();
    const std::size_t group = firstField(line).size();
    const bool runsOn = group > 1 && firstField(afterFirstField(line)).size() > 1;
    const std::int64_t columns = runsOn ? static_cast<std::int64_t>(group) : RowReader::cellsOn(line);
    requireValidSide(columns, scanner.place());

    RowReader reader(scanner, alphabet, static_cast<int>(columns));
    scanner.takeBlankLines();
    while (true) {
        const bool clean = reader.rowCount() < maxMapSide && reader.readCleanRow();
        if (clean)
            continue;
        if (!scanner.more() || (surroundings == Surroundings::MayBeProse && isProse(scanner.rest())))
            return reader.takeMap();
        requireValidSide(reader.rowCount() + 1, scanner.place());
        if (reader.isAtHeader())
            throw Diagnostic{scanner.place(), Text::tr("a header, which a bare grid does not have")};
        if (scanner.takeBlankLines() > 0)
            scanner.note(Repair::BlankLines);
        reader.readRow();
    }
}

bool hasEndsInCorners(const Map& map) {
    return map.start == Position{0, 0} && map.goal == map.size().lastCell();
}

void read(std::string_view text, Reading& reading) {
    Scanner scanner(text, reading, meaningOfHash(text));
    if (!scanner.moreData())
        return;
    const Place first = scanner.place();
    if (!reading.options().format)
        reading.note(Repair::NoHeader, first);
    Map map = readRows(scanner, gridAlphabet, Surroundings::MayBeProse);
    if (scanner.more()) {
        const Place prose = scanner.place();
        if (scanner.moreData())
            throw Diagnostic{
                prose,
                Text::tr("this is not a row, but more rows follow on line %1").arg(scanner.place().line)};
    }
    if (!map.start && !map.goal)
        putEndsInCorners(map);
    requireBothEnds(map, 1, first);
    reading.addCase(std::move(map), first);
}

void checkFit(const Map& map, int caseNumber, Misfits& misfits) {
    misfit::requireSingleCase(caseNumber, misfits);
    misfit::forbidCustomTowers(map, misfits);
    if (!hasEndsInCorners(map))
        misfit::requireEndsOnFloor(map, misfits);
    misfit::requireDefaults(map, misfits);
}

void write(const Cases& cases, const Layout& /*layout*/, std::string& out) {
    const Map& map = *cases.front();
    Misfits ofMarkers;
    misfit::requireEndsOnFloor(map, ofMarkers);
    Alphabet alphabet = gridAlphabet;
    alphabet.hasEnds = ofMarkers.empty();
    writeRows(map, alphabet, out);
}

} // namespace

std::variant<Map, Diagnostic> readStamp(std::string_view utf8) {
    const ReadOptions options;
    MapFile unused;
    Reading reading(options, unused);
    try {
        const DecodedText text(utf8, reading);
        Scanner scanner(text.view(), reading);
        if (!scanner.more())
            return Diagnostic{{1, 1}, Text::tr("no map in the file")};
        return readRows(scanner, stampAlphabet, Surroundings::None);
    } catch (const Diagnostic& error) {
        return error;
    }
}

std::string writeStamp(const Map& map) {
    Map stamp = map;
    for (std::optional<Position>* end : {&stamp.start, &stamp.goal}) {
        if (*end && stamp.cells[**end] != Cell::Floor)
            end->reset();
    }
    std::string text;
    writeRows(stamp, stampAlphabet, text);
    return text;
}

constexpr FormatInfo gridFormat{
    .format = Format::Grid,
    .id = "grid",
    .title = [] { return Text::tr("Bare grid"); },
    .suffix = "txt",
    .read = read,
    .checkFit = checkFit,
    .write = write,
    .judge = std::nullopt,
};

} // namespace dunzou
