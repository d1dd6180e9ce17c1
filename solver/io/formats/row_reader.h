#pragma once

#include "solver/io/formats/scanner.h"
#include "solver/rules/bits/symbol_set.h"

namespace dunzou {

/// How a format's rows spell the pieces of a legend.
struct Alphabet {
    /// A symbol that stands for the start or the goal, and for the piece under it. If both have the same, the
    /// first in reading order is the start.
    struct Marker {
        char symbol = '\0';
        Symbol under = '.';
    };

    /// `written` are the symbols that stand for themselves.
    Alphabet(Legend pieces, std::string_view written, Marker startMarker = {'\0', '.'},
             Marker goalMarker = {'\0', '.'});

    /// Each of `symbols` is read as `meaning`.
    Alphabet& alsoRead(std::string_view symbols, Symbol meaning);
    /// And `meaning` is written so.
    Alphabet& spell(Symbol meaning, char symbol);

    [[nodiscard]] bool endsShareMarker() const { return start.symbol != '\0' && start.symbol == goal.symbol; }

    Legend legend;
    Marker start;
    Marker goal;
    bool isSpaced = false;          ///< Cells are written with a space between them.
    int floorGap = 0;               ///< Blank lines between two floors.
    bool hasTerrainLetters = false; ///< The symbols that it only reads carry a meaning that is lost.
    std::string listed;             ///< All its symbols, as a message lists them.
    std::array<Symbol, 256> meanings{};
    SymbolSet clean; ///< Those that it writes, the markers aside.
    std::pair<Symbol, char> respelled{'\0', '\0'};
    bool foldsCase = true; ///< Small letters are read as capitals, unless some have a meaning of their own.
};

/// Collects the rows of one map from a scanner. A row never continues on another line.
class RowReader {
public:
    RowReader(Scanner& scanner, const Alphabet& alphabet, int columns);

    /// Room for the rows to come, but never for more than the text could fill.
    void reserve(int rows);

    /// The fast path: takes some of the next lines, up to `most`, that are whole rows as the format writes
    /// them. False if the first is not.
    [[nodiscard]] bool readCleanRows(int most);

    /// Takes a row from the scanner's current line, or throws a Diagnostic.
    void readRow();

    /// Whether the current line is two numbers that cannot be meant as a row of this map.
    [[nodiscard]] bool isAtHeader() const;

    [[nodiscard]] int rowCount() const { return rows_; }
    /// Whether some row had its cells written together.
    [[nodiscard]] bool hasCompactRow() const { return hasCompactRow_; }
    [[nodiscard]] Level takeMap(int floors = 1);

    /// The cells on a line, whatever parts them.
    [[nodiscard]] static std::int64_t cellsOn(std::string_view line);

private:
    /// Keeps the rows that were added from this cell on, unless something about them is odd.
    [[nodiscard]] bool keepIfClean(std::size_t first);
    void appendCellByCell(std::string_view row);
    /// False, and with no end taken, unless a first start or goal is all that is odd about the cells.
    [[nodiscard]] bool takeEndsFrom(std::size_t first);
    [[nodiscard]] std::size_t extentOfRow() const;
    [[nodiscard]] Symbol cellAt(std::size_t offset, Position at);
    [[nodiscard]] bool marksStart(char symbol, bool hasStart) const;
    void placeEnd(bool isStart, std::size_t offset, Position at);

    Scanner& scanner_;
    const Alphabet& alphabet_;
    std::size_t columns_;
    int rows_ = 0;
    int rowsAtOnce_ = 64; ///< It falls to 1 once a row was odd, so that no row is copied again and again.
    bool hasCompactRow_ = false;
    std::vector<Symbol> cells_;
    std::optional<Position> start_;
    std::optional<Position> goal_;
};

/// Reads the rows of a map whose header, at `header`, announced `size`.
[[nodiscard]] Level readAnnouncedRows(Scanner& scanner, const Alphabet& alphabet, Size size, Place header,
                                      int caseNumber);

/// Refuses a map that lacks an end for which the alphabet has a marker.
void requireMarkedEnds(const Level& map, const Alphabet& alphabet, int caseNumber, Place place);

/// Writes the rows, a line each, with the ends if the alphabet has markers. Requires pieces that it has.
void writeRows(const Level& map, const Alphabet& alphabet, std::string& out);

} // namespace dunzou
