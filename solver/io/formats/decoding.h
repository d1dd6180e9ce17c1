#pragma once

#include "solver/io/formats/reading.h"

namespace dunzou {

/// A file's text as UTF-8 with LF line ends and no byte order mark. Clean bytes are not copied, so they
/// must outlive this.
class DecodedText {
public:
    DecodedText(std::string_view bytes, Reading& reading);
    DecodedText(const DecodedText&) = delete;
    DecodedText& operator=(const DecodedText&) = delete;

    [[nodiscard]] std::string_view view() const { return view_; }

private:
    void decode(Reading& reading);
    void unifyLineEnds(Reading& reading);

    std::string storage_;
    std::string_view view_;
};

/// The text as UTF-8 without a byte order mark, from whichever encoding reads best.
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
