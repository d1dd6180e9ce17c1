#include "solver/io/formats/bare_grid.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/formats/format.h"
#include "solver/io/formats/grid_doubts.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/preview.h"
#include "solver/io/formats/text_sample.h"
#include "solver/rules/traits.h"
#include "solver/rules/transform.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

/// With `$` and `!` for the ends and `X` for a wall, unless the legend has other uses for them.
Alphabet alphabetOf(const Legend& legend) {
    const auto marker = [&](char symbol) {
        return Alphabet::Marker{legend.has(symbol) ? '\0' : symbol, legend.floor()};
    };
    Alphabet alphabet(legend, legend.symbols(), marker('$'), marker('!'));
    if (const auto wall = legend.wall(); wall && !legend.has('X'))
        alphabet.alsoRead("X", *wall);
    return alphabet;
}

const Alphabet& gridAlphabet() {
    static const Alphabet alphabet = alphabetOf({});
    return alphabet;
}

constexpr std::size_t longestNeighbour = 4 * maxMapSide;

enum class Surroundings { MayBeProse, None };

struct Rows {
    Level map;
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
        const bool clean = reader.rowCount() < maxMapSide && reader.readCleanRows(1);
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

bool hasEndsInCorners(const Level& map) {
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

Level readGrid(std::string_view text, Reading& reading) {
    Scanner scanner(text, reading, meaningOfHash(text));
    std::optional<Neighbour> above = skipProseAbove(scanner);
    if (!scanner.more())
        throw Diagnostic{{1, 1}, Text::tr("no map in the file")};
    const Place first = scanner.place();
    const std::string firstLine(scanner.rest().substr(0, longestNeighbour));
    if (!reading.options().format)
        reading.note(Repair::NoHeader, first);
    auto [map, lastLine, hasCompactRow] = readRows(scanner, gridAlphabet(), Surroundings::MayBeProse);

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
    requireMarkedEnds(map, gridAlphabet(), 1, first);
    return std::move(map);
}

class BareGrid final : public FileFormat {
public:
    [[nodiscard]] QString id() const override { return "grid"; }
    [[nodiscard]] QString title() const override { return Text::tr("Bare grid"); }
    [[nodiscard]] QString suffix() const override { return "txt"; }

    [[nodiscard]] Fit fitOf(const TextSample& sample) const override {
        return sample.isHeaded() ? Fit::None : Fit::Likely;
    }

    void read(std::string_view text, Reading& reading) const override {
        Level map;
        try {
            map = readGrid(text, reading);
        } catch (const Diagnostic&) {
            refuseUnknownSymbols(text, gridAlphabet(), false);
            throw;
        }
        if (reading.file().repaired)
            refuseUnknownSymbols(text, gridAlphabet(), true);
        reading.addCase(std::move(map), {});
    }

    void checkFit(const Level& map, int caseNumber, Misfits& misfits) const override {
        misfit::requireSingleCase(caseNumber, misfits);
        misfit::requirePiecesOf({}, map, misfits);
        if (!hasEndsInCorners(map))
            misfit::requireEndsOnFloor(map, misfits);
        misfit::requireRules({}, false, map, misfits);
        misfit::requireFloors(1, map, misfits);
    }

    void write(const Cases& cases, const Layout& /*layout*/, std::string& out) const override {
        Misfits ofMarkers;
        misfit::requireEndsOnFloor(*cases.front(), ofMarkers);
        Alphabet alphabet = gridAlphabet();
        if (!ofMarkers.empty())
            alphabet.start = alphabet.goal = {};
        writeRows(*cases.front(), alphabet, out);
    }
};

} // namespace

Format gridFormat() {
    static const BareGrid format;
    return &format;
}

std::variant<Level, Diagnostic> readStamp(std::string_view utf8, const Legend& legend) {
    ScratchReading scratch;
    const Alphabet alphabet = alphabetOf(legend);
    try {
        const DecodedText text(utf8, scratch.reading);
        Scanner scanner(text.view(), scratch.reading, Scanner::Hash::IsWall, alphabet.clean);
        if (!scanner.more())
            return Diagnostic{{1, 1}, Text::tr("no map in the file")};
        return readRows(scanner, alphabet, Surroundings::None).map;
    } catch (const Diagnostic& error) {
        return error;
    }
}

std::string writeStamp(const Level& map) {
    Level stamp = map;
    for (std::optional<Position>* end : {&stamp.start, &stamp.goal}) {
        if (*end && stamp.cells[**end] != stamp.legend.floor())
            end->reset();
    }
    std::string text;
    writeRows(stamp, alphabetOf(stamp.legend), text);
    return text;
}

} // namespace dunzou
