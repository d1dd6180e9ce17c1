#include "solver/formats/detection.h"

#include "solver/formats/line_shapes.h"
#include "solver/formats/row_reader.h"

#include <algorithm>

namespace dunzou {
namespace {

std::string_view withoutLeadingBlanks(std::string_view text) {
    return {std::ranges::find_if(text, [](char c) { return c != ' ' && c != '\t' && c != '\n'; }),
            text.end()};
}

/// The first lines of data as the scanner shows them; what it notes on the way is dropped.
struct Preview {
    std::vector<std::string> data;
    bool namesOctile = false;

    /// Looks through a window, since one line can be the whole file, and slides it past any long preamble.
    Preview(std::string_view text, Scanner::Hash hash, std::size_t lineCount) {
        constexpr std::size_t window = 1 << 20;
        text = withoutLeadingBlanks(text);
        while (scan(text.substr(0, window), hash, lineCount) < window / 4 && text.size() > window) {
            const std::size_t lineEnd = text.substr(0, window * 3 / 4).find('\n', window / 2);
            text.remove_prefix(lineEnd == text.npos ? window / 2 : lineEnd + 1);
        }
    }

private:
    /// Gives how much of the text is left where the data begins.
    std::size_t scan(std::string_view text, Scanner::Hash hash, std::size_t lineCount) {
        constexpr std::size_t enoughOfLine = 4 * maxMapSide;
        const ReadOptions options;
        MapFile unused;
        Reading reading(options, unused);
        Scanner scanner(text, reading, hash);
        data.clear();
        std::size_t left = 0;
        while (data.size() < lineCount && scanner.more()) {
            const std::string_view line = scanner.rest();
            const auto startsWith = [](std::string_view fields, const char* word) {
                return QByteArrayView(firstField(fields)).compare(word, Qt::CaseInsensitive) == 0;
            };
            if (data.empty() && startsWith(line, "type") && startsWith(afterFirstField(line), "octile"))
                namesOctile = true;
            if (isProse(line)) {
                scanner.skip(endOfProse(line));
            } else {
                left = std::max(left, scanner.bytesLeft());
                data.emplace_back(line.substr(0, enoughOfLine));
                scanner.skipLine();
            }
        }
        return left;
    }
};

bool isSpacedRow(std::string_view line) {
    for (; !line.empty(); line = afterFirstField(line)) {
        if (firstField(line).size() > 1)
            return false;
    }
    return true;
}

/// Whether the lines have, or have lost, a count or a header.
bool isHeaded(const std::vector<std::string>& lines) {
    const std::string& first = lines.front();
    const bool widthsAgree = lines.size() > 1 && RowReader::cellsOn(first) == RowReader::cellsOn(lines[1]);
    if (isLoneHeader(first) || (startsWithHeader(first) && !(widthsAgree && isSpacedRow(first))))
        return true;
    if (isLoneNumber(first) && (!widthsAgree || startsWithHeader(lines[1])))
        return true;
    const bool couldHoldSpacedDigits = isSpacedRow(first) && RowReader::cellsOn(first) == 2;
    return !couldHoldSpacedDigits && std::ranges::any_of(lines, isLoneHeader);
}

Format judgeOf(const std::vector<std::string>& lines, std::string_view text) {
    std::array<bool, 128> seen{};
    for (const std::string& line : lines) {
        for (std::string_view rest = line; !rest.empty(); rest = afterFirstField(rest)) {
            const std::string_view field = firstField(rest);
            if (field.find_first_of(".#$!") != field.npos || (isAllCells(field) && !leadingNumber(field))) {
                for (const char symbol : field)
                    seen[symbol] = true;
            }
        }
    }
    const auto hasAny = [&](std::string_view symbols) {
        return std::ranges::any_of(symbols, [&](char symbol) { return seen[symbol]; });
    };
    if (hasAny("$") && hasAny("!"))
        return Format::Hdu3442;
    if (hasAny("Xx123456789") && !(hasAny("$!") && isLoneNumber(lines.front())))
        return Format::Hdu1026;
    const bool hasEndsLater = text.find('$') != text.npos && text.find('!') != text.npos;
    return hasAny("$!#ABCDEabcde") || isLoneNumber(lines.front()) || hasEndsLater ? Format::Hdu3442
                                                                                  : Format::Hdu1026;
}

} // namespace

Scanner::Hash meaningOfHash(std::string_view text) {
    std::vector<std::string> lines = Preview(text, Scanner::Hash::IsWall, 6).data;
    std::erase(lines, "#");
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    if (lines.empty() ||
        !std::ranges::all_of(lines, [](const std::string& line) { return line.starts_with('#'); }))
        return Scanner::Hash::IsWall;
    // No row of cells is "#" before a header, or "# " before several cells written together.
    const bool commented = std::ranges::any_of(lines, [](std::string_view line) {
        const std::string_view rest = withoutLeadingSpaces(line.substr(1));
        return isLoneHeader(rest) || (line.starts_with("# ") && !isSpacedRow(rest));
    });
    return commented ? Scanner::Hash::IsComment : Scanner::Hash::IsWall;
}

std::optional<std::size_t> startOfJson(std::string_view text) {
    constexpr std::size_t longestLeadIn = 4096;
    const std::size_t first = text.size() - withoutLeadingBlanks(text).size();
    const std::size_t brace = text.substr(0, first + longestLeadIn).find('{');
    if (brace == text.npos)
        return std::nullopt;
    const std::string_view inside = withoutLeadingBlanks(text.substr(brace + 1)).substr(0, longestLeadIn);
    if (brace > first) {
        const bool opensDocument = inside.starts_with("\"format\"") || inside.starts_with("\"version\"") ||
                                   inside.starts_with("\"maps\"");
        return opensDocument ? std::optional(brace) : std::nullopt;
    }
    // Rows in a C array open with a brace too, but hold no key.
    const bool isArrayOfRows =
        inside.find(':') == inside.npos && inside.find_first_of(".#$!X") != inside.npos;
    return isArrayOfRows ? std::nullopt : std::optional(brace);
}

Format detectFormat(std::string_view text) {
    if (startOfJson(text))
        return Format::Dunzou;
    const Preview preview(text, meaningOfHash(text), 128);
    if (preview.namesOctile)
        return Format::MovingAi;
    if (preview.data.empty() || !isHeaded(preview.data))
        return Format::Grid;
    return judgeOf(preview.data, text);
}

} // namespace dunzou
