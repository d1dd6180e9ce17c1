#pragma once

#include "solver/rules/route.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// A cell's number in a flat, padded array.
using Index = std::uint32_t;

/// Numbers the cells so that a move is one addition, with closed cells all around the map.
class Lattice {
public:
    /// Rows are a whole number of 8-byte words, so that they can be filled a word at a time.
    explicit Lattice(Size size) : size_(size), stride_((size.columns / 8 + 1) * 8) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::size_t indexCount() const {
        return static_cast<std::size_t>(size_.rows + 2) * stride_;
    }
    [[nodiscard]] Index indexOf(Position at) const { return (at.row + 1) * stride_ + at.column; }
    [[nodiscard]] Position positionOf(Index index) const {
        return {static_cast<int>(index / stride_) - 1, static_cast<int>(index % stride_)};
    }

    /// What each of `fourWays` adds to an index; the last two wrap around.
    [[nodiscard]] std::array<Index, 4> offsets() const { return {stride_, 1, 0 - stride_, Index{0} - 1}; }

private:
    Size size_;
    Index stride_;
};

/// What entering each cell costs. As the cost lies on the cell and not on the move, the first offer
/// that a best-first search makes to a cell is its best one. Requires short steps.
struct StepCosts {
    /// Time alone, with every cell outside `open` closed.
    StepCosts(const Level& level, const BitGrid& open, const std::stop_token& stop);

    /// Time and damage under the every-second rule. Requires a tower that does damage.
    StepCosts(const Terrain& terrain, const std::stop_token& stop);

    [[nodiscard]] Score of(Index index) const { return {damage.empty() ? 0 : damage[index], seconds[index]}; }
    void close(Position at) { seconds[lattice.indexOf(at)] = 0; }

    Lattice lattice;
    std::vector<std::uint8_t> seconds; ///< The move and the fight; 0 for a closed cell.
    std::vector<std::uint32_t> damage; ///< Empty when only time counts.
};

} // namespace dunzou
