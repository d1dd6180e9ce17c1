#include "solver/io/formats/line_shapes.h"

#include <QByteArrayView>

#include <algorithm>

namespace dunzou {
namespace {

constexpr std::size_t glanceLength = 120;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isSmall(char c) {
    return c >= 'a' && c <= 'z';
}

bool isLetter(char c) {
    return isSmall(c) || (c >= 'A' && c <= 'Z');
}

bool isCellPunctuation(char c) {
    return c == '.' || c == '#' || c == '$' || c == '!';
}

bool isWallLetter(char c) {
    return c == 'X' || c == 'x';
}

/// "Input", "HDU" and "Case" are words; "ABBA" and "XXOXX" are rows, right or wrong.
bool isWord(std::string_view letters) {
    const auto foreign = std::ssize(letters) - std::ranges::count_if(letters, isCellSymbol);
    if (letters.size() >= 2 && 2 * foreign >= std::ssize(letters))
        return true;
    return letters.size() >= 3 && foreign > 0 && std::ranges::none_of(letters, isWallLetter) &&
           std::ranges::any_of(letters, isSmall);
}

bool hasWords(std::string_view text) {
    if (text.find(':') != text.npos || std::ranges::any_of(text, isForeignLetter))
        return true;
    for (auto begin = text.begin(); begin != text.end();) {
        const auto end = std::find_if_not(begin, text.end(), isLetter);
        if (isWord({begin, end}))
            return true;
        begin = std::find_if(end, text.end(), isLetter);
    }
    return false;
}

/// A header followed on the same line by a first row of the width that it announces.
bool startsRunOnCase(std::string_view line) {
    if (!startsWithHeader(line))
        return false;
    const std::string_view columns = afterFirstField(line);
    const std::string_view row = firstField(afterFirstField(columns));
    return std::ssize(row) == *leadingNumber(columns) && row.size() > 1 && isAllCells(row) &&
           !std::ranges::all_of(row, isDigit);
}

bool startsRunOnFile(std::string_view line) {
    const auto count = leadingNumber(line);
    const bool isTitle = count == 1026 || count == 3442;
    return startsRunOnCase(line) || (count && !isTitle && startsRunOnCase(afterFirstField(line)));
}

} // namespace

bool isCellSymbol(char c) {
    return isCellPunctuation(c) || isWallLetter(c) || (c >= '1' && c <= '9') || (c >= 'A' && c <= 'E') ||
           (c >= 'a' && c <= 'e');
}

bool isPlainlyRow(std::string_view field) {
    const auto isForeignSmall = [](char c) { return isSmall(c) && !isCellSymbol(c); };
    const auto marks = std::ranges::count_if(field, [](char c) { return isCellPunctuation(c) || c == 'X'; });
    return marks >= 2 && 3 * marks >= std::ssize(field) && std::ranges::none_of(field, isForeignSmall) &&
           field.find_first_not_of('#') != field.npos &&
           std::ranges::count_if(field, isForeignLetter) <= std::ssize(field) / 3;
}

bool isSpacedRow(std::string_view line) {
    for (; !line.empty(); line = afterFirstField(line)) {
        if (firstField(line).size() > 1)
            return false;
    }
    return true;
}

std::string_view withoutLeadingSpaces(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

std::string_view firstField(std::string_view line) {
    return line.substr(0, line.find(' '));
}

std::string_view afterFirstField(std::string_view line) {
    return withoutLeadingSpaces(line.substr(firstField(line).size()));
}

bool opensWithWord(std::string_view line, const char* word) {
    return QByteArrayView(firstField(line)).compare(word, Qt::CaseInsensitive) == 0;
}

std::optional<std::int64_t> leadingNumber(std::string_view line) {
    constexpr std::int64_t clamp = 1'000'000'000'000;
    if (line.empty())
        return std::nullopt;
    std::int64_t value = 0;
    for (const char c : line) {
        if (c == ' ')
            break;
        if (!isDigit(c))
            return std::nullopt;
        if (value < clamp) [[likely]]
            value = value * 10 + (c - '0');
    }
    return std::min(value, clamp);
}

bool isLoneNumber(std::string_view line) {
    return leadingNumber(line) && afterFirstField(line).empty();
}

bool startsWithHeader(std::string_view line) {
    return leadingNumber(line) && leadingNumber(afterFirstField(line));
}

bool isLoneHeader(std::string_view line) {
    return leadingNumber(line) && isLoneNumber(afterFirstField(line));
}

bool isAllCells(std::string_view field) {
    return std::ranges::all_of(field, isCellSymbol);
}

bool isProse(std::string_view line) {
    if (isLoneNumber(line) || isLoneHeader(line) || startsRunOnFile(line))
        return false;
    const std::string_view text = line.substr(0, glanceLength);
    // Rows and words on one line: only what comes first is in question.
    if (isPlainlyRow(firstField(text)) ||
        (startsWithHeader(text) && isAllCells(firstField(afterFirstField(afterFirstField(text))))))
        return false;
    // A header with one slip in it, such as "2 3:".
    if (leadingNumber(text) && afterFirstField(afterFirstField(text)).empty() &&
        !afterFirstField(text).empty() && isDigit(afterFirstField(text).front()))
        return false;
    if (hasWords(text))
        return true;
    const auto cells = std::ranges::count_if(text, isCellSymbol);
    const auto others = std::ssize(text) - cells - std::ranges::count(text, ' ');
    return std::ranges::none_of(text, isCellPunctuation) && cells < 2 * others;
}

std::size_t endOfProse(std::string_view line) {
    std::string_view rest = line;
    while (!rest.empty()) {
        const std::string_view field = firstField(rest);
        const std::size_t colon = field.rfind(':');
        if (colon != field.npos && !isDigit(field.front())) {
            const std::string_view after = withoutLeadingSpaces(rest.substr(colon + 1));
            if (isLoneHeader(after) || startsRunOnFile(after) || isPlainlyRow(firstField(after)))
                return line.size() - after.size();
        }
        // A full-width colon cannot be told from the rest of a heading in another encoding.
        if (field.find(unreadableByte) != field.npos && !isDigit(field.front()) && isDigit(field.back())) {
            const std::string_view after = rest.substr(field.find_last_not_of("0123456789") + 1);
            if (isLoneHeader(after) || startsRunOnFile(after))
                return line.size() - after.size();
        }
        rest = afterFirstField(rest);
        if (startsRunOnFile(rest))
            break;
    }
    return line.size() - rest.size();
}

} // namespace dunzou
