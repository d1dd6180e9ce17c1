#include "solver/io/formats/grid_doubts.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/preview.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace dunzou {
namespace {

/// "Input:" and "样例：" say what they are.
bool isLabel(std::string_view text) {
    const auto isLetter = [](char c) { return isForeignLetter(c) || std::isalpha(c) != 0; };
    const std::string_view word = text.substr(0, text.size() - 1);
    return text.ends_with(':') && std::ranges::all_of(word, isLetter) && !isAllCells(word);
}

/// Cells but for one slip, and enough of them for a row. "Case 1" is spared as a word and a number.
bool isNearlyCells(std::string_view text, int columns) {
    static const QRegularExpression wordAndMore("^[A-Za-z]{3,} ");
    const auto cells = std::ranges::count_if(text, isCellSymbol);
    return RowReader::cellsOn(text) - cells <= 1 && cells >= std::max(columns - 1, 1) &&
           !QString::fromLatin1(QByteArrayView(text)).contains(wordAndMore);
}

/// In another encoding, dots that became an ellipsis cannot be told from a heading, unless that has a word.
bool mayHideCells(std::string_view text) {
    static const QRegularExpression word("(?=[A-EXa-ex]*[F-WYZf-wyz])[A-Za-z]{3}");
    return text.find(unreadableByte) != text.npos &&
           !QString::fromLatin1(QByteArrayView(text)).contains(word);
}

/// A whole row within other text, as in `rows.append("..#")`.
bool holdsRow(const Neighbour& line, int columns) {
    static const QRegularExpression cells(R"((?<![\w.#$!])[.#$!1-9A-EX]++(?!\w))");
    const QString text = QString::fromLatin1(QByteArrayView(line.text));
    for (const QRegularExpressionMatch& run : cells.globalMatch(text)) {
        const QString before = text.left(run.capturedStart()).trimmed().right(1);
        const bool isIntroduced =
            !before.isEmpty() && QString(line.isAbove ? "\"':=" : "\"'").contains(before);
        if (run.capturedLength() == columns && (isIntroduced || isPlainlyRow(run.captured().toStdString())))
            return true;
    }
    return false;
}

struct Line {
    int number = 0;
    std::u32string characters;
    bool isData = false;
    bool isMarks = false; ///< The scanner leaves nothing of it.
};

/// The lines of the text, if they are equally long but for prose before and after them.
std::vector<Line> rectangleIn(std::string_view text) {
    constexpr int mostLines = 2 * maxMapSide;
    std::vector<Line> longest;
    std::vector<Line> run;
    std::ptrdiff_t dataLines = 0;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view bytes = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(bytes.size() + 1, text.size()));
        if (number > mostLines || bytes.size() > 4 * maxMapSide)
            return {};
        const std::string shown = Scanner::show(bytes);
        Line line{number, {}, !shown.empty() && !isProse(shown), shown.empty()};
        while (!bytes.empty())
            line.characters += takeCharacter(bytes);
        dataLines += line.isData ? 1 : 0;
        if (!run.empty() && run.back().characters.size() != line.characters.size()) {
            if (run.size() > longest.size())
                longest.swap(run);
            run.clear();
        }
        if (!line.characters.empty())
            run.push_back(std::move(line));
    }
    if (run.size() > longest.size())
        longest.swap(run);
    if (std::ranges::count_if(longest, &Line::isData) < dataLines)
        return {};

    // A title or a fence may happen to be as wide as the rows, but a lone mark may as well be a cell.
    const auto isAround = [&](const Line& line) {
        return line.isMarks ? line.characters.size() > 1 : !line.isData && dataLines > 0;
    };
    while (!longest.empty() && isAround(longest.back()))
        longest.pop_back();
    longest.erase(longest.begin(), std::ranges::find_if_not(longest, isAround));
    return longest.size() > 1 ? longest : std::vector<Line>();
}

bool isCell(char32_t character) {
    return isCellSymbol(Scanner::plainFormOf(character));
}

/// A 'c' for each column that holds cells. One of spaces alone does if it parts cells that are otherwise
/// written together.
std::string columnsOfCells(const std::vector<Line>& lines) {
    std::string kinds(lines.front().characters.size(), ' ');
    for (const Line& line : lines) {
        for (std::size_t column = 0; column < kinds.size(); ++column)
            kinds[column] = isCell(line.characters[column]) ? 'c' : kinds[column];
    }
    if (const std::size_t first = kinds.find('c'); first == kinds.npos)
        kinds.assign(kinds.size(), 'c');
    else if (kinds.find("cc") != kinds.npos)
        std::fill_n(&kinds[first], kinds.rfind('c') - first, 'c');
    return kinds;
}

bool differByAtMostOneSlip(std::string_view a, std::string_view b) {
    for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1))
        a.remove_prefix(1);
    for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1))
        a.remove_suffix(1);
    return a.size() <= 1 && b.size() <= 1;
}

} // namespace

void refuseIfRowLike(const Neighbour& line, int columns) {
    const std::string_view text = line.text;
    const bool isUnderline = line.followsProse && text.find_first_not_of("-=") == text.npos;
    if (isLabel(text) || isUnderline)
        return;
    const bool isAsWide =
        (afterFirstField(text).empty() || isSpacedRow(text)) && RowReader::cellsOn(text) == columns;
    if (holdsRow(line, columns))
        throw Diagnostic{
            line.place,
            Text::tr("this line may hold a row among other text; put each row on a line of its own")};
    if (!((isAsWide || mayHideCells(text)) && line.adjoins) && !isNearlyCells(text, columns))
        return;
    const auto odd = std::ranges::find_if(text, [](char c) { return c != ' ' && !isCellSymbol(c); });
    if (odd == text.end() || *odd < ' ')
        throw Diagnostic{line.place, Text::tr("this line may be a row or a remark; correct it or remove it")};
    throw Diagnostic{
        {line.place.line, line.place.column + static_cast<int>(odd - text.begin())},
        Text::tr("%1 is not a cell, but this line may be meant as a row; correct it or remove it")
            .arg(quotedCharacter(*odd))};
}

void refuseUnknownSymbols(std::string_view text, const Alphabet& alphabet, bool wasRead) {
    constexpr qsizetype mostNamed = 12;
    const std::vector<Line> lines = rectangleIn(text);
    if (lines.empty() || meaningOfHash(text) == Scanner::Hash::IsComment)
        return;
    const std::string kinds = columnsOfCells(lines);
    std::optional<Place> first;
    std::u32string unknown;
    for (const Line& line : lines) {
        for (std::size_t column = 0; column < kinds.size(); ++column) {
            const char32_t character = line.characters[column];
            if (kinds[column] != 'c' || isCell(character) || unknown.find(character) != unknown.npos)
                continue;
            // Rows in source code are not a rectangle of cells, however they line up.
            if (kinds.size() > 1 && (character == '"' || character == '\'' || (wasRead && character != ' ')))
                return;
            first = first.value_or(Place{line.number, static_cast<int>(column) + 1});
            if (std::ssize(unknown) < mostNamed)
                unknown += character;
        }
    }
    if (!first)
        return;
    QStringList named;
    for (const char32_t character : unknown)
        named << quotedCharacter(character);
    const QString message = named.size() == 1 ? Text::tr("%1 is not a cell; this format has %2")
                                              : Text::tr("%1 are not cells; this format has %2");
    throw Diagnostic{*first, message.arg(named.join(", "), QString::fromStdString(alphabet.listed))};
}

bool mayBeDamagedHeader(std::string_view firstLine, const Level& grid) {
    constexpr int mostDigits = 4;
    const auto [rows, columns, floors] = grid.size();
    if (rows <= 2 && columns <= mostDigits &&
        std::ranges::all_of(grid.cells.values(), [](Symbol symbol) { return std::isdigit(symbol) != 0; }))
        return true;
    const std::string height = std::to_string(rows - 1);
    const std::string header = height + ' ' + std::to_string(columns);
    const bool hasDigit = std::ranges::any_of(firstLine, [](char c) { return std::isdigit(c) != 0; });
    // The last is a count and a header that lost the line end between them.
    return rows > 1 && hasDigit &&
           (columns == 1 || firstLine == height || differByAtMostOneSlip(firstLine, header) ||
            differByAtMostOneSlip(firstLine, "1\n" + header));
}

} // namespace dunzou
