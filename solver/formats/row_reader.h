#pragma once

#include "solver/formats/scanner.h"

namespace dunzou {

/// The symbols that a format's rows may hold, besides `.` for floor.
struct Alphabet {
    char wall = '#';
    char firstPiece = '.'; ///< The format's commonest pieces are this range of symbols.
    char lastPiece = '.';
    std::string_view otherPieces;
    std::string_view otherWalls;
    std::string_view otherFloors;
    bool hasEnds = false; ///< `$` and `!`.

    /// The symbols as a message lists them.
    [[nodiscard]] QString listed() const;
};

/// Collects the rows of one map from a scanner. A row never continues on another line.
class RowReader {
public:
    RowReader(Scanner& scanner, const Alphabet& alphabet, int columns);

    /// Room for the rows to come, but never for more than the text could fill.
    void reserve(int rows);

    /// The fast path: takes the next line if it is a whole row as the format writes it.
    [[nodiscard]] bool readCleanRow();

    /// Takes a row from the scanner's current line, or throws a Diagnostic.
    void readRow();

    /// Whether the current line is two numbers that cannot be meant as a row of this map.
    [[nodiscard]] bool isAtHeader() const;

    [[nodiscard]] int rowCount() const { return rows_; }
    /// Whether some row had its cells written together.
    [[nodiscard]] bool hasCompactRow() const { return hasCompactRow_; }
    [[nodiscard]] Map takeMap();

    /// The cells on a line, whatever parts them.
    [[nodiscard]] static std::int64_t cellsOn(std::string_view line);

private:
    /// Requires as many characters as there are columns.
    [[nodiscard]] bool appendIfClean(const char* line);
    void appendCellByCell(std::string_view row);
    /// False, and with no end taken, unless a first `$` or `!` is all that is odd about the row.
    [[nodiscard]] bool takeEndsFrom(std::span<Cell> row);
    [[nodiscard]] std::size_t extentOfRow() const;
    [[nodiscard]] Cell cellAt(std::size_t offset, Position at);
    void placeEnd(std::size_t offset, Position at);

    Scanner& scanner_;
    const Alphabet& alphabet_;
    std::size_t columns_;
    int rows_ = 0;
    bool hasCompactRow_ = false;
    std::vector<Cell> cells_;
    std::optional<Position> start_;
    std::optional<Position> goal_;
};

/// Reads the rows of a map whose header, at `header`, announced `size`.
[[nodiscard]] Map readAnnouncedRows(Scanner& scanner, const Alphabet& alphabet, Size size, Place header,
                                    int caseNumber);

/// Writes the rows, a line each, with `$` and `!` if the alphabet has them.
void writeRows(const Map& map, const Alphabet& alphabet, std::string& out);

} // namespace dunzou
