#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// What a scanned line looks like. Each function takes ASCII fields parted by spaces, with none in
/// front, and looks at a bounded part of it unless it says otherwise.
namespace dunzou {

/// The scanner's stand-ins for characters outside ASCII.
inline constexpr char foreignLetter = '\x01';
inline constexpr char foreignSymbol = '\x02';
/// A byte of another encoding. It is most likely part of a heading, and so counts as a letter.
inline constexpr char unreadableByte = '\x03';

[[nodiscard]] inline bool isForeignLetter(char c) {
    return c == foreignLetter || c == unreadableByte;
}

[[nodiscard]] std::string_view withoutLeadingSpaces(std::string_view text);
[[nodiscard]] std::string_view firstField(std::string_view line);
[[nodiscard]] std::string_view afterFirstField(std::string_view line);

/// Whether the first field is this word, in any letter case.
[[nodiscard]] bool opensWithWord(std::string_view line, const char* word);

/// The first field, if it is all digits. Very large values are clamped.
[[nodiscard]] std::optional<std::int64_t> leadingNumber(std::string_view line);

[[nodiscard]] bool isLoneNumber(std::string_view line);
/// Two numbers, and perhaps more after them.
[[nodiscard]] bool startsWithHeader(std::string_view line);
/// Two numbers and nothing else.
[[nodiscard]] bool isLoneHeader(std::string_view line);

[[nodiscard]] bool isCellSymbol(char c);
/// A field that is a row whatever follows it: "S..T" or "..#.", but not "e.g.", "1." or a "###" heading.
[[nodiscard]] bool isPlainlyRow(std::string_view field);
/// Single characters with spaces between them. O(line).
[[nodiscard]] bool isSpacedRow(std::string_view line);

/// Whether the field holds only what a judge's map can hold, in either letter case.
[[nodiscard]] bool isAllCells(std::string_view field);

/// Whether the line is words, a judge's answer or a rule, and so nothing like a row, a header or a count.
[[nodiscard]] bool isProse(std::string_view line);

/// Where map data begins within a line of prose, as in "Input: 2 3"; its length if nowhere. O(that offset).
[[nodiscard]] std::size_t endOfProse(std::string_view line);

} // namespace dunzou
