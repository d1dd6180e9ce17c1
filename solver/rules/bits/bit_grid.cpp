#include "solver/rules/bits/bit_grid.h"

#include "solver/rules/cancellation.h"

#include <algorithm>
#include <functional>

namespace dunzou {
namespace {

using Word = BitGrid::Word;
constexpr int topBit = BitGrid::wordBits - 1;

/// A flood fill that goes on one word at a time.
class Fill {
public:
    /// `reached` is clear, and as long as `open`'s words. The fill heads for the word `target` first.
    Fill(const BitGrid& open, Word* reached, Position from, std::size_t target)
        : open_(open.words().data()), reached_(reached), stride_(open.row(0).size()), target_(target) {
        pending_.reserve(open.size().rows);
        offer(open.wordOf(from), BitGrid::bitOf(from));
    }

    [[nodiscard]] bool isOver() const { return pending_.empty(); }

    /// Spreads from one word, and gives its index.
    std::size_t step() {
        const std::size_t index = pending_.back();
        pending_.pop_back();
        const Word word = reached_[index];
        if (stride_ > 1) {
            offer(index - 1, word << topBit);
            offer(index + 1, word >> topBit);
        }
        // The row offered last is taken next.
        const bool downwards = index < target_;
        offer(downwards ? index - stride_ : index + stride_, word);
        offer(downwards ? index + stride_ : index - stride_, word);
        return index;
    }

private:
    void offer(std::size_t index, Word cells) {
        if (const Word fresh = cells & open_[index] & ~reached_[index]; fresh != 0) {
            reached_[index] |=
                BitGrid::runsUpFrom(fresh, open_[index]) | BitGrid::runsDownFrom(fresh, open_[index]);
            pending_.push_back(static_cast<std::uint32_t>(index));
        }
    }

    const Word* open_;
    Word* reached_;
    std::size_t stride_;
    std::size_t target_;
    std::vector<std::uint32_t> pending_;
};

} // namespace

std::int64_t BitGrid::count() const {
    std::int64_t members = 0;
    for (const Word word : words_)
        members += word == 0 ? 0 : std::popcount(word);
    return members;
}

BitGrid& BitGrid::operator-=(const BitGrid& other) {
    for (std::size_t i = 0; i < words_.size(); ++i)
        words_[i] &= ~other.words_[i];
    return *this;
}

void BitGrid::sampleBlocks(Position first, int side, std::span<std::uint8_t> samples) const {
    std::vector<Word> merged(stride_);
    for (int index = first.row; index < std::min(first.row + side, size_.rows); ++index)
        std::ranges::transform(merged, row(index), merged.begin(), std::bit_or());
    const Word block = side >= wordBits ? ~Word{0} : (Word{1} << side) - 1;
    auto column = static_cast<std::size_t>(first.column);
    merged.push_back(0);
    for (std::uint8_t& sample : samples) {
        const std::size_t shift = column % wordBits;
        const Word window = merged[column / wordBits] >> shift | merged[column / wordBits + 1]
                                                                     << 1 << (topBit - shift);
        sample = (window & block) != 0 ? 1 : 0;
        column += side;
    }
}

BitGrid BitGrid::flood(Position from, const std::stop_token& stop) const {
    BitGrid reached(size_);
    for (Fill fill(*this, reached.words_.data(), from, 0); !fill.isOver(); fill.step())
        throwIfCancelled(stop);
    return reached;
}

bool BitGrid::connects(Position from, Position to, const std::stop_token& stop) const {
    // Both ends take turns, so an end that is shut in is found out at once, however open the rest is.
    std::vector<Word> reached(2 * words_.size());
    Word* const ahead = reached.data();
    Word* const behind = ahead + words_.size();
    Fill forwards(*this, ahead, from, wordOf(to));
    Fill backwards(*this, behind, to, wordOf(from));
    while (!forwards.isOver() && !backwards.isOver()) {
        throwIfCancelled(stop);
        const std::size_t front = forwards.step();
        const std::size_t back = backwards.step();
        if (((ahead[front] & behind[front]) | (ahead[back] & behind[back])) != 0)
            return true;
    }
    return false;
}

} // namespace dunzou
