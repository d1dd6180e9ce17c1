#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/cancellation.h"
#include "solver/rules/geometry.h"

#include <cstdint>
#include <vector>

#ifndef DUNZOU_STANDALONE
#include <bit>
#include <span>
#endif

namespace dunzou {

/// A set of cells, 64 to a word. Every row ends in at least one clear bit, and clear rows lie above
/// and below, so a shift by one cell in any direction needs no bounds check.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    BitGrid() = default;
    explicit BitGrid(Size size)
        : size_(size), stride_(size.columns / wordBits + 1),
          words_(static_cast<std::size_t>(size.rows + 2) * stride_) {}

    Size size() const { return size_; }
    bool contains(Position at) const { return (words_[wordOf(at)] & bitOf(at)) != 0; }
    void insert(Position at) { words_[wordOf(at)] |= bitOf(at); }
    /// Both ends included.
    void insertRun(int row, int left, int right) {
        const std::size_t first = wordOf({row, left});
        const std::size_t last = wordOf({row, right});
        for (std::size_t i = first; i <= last; ++i)
            words_[i] |= (i == first ? ~(bitOf({row, left}) - 1) : ~Word{0}) &
                         (i == last ? 2 * bitOf({row, right}) - 1 : ~Word{0});
    }

    std::size_t wordOf(Position at) const {
        return (at.row + 1) * stride_ + static_cast<unsigned>(at.column) / wordBits;
    }
    static Word bitOf(Position at) { return Word{1} << (at.column & (wordBits - 1)); }

    /// Requires the same size.
    BitGrid& operator|=(const BitGrid& other) {
        for (std::size_t i = 0; i < words_.size(); ++i)
            words_[i] |= other.words_[i];
        return *this;
    }

    /// Adds every cell within Manhattan distance `range` of a member, on its floor. O(range * cells / 64).
    void dilate(int range, const StopToken& stop) {
        const int topBit = wordBits - 1;
        const std::size_t stride = stride_;
        const std::size_t end = words_.size() - stride;
        const std::size_t floor = size_.rowsPerFloor() * stride;
        const Word insideLastWord = bitOf({0, size_.columns}) - 1;
        std::vector<Word> grown(range == 0 ? 0 : words_.size());
        for (int round = 0; round < range; ++round) {
            throwIfCancelled(stop);
            const auto grow = [&](std::size_t i, Word aboveAndBelow) {
                const Word word = words_[i];
                grown[i] = word | word << 1 | word >> 1 | words_[i - 1] >> topBit | words_[i + 1] << topBit |
                           aboveAndBelow;
            };
            for (std::size_t i = stride; i < end; ++i)
                grow(i, words_[i - stride] | words_[i + stride]);
            // The two rows where one floor meets the next are no neighbours.
            for (std::size_t first = stride + floor; first < end; first += floor) {
                for (std::size_t i = first; i < first + stride; ++i) {
                    grow(i - stride, floor > stride ? words_[i - 2 * stride] : 0);
                    grow(i, floor > stride ? words_[i + stride] : 0);
                }
            }
            for (std::size_t i = 2 * stride - 1; i < end; i += stride)
                grown[i] &= insideLastWord;
            words_.swap(grown);
        }
    }

#ifndef DUNZOU_STANDALONE
    [[nodiscard]] std::int64_t count() const;

    [[nodiscard]] std::span<Word> row(int index) { return {&words_[wordOf({index, 0})], stride_}; }
    [[nodiscard]] std::span<const Word> row(int index) const {
        return {&words_[wordOf({index, 0})], stride_};
    }

    /// All rows, the clear ones too.
    [[nodiscard]] std::span<const Word> words() const { return words_; }
    /// Grows `seeds`, which are among `open`, to the tops of their runs: an addition carries through them.
    [[nodiscard]] static Word runsUpFrom(Word seeds, Word open) {
        return seeds | (((seeds + open) ^ open) & open);
    }
    /// Likewise to the bottoms, by doubling the reach six times.
    [[nodiscard]] static Word runsDownFrom(Word seeds, Word open) {
        for (int shift = 1; shift < wordBits; shift *= 2) {
            seeds |= open & seeds >> shift;
            open &= open >> shift;
        }
        return seeds;
    }

    /// The cells of `at` and the seven to its right, as bits. Requires a column divisible by 8.
    [[nodiscard]] std::uint8_t eightFrom(Position at) const {
        return static_cast<std::uint8_t>(words_[wordOf(at)] >> (at.column & (wordBits - 1)));
    }

    /// Sets each sample to whether its square of `side` by `side` cells has a member. The squares lie in a
    /// row from `first`; of a square wider than a word, only the first 64 columns count.
    void sampleBlocks(Position first, int side, std::span<std::uint8_t> samples) const;

    /// Requires the same size.
    BitGrid& operator-=(const BitGrid& other);

    /// The members that four-way moves connect to `from`, which must be one.
    /// O(cells / 64) on open ground and O(cells) at worst.
    [[nodiscard]] BitGrid flood(Position from, const std::stop_token& stop) const;

    /// Whether `flood(from)` would hold `to`; stops as soon as it knows.
    [[nodiscard]] bool connects(Position from, Position to, const std::stop_token& stop) const;

    /// Calls `visit(Position)` for each member in reading order.
    template <class Visit>
    void forEach(Visit visit) const {
        for (int index = 0; index < size_.rows; ++index) {
            int left = 0;
            for (Word word : row(index)) {
                for (; word != 0; word &= word - 1)
                    visit(Position{index, left + std::countr_zero(word)});
                left += wordBits;
            }
        }
    }
#endif

private:
    Size size_;
    std::size_t stride_ = 0;
    std::vector<Word> words_;
};

} // namespace dunzou
