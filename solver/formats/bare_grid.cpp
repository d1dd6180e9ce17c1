#include "solver/formats/bare_grid.h"

#include "solver/formats/decoding.h"
#include "solver/formats/detection.h"
#include "solver/formats/format.h"
#include "solver/formats/grid_doubts.h"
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

constexpr std::size_t longestNeighbour = 4 * maxMapSide;

enum class Surroundings { MayBeProse, None };

struct Rows {
    Map map;
    int lastLine = 0;
    bool hasCompactRow = false;
};

/// Reads from the scanner's current line, whose cells set the width, to the end of the rows.
Rows readRows(Scanner& scanner, const Alphabet& alphabet, Surroundings surroundings) {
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
        const int lastLine = scanner.place().line;
        if (!scanner.more() || (surroundings == Surroundings::MayBeProse && isProse(scanner.rest())))
            return {reader.takeMap(), lastLine, reader.hasCompactRow()};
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

/// Skips the prose above the rows, and gives its last line.
std::optional<Neighbour> skipProseAbove(Scanner& scanner) {
    std::optional<Neighbour> above;
    while (scanner.more() && isProse(scanner.rest())) {
        const std::string_view prose = scanner.rest().substr(0, endOfProse(scanner.rest()));
        above = {
            .place = scanner.place(),
            .text = std::string(prose.substr(0, std::min(prose.find_last_not_of(' ') + 1, longestNeighbour))),
            .isAbove = true,
            .followsProse = above.has_value()};
        scanner.skipProse();
    }
    return above;
}

Map readGrid(std::string_view text, Reading& reading) {
    Scanner scanner(text, reading, meaningOfHash(text));
    std::optional<Neighbour> above = skipProseAbove(scanner);
    if (!scanner.more())
        throw Diagnostic{{1, 1}, Text::tr("no map in the file")};
    const Place first = scanner.place();
    const std::string firstLine(scanner.rest().substr(0, longestNeighbour));
    if (!reading.options().format)
        reading.note(Repair::NoHeader, first);
    auto [map, lastLine, hasCompactRow] = readRows(scanner, gridAlphabet, Surroundings::MayBeProse);

    const int linesApart = reading.hasNoted(Repair::BlankLines) ? 2 : 1;
    if (above) {
        above->adjoins = first.line - above->place.line <= linesApart;
        refuseIfRowLike(*above, map.cells.columns());
    }
    if (scanner.more()) {
        const Neighbour below{.place = scanner.place(),
                              .text = std::string(scanner.rest().substr(0, longestNeighbour)),
                              .adjoins = scanner.place().line - lastLine <= linesApart};
        refuseIfRowLike(below, map.cells.columns());
        if (scanner.moreData())
            throw Diagnostic{
                below.place,
                Text::tr("this is not a row, but more rows follow on line %1").arg(scanner.place().line)};
    }
    if (!reading.options().format && mayBeDamagedHeader(firstLine, map)) {
        // Only a line that is written like the other rows can be taken for one.
        if ((hasCompactRow && !afterFirstField(firstLine).empty()) ||
            (map.cells.columns() == 1 && reading.hasNoted(Repair::Marks)))
            throw Diagnostic{first, Text::tr("a damaged header; expected the numbers of rows and columns")};
        reading.doubt(
            {first, Text::tr("this may be a damaged header, but was read as a row of a bare grid")});
    }
    if (!map.start && !map.goal)
        putEndsInCorners(map);
    requireBothEnds(map, 1, first);
    return std::move(map);
}

void read(std::string_view text, Reading& reading) {
    Map map;
    try {
        map = readGrid(text, reading);
    } catch (const Diagnostic&) {
        refuseUnknownSymbols(text, gridAlphabet, false);
        throw;
    }
    if (reading.file().repaired)
        refuseUnknownSymbols(text, gridAlphabet, true);
    reading.addCase(std::move(map), {});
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
        return readRows(scanner, stampAlphabet, Surroundings::None).map;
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
