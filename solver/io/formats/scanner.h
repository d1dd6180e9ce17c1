#pragma once

#include "solver/io/formats/reading.h"
#include "solver/rules/bits/symbol_set.h"

namespace dunzou {

/// Walks decoded text and shows each line as plain ASCII fields parted by spaces: wide characters folded,
/// and separators and comment, quote and fence marks blanked out. Every repair is noted.
class Scanner {
public:
    /// `#` is a wall, so it counts as a comment mark only where the caller has found it to be one.
    enum class Hash { IsWall, IsComment };

    /// Whatever is made of `cells` alone is left as it is, even if it looks like a separator or a mark.
    Scanner(std::string_view text, Reading& reading, Hash hash = Hash::IsWall, SymbolSet cells = {});

    /// A line by itself, as a scanner shows it.
    [[nodiscard]] static std::string show(std::string_view line);
    /// The ASCII character that stands for this one.
    [[nodiscard]] static char plainFormOf(char32_t character);

    /// Moves on until something is left of the current line; false at the end of the text.
    [[nodiscard]] bool more();
    /// The same, skipping prose.
    [[nodiscard]] bool moreData();
    /// Requires that `rest()` is prose. Stops where data begins on the same line.
    void skipProse();

    /// What is left of the current line, with no space at either end.
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool atLineStart() const { return atLineStart_; }
    void skip(std::size_t characters);
    void skipField();
    void skipLine() { skip(rest_.size()); }

    /// The fast path: as many of the next lines as have this length, up to `most`, as they stand and with
    /// their ends. There are none unless the current line is used up.
    [[nodiscard]] std::string_view peekLines(std::size_t length, int most) const {
        std::size_t end = next_;
        for (; rest_.empty() && most > 0 && end + length < text_.size() && text_[end + length] == '\n';
             --most)
            end += length + 1;
        return text_.substr(next_, end - next_);
    }
    void skipPeekedLines(std::size_t length, int count) {
        next_ += count * (length + 1);
        lineNumber_ += count;
        reading_.reach(next_, text_.size());
    }

    /// The place and the original character at an offset into `rest()`. O(line), but amortised O(1) when
    /// asked in reading order.
    [[nodiscard]] Place place(std::size_t offset = 0) const;
    [[nodiscard]] char32_t characterAt(std::size_t offset) const;

    /// Counts the blank lines passed since the last call.
    int takeBlankLines() { return std::exchange(blankLines_, 0); }
    /// Counts the whole of the current line, unless that is used up.
    [[nodiscard]] std::size_t bytesLeft() const {
        return text_.size() - next_ + (rest_.empty() ? 0 : original_.size());
    }

    /// Notes a repair at an offset into `rest()`.
    void note(Repair repair, std::size_t offset = 0);

private:
    /// A character of the original line, and where its folded form begins.
    struct Cursor {
        std::size_t byte = 0;
        std::size_t folded = 0;
        int column = 1;
    };

    void loadLine();
    void fold();
    void blankOutMarks();
    void blank(std::size_t from, std::size_t count, Repair repair);
    void noteAt(Repair repair, std::size_t foldedOffset);
    [[nodiscard]] const Cursor& seek(std::size_t foldedOffset) const;

    std::string_view text_;
    Reading& reading_;
    Hash hash_;
    SymbolSet cells_;
    std::size_t next_ = 0;
    int lineNumber_ = 0;
    int blankLines_ = 0;
    std::string_view original_;
    bool isPlain_ = true; ///< The original line is its own folded form.
    std::string folded_;
    std::string_view rest_;
    std::size_t restOffset_ = 0;
    bool atLineStart_ = true;
    mutable Cursor cursor_;
};

} // namespace dunzou
