#pragma once

#include "solver/io/formats/reading.h"

namespace dunzou {

/// A file's text as UTF-8 with LF line ends and no byte order mark. Clean bytes are not copied, so they
/// must outlive this. Bytes that are not text become U+FFFD, and the reading learns the place of the first.
class DecodedText {
public:
    DecodedText(std::string_view bytes, Reading& reading);
    DecodedText(const DecodedText&) = delete;
    DecodedText& operator=(const DecodedText&) = delete;

    [[nodiscard]] std::string_view view() const { return view_; }

private:
    /// Returns false if some bytes were not text.
    bool decode(Reading& reading);
    void unifyLineEnds(Reading& reading);

    std::string storage_;
    std::string_view view_;
};

/// Reads UTF-8, or the encoding that a byte order mark names. Bytes that do not fit become U+FFFD.
[[nodiscard]] std::string asUtf8(std::string_view bytes);

/// The text as UTF-8 without its byte order mark, if it opens with one.
[[nodiscard]] std::optional<std::string> decodedByMark(std::string_view bytes);

/// Takes one character off the front of non-empty UTF-8. A broken sequence gives U+FFFD.
char32_t takeCharacter(std::string_view& text);

/// O(offset).
[[nodiscard]] Place placeOfOffset(std::string_view text, std::size_t offset);

/// A character as a message shows it: in quotes if it is visible, and by its code point if not.
[[nodiscard]] QString quotedCharacter(char32_t character);

} // namespace dunzou
