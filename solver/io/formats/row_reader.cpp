#include "solver/io/formats/row_reader.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/recast.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {

Alphabet::Alphabet(Legend pieces, std::string_view written, Marker startMarker, Marker goalMarker)
    : legend(std::move(pieces)), start(startMarker), goal(goalMarker), listed(written), clean(written) {
    for (const char symbol : written)
        meanings[static_cast<unsigned char>(symbol)] = symbol;
    for (const Marker marker : {start, goal})
        listed.append(marker.symbol == '\0' || listed.ends_with(marker.symbol) ? 0 : 1, marker.symbol);
    foldsCase = std::ranges::none_of(listed, [](char c) { return c >= 'a' && c <= 'z'; });
}

Alphabet& Alphabet::alsoRead(std::string_view symbols, Symbol meaning) {
    for (const char symbol : symbols)
        meanings[static_cast<unsigned char>(symbol)] = meaning;
    listed += symbols;
    return *this;
}

Alphabet& Alphabet::spell(Symbol meaning, char symbol) {
    respelled = {meaning, symbol};
    clean = SymbolSet(listed + symbol);
    return alsoRead({&symbol, 1}, meaning);
}

RowReader::RowReader(Scanner& scanner, const Alphabet& alphabet, int columns)
    : scanner_(scanner), alphabet_(alphabet), columns_(columns) {}

void RowReader::reserve(int rows) {
    cells_.reserve(std::min(rows * columns_, scanner_.bytesLeft()));
}

bool RowReader::readCleanRows(int most) {
    const std::size_t length = alphabet_.isSpaced ? 2 * columns_ - 1 : columns_;
    const std::string_view lines = scanner_.peekLines(length, std::min(most, rowsAtOnce_));
    const auto count = static_cast<int>(lines.size() / (length + 1));
    const std::size_t first = cells_.size();
    cells_.resize(first + count * columns_);
    for (int row = 0; row < count; ++row) {
        const char* const line = &lines[row * (length + 1)];
        Symbol* const cells = &cells_[first + row * columns_];
        if (!alphabet_.isSpaced)
            std::copy_n(line, columns_, cells);
        for (std::size_t i = 0; alphabet_.isSpaced && i < columns_; ++i)
            cells[i] = i == 0 || line[2 * i - 1] == ' ' ? line[2 * i] : '\0';
    }
    if (count == 0)
        return false;
    if (!keepIfClean(first)) {
        rowsAtOnce_ = 1;
        return count > 1 && readCleanRows(1);
    }
    scanner_.skipPeekedLines(length, count);
    hasCompactRow_ = hasCompactRow_ || !alphabet_.isSpaced;
    rows_ += count;
    return true;
}

bool RowReader::keepIfClean(std::size_t first) {
    if (!takeEndsFrom(first)) {
        cells_.resize(first);
        return false;
    }
    if (const auto [meaning, written] = alphabet_.respelled; written != '\0') {
        for (Symbol& symbol : std::span(cells_).subspan(first))
            symbol = symbol == written ? meaning : symbol;
    }
    return true;
}

bool RowReader::takeEndsFrom(std::size_t first) {
    std::optional<Position> start = start_;
    std::optional<Position> goal = goal_;
    for (std::size_t cell = first;
         (cell += alphabet_.clean.findOther(std::span(cells_).subspan(cell))) < cells_.size(); ++cell) {
        const char symbol = cells_[cell];
        const bool isStart = marksStart(symbol, start.has_value());
        std::optional<Position>& end = isStart ? start : goal;
        if (symbol == '\0' || (!isStart && symbol != alphabet_.goal.symbol) || end)
            return false;
        end = {static_cast<int>(cell / columns_), static_cast<int>(cell % columns_)};
        cells_[cell] = (isStart ? alphabet_.start : alphabet_.goal).under;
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
    if (scanner_.atLineStart() && alphabet_.isSpaced)
        return line.size();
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
    if (alphabet_.isSpaced && row.find(' ') != row.npos && !isSpacedRow(row))
        throw Diagnostic{scanner_.place(), Text::tr("each cell is one character, with a space between them")};
    const std::size_t first = cells_.size();
    if (row.size() == columns_)
        cells_.insert(cells_.end(), row.begin(), row.end());
    if (row.size() != columns_ || !keepIfClean(first))
        appendCellByCell(row);
    if (!scanner_.atLineStart())
        scanner_.note(Repair::RunOn);
    if (row.size() > columns_ && !alphabet_.isSpaced)
        scanner_.note(Repair::Separators, row.find(' '));
    if (row.size() == columns_ && columns_ > 1 && alphabet_.isSpaced)
        scanner_.note(Repair::Unparted);
    hasCompactRow_ = hasCompactRow_ || (columns_ > 1 && row.size() == columns_);
    scanner_.skip(row.size());
    ++rows_;
}

Symbol RowReader::cellAt(std::size_t offset, Position at) {
    char symbol = scanner_.rest()[offset];
    if (symbol >= 'a' && symbol <= 'z' && alphabet_.foldsCase) {
        symbol = static_cast<char>(symbol - 'a' + 'A');
        scanner_.note(Repair::LetterCase, offset);
    }
    if (symbol == alphabet_.start.symbol || symbol == alphabet_.goal.symbol) {
        const bool isStart = marksStart(symbol, start_.has_value());
        placeEnd(isStart, offset, at);
        return (isStart ? alphabet_.start : alphabet_.goal).under;
    }
    const Symbol meaning = alphabet_.meanings[static_cast<unsigned char>(symbol)];
    if (meaning == '\0') {
        throw Diagnostic{scanner_.place(offset), Text::tr("%1 is not a cell; this format has %2")
                                                     .arg(quotedCharacter(scanner_.characterAt(offset)),
                                                          QString::fromStdString(alphabet_.listed))};
    }
    if (alphabet_.hasTerrainLetters && !alphabet_.clean.contains(symbol))
        scanner_.note(Repair::TerrainLetters, offset);
    return meaning;
}

bool RowReader::marksStart(char symbol, bool hasStart) const {
    return symbol == alphabet_.start.symbol && (!hasStart || symbol != alphabet_.goal.symbol);
}

void RowReader::placeEnd(bool isStart, std::size_t offset, Position at) {
    std::optional<Position>& end = isStart ? start_ : goal_;
    if (end) {
        const QString message = isStart ? Text::tr("a second start; the first is at %1")
                                        : Text::tr("a second goal; the first is at %1");
        throw Diagnostic{scanner_.place(offset), message.arg(Text::of(*end))};
    }
    end = at;
}

Level RowReader::takeMap(int floors) {
    return {{},     Grid<Symbol>({rows_, static_cast<int>(columns_), floors}, std::move(cells_)),
            start_, goal_,
            {},     alphabet_.legend};
}

Level readAnnouncedRows(Scanner& scanner, const Alphabet& alphabet, Size size, Place header, int caseNumber) {
    RowReader reader(scanner, alphabet, size.columns);
    reader.reserve(size.rows);
    while (reader.rowCount() < size.rows) {
        if (reader.readCleanRows(size.rows - reader.rowCount()))
            continue;
        const bool hasText = scanner.more();
        const auto isAtProse = [&] {
            return std::ssize(firstField(scanner.rest())) != size.columns && !alphabet.hasTerrainLetters &&
                   RowReader::cellsOn(scanner.rest().substr(0, 4 * maxMapSide)) != size.columns &&
                   scanner.atLineStart() && isProse(scanner.rest()) &&
                   !alphabet.clean.containsAll(firstField(scanner.rest()));
        };
        if (!hasText || reader.isAtHeader() || isAtProse()) {
            const Place place = hasText ? scanner.place() : Place{scanner.place().line + 1, 1};
            throw Diagnostic{place, Text::tr("case %1 ends after %2 of %3 rows; its header is on line %4")
                                        .arg(caseNumber)
                                        .arg(reader.rowCount())
                                        .arg(size.rows)
                                        .arg(header.line)};
        }
        const bool opensFloor = reader.rowCount() > 0 && reader.rowCount() % size.rowsPerFloor() == 0;
        if (scanner.takeBlankLines() > (opensFloor ? alphabet.floorGap : 0))
            scanner.note(Repair::BlankLines);
        reader.readRow();
    }
    return reader.takeMap(size.floors);
}

void requireMarkedEnds(const Level& map, const Alphabet& alphabet, int caseNumber, Place place) {
    if (!map.start && alphabet.start.symbol != '\0')
        throw Diagnostic{place,
                         Text::tr("case %1 has no start (%2)").arg(caseNumber).arg(alphabet.start.symbol)};
    if (!map.goal && alphabet.goal.symbol != '\0')
        throw Diagnostic{place,
                         Text::tr("case %1 has no goal (%2)").arg(caseNumber).arg(alphabet.goal.symbol)};
}

void writeRows(const Level& map, const Alphabet& alphabet, std::string& out) {
    const Recast recast(map.legend, alphabet.legend);
    const std::size_t first = out.size();
    const std::size_t step = alphabet.isSpaced ? 2 : 1;
    const std::size_t lineLength = (map.cells.columns() - 1) * step + 2;
    const auto startOfRow = [&](int row) {
        return first + row * lineLength +
               static_cast<std::size_t>(map.size().floorOf({row, 0})) * alphabet.floorGap;
    };
    out.resize(startOfRow(map.cells.rows() - 1) + lineLength, '\n');
    for (int row = 0; row < map.cells.rows(); ++row) {
        char* const line = &out[startOfRow(row)];
        if (alphabet.isSpaced)
            std::fill_n(line, lineLength - 1, ' ');
        for (std::size_t offset = 0; const Symbol symbol : map.cells.row(row)) {
            const Symbol meaning = recast(symbol);
            line[std::exchange(offset, offset + step)] =
                meaning == alphabet.respelled.first ? alphabet.respelled.second : meaning;
        }
    }
    for (const auto& [end, marker] : {std::pair{map.start, alphabet.start}, {map.goal, alphabet.goal}}) {
        if (end && marker.symbol != '\0')
            out[startOfRow(end->row) + end->column * step] = marker.symbol;
    }
}

} // namespace dunzou
