#include "solver/formats/row_reader.h"

#include "solver/formats/decoding.h"
#include "solver/formats/line_shapes.h"
#include "solver/formats/text.h"

#include <algorithm>

namespace dunzou {

QString Alphabet::listed() const {
    std::string symbols{'.', wall};
    for (char piece = firstPiece; piece <= lastPiece && piece != '.'; ++piece)
        symbols += piece;
    symbols.append(otherPieces).append(otherWalls).append(otherFloors).append(hasEnds ? "$!" : "");
    return QString::fromStdString(symbols);
}

RowReader::RowReader(Scanner& scanner, const Alphabet& alphabet, int columns)
    : scanner_(scanner), alphabet_(alphabet), columns_(columns) {}

void RowReader::reserve(int rows) {
    cells_.reserve(std::min(rows * columns_, scanner_.bytesLeft()));
}

bool RowReader::readCleanRow() {
    const char* const line = scanner_.peekLine(columns_);
    if (line == nullptr || !appendIfClean(line))
        return false;
    scanner_.skipPeekedLine(columns_);
    hasCompactRow_ = true;
    ++rows_;
    return true;
}

bool RowReader::appendIfClean(const char* line) {
    // Plain locals and no branch, so that the compiler can check many cells at once.
    const std::size_t columns = columns_;
    const char wall = alphabet_.wall;
    const char firstPiece = alphabet_.firstPiece;
    const auto pieces = static_cast<unsigned char>(alphabet_.lastPiece - firstPiece);
    const std::size_t filled = cells_.size();
    cells_.resize(filled + columns);
    Cell* const row = &cells_[filled];
    unsigned char odd = 0;
    for (std::size_t i = 0; i < columns; ++i) {
        const char symbol = line[i];
        odd |= static_cast<unsigned char>((symbol != '.') & (symbol != wall) &
                                          (static_cast<unsigned char>(symbol - firstPiece) > pieces));
        row[i] = symbol == wall ? Cell::Wall : static_cast<Cell>(symbol);
    }
    if (odd != 0 && !takeEndsFrom({row, columns})) {
        cells_.resize(filled);
        return false;
    }
    return true;
}

bool RowReader::takeEndsFrom(std::span<Cell> row) {
    if (!alphabet_.hasEnds)
        return false;
    std::optional<Position> start = start_;
    std::optional<Position> goal = goal_;
    for (int column = 0; column < std::ssize(row); ++column) {
        const char symbol = symbolOf(row[column]);
        if (row[column] == Cell::Floor || row[column] == Cell::Wall ||
            (symbol >= alphabet_.firstPiece && symbol <= alphabet_.lastPiece))
            continue;
        std::optional<Position>& end = symbol == '$' ? start : goal;
        if ((symbol != '$' && symbol != '!') || end)
            return false;
        end = {rows_, column};
        row[column] = Cell::Floor;
    }
    start_ = start;
    goal_ = goal;
    return true;
}

std::int64_t RowReader::cellsOn(std::string_view line) {
    return std::ssize(line) - std::ranges::count(line, ' ');
}

bool RowReader::isAtHeader() const {
    const std::string_view line = scanner_.rest();
    if (!scanner_.atLineStart() || !isLoneHeader(line))
        return false;
    const bool couldBeSpacedRow = columns_ == 2 && cellsOn(line) == 2 && !hasCompactRow_;
    return !couldBeSpacedRow;
}

std::size_t RowReader::extentOfRow() const {
    const std::string_view line = scanner_.rest();
    const std::string_view field = firstField(line);
    if (scanner_.atLineStart())
        return field.size() == columns_ && columns_ > 1 ? field.size() : line.size();
    if (field.size() > 1 || hasCompactRow_)
        return field.size();
    // Spaced cells on a line that holds several rows.
    std::string_view after = line;
    for (std::size_t i = 0; i < columns_ && firstField(after).size() == 1; ++i)
        after = afterFirstField(after);
    return line.substr(0, line.size() - after.size()).find_last_not_of(' ') + 1;
}

void RowReader::appendCellByCell(std::string_view row) {
    const std::size_t filled = cells_.size();
    std::size_t excessOffset = row.size();
    for (std::size_t offset = 0; offset < row.size() && excessOffset == row.size(); ++offset) {
        if (row[offset] == ' ')
            continue;
        const std::size_t column = cells_.size() - filled;
        if (column < columns_)
            cells_.push_back(cellAt(offset, {rows_, static_cast<int>(column)}));
        else
            excessOffset = offset;
    }
    if (excessOffset < row.size() || cells_.size() - filled < columns_) {
        const QString found = Text::cells(cellsOn(row));
        throw Diagnostic{scanner_.place(excessOffset),
                         columns_ == 1 ? Text::tr("%1 where 1 is expected").arg(found)
                                       : Text::tr("%1 where %2 are expected").arg(found).arg(columns_)};
    }
}

void RowReader::readRow() {
    const std::string_view row = scanner_.rest().substr(0, extentOfRow());
    if (row.size() != columns_ || !appendIfClean(&row.front()))
        appendCellByCell(row);
    if (!scanner_.atLineStart())
        scanner_.note(Repair::RunOn);
    if (row.size() > columns_)
        scanner_.note(Repair::Separators, row.find(' '));
    hasCompactRow_ = hasCompactRow_ || (columns_ > 1 && row.size() == columns_);
    scanner_.skip(row.size());
    ++rows_;
}

Cell RowReader::cellAt(std::size_t offset, Position at) {
    char symbol = scanner_.rest()[offset];
    if (symbol >= 'a' && symbol <= 'z') {
        symbol = static_cast<char>(symbol - 'a' + 'A');
        scanner_.note(Repair::LetterCase, offset);
    }
    const auto isIn = [symbol](std::string_view symbols) { return symbols.find(symbol) != symbols.npos; };
    if (symbol == alphabet_.wall)
        return Cell::Wall;
    if (symbol == '.' || (symbol >= alphabet_.firstPiece && symbol <= alphabet_.lastPiece) ||
        isIn(alphabet_.otherPieces))
        return static_cast<Cell>(symbol);
    if (alphabet_.hasEnds && isIn("$!")) {
        placeEnd(offset, at);
        return Cell::Floor;
    }
    if (isIn(alphabet_.otherWalls) || isIn(alphabet_.otherFloors)) {
        if (symbol != 'X')
            scanner_.note(Repair::TerrainLetters, offset);
        return isIn(alphabet_.otherWalls) ? Cell::Wall : Cell::Floor;
    }
    throw Diagnostic{scanner_.place(offset),
                     Text::tr("%1 is not a cell; this format has %2")
                         .arg(quotedCharacter(scanner_.characterAt(offset)), alphabet_.listed())};
}

void RowReader::placeEnd(std::size_t offset, Position at) {
    const bool isStart = scanner_.rest()[offset] == '$';
    std::optional<Position>& end = isStart ? start_ : goal_;
    if (end) {
        const QString message = isStart ? Text::tr("a second start; the first is at %1")
                                        : Text::tr("a second goal; the first is at %1");
        throw Diagnostic{scanner_.place(offset), message.arg(Text::of(*end))};
    }
    end = at;
}

Map RowReader::takeMap() {
    return {{}, Grid<Cell>({rows_, static_cast<int>(columns_)}, std::move(cells_)), start_, goal_, {}};
}

Map readAnnouncedRows(Scanner& scanner, const Alphabet& alphabet, Size size, Place header, int caseNumber) {
    RowReader reader(scanner, alphabet, size.columns);
    reader.reserve(size.rows);
    while (reader.rowCount() < size.rows) {
        if (reader.readCleanRow())
            continue;
        const bool hasText = scanner.more();
        const auto isAtProse = [&] {
            return std::ssize(firstField(scanner.rest())) != size.columns && alphabet.otherFloors.empty() &&
                   RowReader::cellsOn(scanner.rest().substr(0, 4 * maxMapSide)) != size.columns &&
                   scanner.atLineStart() && isProse(scanner.rest());
        };
        if (!hasText || reader.isAtHeader() || isAtProse()) {
            const Place place = hasText ? scanner.place() : Place{scanner.place().line + 1, 1};
            throw Diagnostic{place, Text::tr("case %1 ends after %2 of %3 rows; its header is on line %4")
                                        .arg(caseNumber)
                                        .arg(reader.rowCount())
                                        .arg(size.rows)
                                        .arg(header.line)};
        }
        if (scanner.takeBlankLines() > 0)
            scanner.note(Repair::BlankLines);
        reader.readRow();
    }
    return reader.takeMap();
}

void writeRows(const Map& map, const Alphabet& alphabet, std::string& out) {
    const std::size_t first = out.size();
    const std::size_t lineLength = map.cells.columns() + 1;
    out.resize(first + map.cells.rows() * lineLength, '\n');
    for (int row = 0; row < map.cells.rows(); ++row) {
        std::ranges::transform(
            map.cells.row(row), &out[first + row * lineLength],
            [wall = alphabet.wall](Cell cell) { return cell == Cell::Wall ? wall : symbolOf(cell); });
    }
    if (alphabet.hasEnds && map.start)
        out[first + map.start->row * lineLength + map.start->column] = '$';
    if (alphabet.hasEnds && map.goal)
        out[first + map.goal->row * lineLength + map.goal->column] = '!';
}

} // namespace dunzou
