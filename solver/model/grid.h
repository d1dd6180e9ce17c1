#pragma once

#include "solver/model/geometry.h"

#include <cassert>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace dunzou {

/// A rectangle of values, stored row by row. Indexing requires a position inside it.
template <class T>
class Grid {
public:
    Grid() = default;
    /// Zero is no symbol, so a grid of an enum must be told what to hold.
    explicit Grid(Size size)
        requires(!std::is_enum_v<T>)
        : size_(size), values_(size.area()) {}
    Grid(Size size, const T& fill) : size_(size), values_(size.area(), fill) {}
    Grid(Size size, std::vector<T> values) : size_(size), values_(std::move(values)) {
        assert(values_.size() == size.area());
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int rows() const { return size_.rows; }
    [[nodiscard]] int columns() const { return size_.columns; }
    [[nodiscard]] bool contains(Position at) const { return size_.contains(at); }
    [[nodiscard]] Positions positions() const { return Positions(size_); }

    [[nodiscard]] T& operator[](Position at) { return values_[offsetOf(at)]; }
    [[nodiscard]] const T& operator[](Position at) const { return values_[offsetOf(at)]; }

    [[nodiscard]] std::span<T> row(int index) { return values().subspan(offsetOf({index, 0}), columns()); }
    [[nodiscard]] std::span<const T> row(int index) const {
        return values().subspan(offsetOf({index, 0}), columns());
    }
    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    friend bool operator==(const Grid& a, const Grid& b) {
        // The standard library compares enums one at a time, which on the largest map takes a whole frame.
        if constexpr (std::is_enum_v<T>)
            return a.size_ == b.size_ && (a.values_.empty() || std::memcmp(a.values_.data(), b.values_.data(),
                                                                           a.values().size_bytes()) == 0);
        else
            return a.size_ == b.size_ && a.values_ == b.values_;
    }

private:
    [[nodiscard]] std::size_t offsetOf(Position at) const {
        assert(contains(at));
        return static_cast<std::size_t>(at.row) * size_.columns + at.column;
    }

    Size size_;
    std::vector<T> values_;
};

} // namespace dunzou
