#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include <vector>

namespace dunzou {

/// A list that grows without moving its entries, so that it never holds twice what it needs. It is quicker to
/// index than a std::deque.
template <class T>
class BlockList {
public:
    std::size_t size() const { return size_; }

    T& operator[](std::size_t index) { return blocks_[index / blockSize][index % blockSize]; }
    const T& operator[](std::size_t index) const { return blocks_[index / blockSize][index % blockSize]; }

    void add(const T& entry) {
        if (size_++ == blocks_.size() * blockSize) {
            blocks_.emplace_back();
            blocks_.back().reserve(blockSize);
        }
        blocks_.back().push_back(entry);
    }

    /// Keeps the room of one block.
    void clear() {
        blocks_.resize(blocks_.empty() ? 0 : 1);
        for (std::vector<T>& block : blocks_)
            block.clear();
        size_ = 0;
    }

private:
    static constexpr std::size_t blockSize = 1024;

    std::vector<std::vector<T>> blocks_;
    std::size_t size_ = 0;
};

} // namespace dunzou
