#include "solver/rules/bits/bit_grid.h"

#include "solver/rules/cancellation.h"

#include <algorithm>
#include <functional>

namespace dunzou {
namespace {

using Word = BitGrid::Word;
constexpr int topBit = BitGrid::wordBits - 1;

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
    return floodUntil(from, 0, 0, stop);
}

bool BitGrid::connects(Position from, Position to, const std::stop_token& stop) const {
    return contains(to) && floodUntil(from, wordOf(to), bitOf(to), stop).contains(to);
}

BitGrid BitGrid::floodUntil(Position from, std::size_t lastWord, Word lastBit,
                            const std::stop_token& stop) const {
    BitGrid reached(size_);
    std::vector<std::size_t> pending;
    pending.reserve(size_.rows);
    const auto offer = [&](std::size_t index, Word cells) {
        if (const Word fresh = cells & words_[index] & ~reached.words_[index]; fresh != 0) {
            reached.words_[index] |= runsDownFrom(runsUpFrom(fresh, words_[index]), words_[index]);
            pending.push_back(index);
        }
    };

    offer(wordOf(from), bitOf(from));
    while (!pending.empty() && (reached.words_[lastWord] & lastBit) == 0) {
        throwIfCancelled(stop);
        const std::size_t index = pending.back();
        pending.pop_back();
        const Word word = reached.words_[index];
        offer(index - 1, word << topBit);
        offer(index + 1, word >> topBit);
        // The row offered last is taken next, so the fill heads for the target first.
        const bool downwards = index < lastWord;
        offer(downwards ? index - stride_ : index + stride_, word);
        offer(downwards ? index + stride_ : index - stride_, word);
    }
    return reached;
}

} // namespace dunzou
