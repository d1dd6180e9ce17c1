#include "solver/formats/detection.h"

#include "solver/formats/line_shapes.h"
#include "solver/formats/row_reader.h"

#include <algorithm>

namespace dunzou {
namespace {

constexpr std::size_t longestLeadIn = 4096;

std::string_view withoutLeadingBlanks(std::string_view text) {
    return {std::ranges::find_if(text, [](char c) { return c != ' ' && c != '\t' && c != '\n'; }),
            text.end()};
}

/// 2 for the line that announces the format, and 1 for any other line of its header.
int weightAsMovingAiHeader(std::string_view line) {
    const std::string_view value = afterFirstField(line);
    if (opensWithWord(line, "type") && opensWithWord(value.substr(0, 6), "octile"))
        return 2;
    const bool isSide =
        (opensWithWord(line, "height") || opensWithWord(line, "width")) && isLoneNumber(value);
    return isSide || opensWithWord(line, "type") ? 1 : 0;
}

/// The first lines of data as the scanner shows them; what it notes on the way is dropped.
struct Preview {
    std::vector<std::string> data;
    int movingAiWeight = 0; ///< Of the lines before the data, or broken into by one.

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
        movingAiWeight = 0;
        std::size_t left = 0;
        while (data.size() < lineCount && scanner.more()) {
            const std::string_view line = scanner.rest();
            if (data.size() <= 1)
                movingAiWeight += weightAsMovingAiHeader(line);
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

/// Whether the lines have, or have lost, a count or a header.
bool isHeaded(const std::vector<std::string>& lines) {
    const std::string& first = lines.front();
    const bool widthsAgree = lines.size() > 1 && RowReader::cellsOn(first) == RowReader::cellsOn(lines[1]);
    if (isLoneHeader(first) || (startsWithHeader(first) && !(widthsAgree && isSpacedRow(first))))
        return true;
    // Digits alone are a row of monsters, since that is how such a grid is written.
    if (isLoneNumber(first) &&
        (lines.size() > 1 ? !widthsAgree || startsWithHeader(lines[1]) : !isAllCells(first)))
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
    const auto isSetOff = [](std::string_view line) { return line.starts_with("# "); };
    const bool commented = std::ranges::any_of(lines, [&](std::string_view line) {
        const std::string_view rest = withoutLeadingSpaces(line.substr(1));
        return isLoneHeader(rest) || (std::ranges::all_of(lines, isSetOff) && !isSpacedRow(rest));
    });
    return commented ? Scanner::Hash::IsComment : Scanner::Hash::IsWall;
}

std::optional<std::size_t> startOfJson(std::string_view text) {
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
    if (startOfJson(text) || text.substr(0, longestLeadIn).find(R"("format": "dunzou")") != text.npos)
        return Format::Dunzou;
    const Preview preview(text, meaningOfHash(text), 128);
    if (preview.movingAiWeight >= 2)
        return Format::MovingAi;
    if (preview.data.empty() || !isHeaded(preview.data))
        return Format::Grid;
    return judgeOf(preview.data, text);
}

} // namespace dunzou
