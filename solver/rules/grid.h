#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/cancellation.h"
#include "solver/rules/geometry.h"

#include <cassert>
#include <cstring>
#include <vector>

#ifndef DUNZOU_STANDALONE
#include <span>
#endif

namespace dunzou {

/// A rectangle of values, stored row by row. Indexing requires a position inside it.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size) : size_(size), values_(size.area()) {}
    Grid(Size size, const T& fill) : size_(size), values_(size.area(), fill) {}
    Grid(Size size, std::vector<T> values) : size_(size), values_(std::move(values)) {
        assert(values_.size() == size.area());
    }

    Size size() const { return size_; }
    int rows() const { return size_.rows; }
    int columns() const { return size_.columns; }
    bool contains(Position at) const { return size_.contains(at); }
    Positions positions() const { return Positions(size_); }
    const T* data() const { return values_.data(); }

    T& operator[](Position at) { return values_[offsetOf(at)]; }
    const T& operator[](Position at) const { return values_[offsetOf(at)]; }

#ifndef DUNZOU_STANDALONE
    std::span<T> row(int index) { return values().subspan(offsetOf({index, 0}), columns()); }
    std::span<const T> row(int index) const { return values().subspan(offsetOf({index, 0}), columns()); }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    DUNZOU_EQUALITY(Grid);
#endif

private:
    std::size_t offsetOf(Position at) const {
#ifndef DUNZOU_STANDALONE
        assert(contains(at));
#endif
        return static_cast<std::size_t>(at.row) * size_.columns + at.column;
    }

    Size size_;
    std::vector<T> values_;
};

/// Calls `visit(Position)` for each cell that holds the symbol, in reading order.
template <class Visit>
void forEachCellWith(char symbol, const Grid<char>& grid, const StopToken& stop, Visit visit) {
    const char* rowBegin = grid.data();
    const char* const end = rowBegin + grid.size().area();
    int row = 0;
    for (const char* cell = rowBegin; cell != end; ++cell) {
        cell = static_cast<const char*>(std::memchr(cell, symbol, end - cell));
        if (cell == nullptr)
            return;
        for (; cell - rowBegin >= grid.columns(); rowBegin += grid.columns(), ++row)
            throwIfCancelled(stop);
        visit(Position{row, static_cast<int>(cell - rowBegin)});
    }
}

} // namespace dunzou
