#include "solver/io/formats/preview.h"

#include "solver/io/formats/line_shapes.h"
#include "solver/rules/bits/symbol_set.h"

#include <algorithm>

namespace dunzou {

std::string_view withoutLeadingBlanks(std::string_view text) {
    static const SymbolSet blanks(" \t\n");
    constexpr std::size_t block = 4096;
    while (text.size() > block && blanks.containsAll(text.substr(0, block)))
        text.remove_prefix(block);
    return text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()));
}

Preview::Preview(std::string_view text, Scanner::Hash hash, std::size_t lineCount) {
    constexpr std::size_t window = 1 << 20;
    text = withoutLeadingBlanks(text);
    while (scan(text.substr(0, window), hash, lineCount) < window / 4 && text.size() > window) {
        // What is left of a line that has been words for so long is taken for words too.
        const std::size_t lineEnd = text.find('\n', window / 2);
        const std::size_t lineBegin = text.rfind('\n', window / 2) + 1;
        text.remove_prefix(
            lineEnd > window * 3 / 4 && lineBegin > 0 ? lineBegin : std::min(lineEnd, text.size() - 1) + 1);
    }
}

std::size_t Preview::scan(std::string_view text, Scanner::Hash hash, std::size_t lineCount) {
    constexpr std::size_t enoughOfLine = 4 * maxMapSide;
    constexpr std::size_t enoughOfProse = 80;
    ScratchReading scratch;
    Scanner scanner(text, scratch.reading, hash);
    data.clear();
    prose.clear();
    std::size_t left = 0;
    while (data.size() < lineCount && scanner.more()) {
        const std::string_view line = scanner.rest();
        if (isProse(line)) {
            if (data.size() <= 1)
                prose.emplace_back(line.substr(0, enoughOfProse));
            scanner.skip(endOfProse(line));
        } else {
            left = std::max(left, scanner.bytesLeft());
            data.emplace_back(line.substr(0, enoughOfLine));
            scanner.skipLine();
        }
    }
    return left;
}

Scanner::Hash meaningOfHash(std::string_view text) {
    if (const Preview first(text, Scanner::Hash::IsWall, 1);
        first.data.empty() || !first.data.front().starts_with('#'))
        return Scanner::Hash::IsWall;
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

} // namespace dunzou
