#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

namespace dunzou {

/// A set of numbers of any size, for the things that a walk has used up or paid for. A copy costs a pointer.
///
/// The numbers lie in blocks, and the blocks in a Braun tree. An insertion copies the nodes down to its
/// block, and shares all others with the set that it came from.
class ThingSet {
public:
    static constexpr int blockSize = 256;
    static constexpr std::size_t bytesPerNode = 112;

    bool contains(int number) const {
        const Node* node = root_.get();
        for (int block = number / blockSize; node != nullptr && block > 0; block = (block - 1) / 2)
            node = node->children[block % 2].get();
        return node != nullptr && (node->words[number % blockSize / 64] >> number % 64 & 1) != 0;
    }

    /// Requires a number that is not in the set.
    void insert(int number) { root_ = with(root_.get(), number / blockSize, number); }

    std::uint64_t hash() const { return root_ ? root_->hash : 0; }
    /// True if no copy was made since the last insertion.
    bool isFresh() const { return root_.use_count() == 1; }

    /// Asks `test(number, isMine)` about each number that only one of the two sets has, until it gives false.
    template <class Test>
    bool allDifferencesPass(const ThingSet& other, Test test) const {
        return root_ == other.root_ || allPass(root_.get(), other.root_.get(), 0, 1, test);
    }

#ifndef DUNZOU_STANDALONE
    template <class Visit>
    void forEach(Visit visit) const {
        allDifferencesPass({}, [&](int number, bool) {
            visit(number);
            return true;
        });
    }

    friend std::strong_ordering operator<=>(const ThingSet& a, const ThingSet& b) {
        bool isGreater = false;
        const bool areEqual = a.allDifferencesPass(b, [&](int, bool isInFirst) {
            isGreater = isInFirst;
            return false;
        });
        return areEqual    ? std::strong_ordering::equal
               : isGreater ? std::strong_ordering::greater
                           : std::strong_ordering::less;
    }
    friend bool operator==(const ThingSet& a, const ThingSet& b) { return std::is_eq(a <=> b); }
#endif

private:
    struct Node {
        std::array<std::uint64_t, blockSize / 64> words;
        std::array<std::shared_ptr<const Node>, 2> children;
        std::uint64_t hash;
    };

    static std::shared_ptr<const Node> with(const Node* old, int block, int number) {
        const auto node = std::make_shared<Node>(old != nullptr ? *old : Node());
        const std::uint64_t mixed = static_cast<std::uint64_t>(number + 1) * 0x9E3779B97F4A7C15;
        node->hash += (mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9;
        if (block == 0)
            node->words[number % blockSize / 64] |= std::uint64_t{1} << number % 64;
        else
            node->children[block % 2] = with(node->children[block % 2].get(), (block - 1) / 2, number);
        return node;
    }

    /// The nodes hold `block`, and their children the blocks that are one and two strides further on.
    template <class Test>
    static bool allPass(const Node* a, const Node* b, int block, int stride, Test& test) {
        static const Node empty{};
        const Node& mine = a != nullptr ? *a : empty;
        const Node& theirs = b != nullptr ? *b : empty;
        for (int word = 0; word < blockSize / 64; ++word) {
            for (std::uint64_t left = mine.words[word] ^ theirs.words[word]; left != 0; left &= left - 1) {
                const int bit = lowestBitOf(left);
                if (!test(block * blockSize + word * 64 + bit, (mine.words[word] >> bit & 1) != 0))
                    return false;
            }
        }
        for (int side = 0; side < 2; ++side) {
            if (mine.children[side] != theirs.children[side] &&
                !allPass(mine.children[side].get(), theirs.children[side].get(), block + (2 - side) * stride,
                         2 * stride, test))
                return false;
        }
        return true;
    }

    std::shared_ptr<const Node> root_;
};

} // namespace dunzou
