#pragma once

#include "solver/search/terrain.h"

#include <span>

namespace dunzou {

/// The game's steps, worked out once for each kind of cell. Without towers, fire, portals and cells that are
/// used up, what a step does depends only on the hero's bits and on the pieces that he leaves
/// and enters. So `Game::applyOnto` is asked once for each such case, and a search only looks the answers up.
///
/// A *layer* is one value of the hero's bits, and a *row* is a layer on one kind of cell.
class StepTable {
public:
    /// A cell's number in a flat array, which has enough blocked cells around each floor for any move.
    using Cell = std::uint32_t;
    /// The numbers of cells and rows fit in this many bits.
    static constexpr int cellBits = 28;
    static constexpr int rowBits = 10;
    using Kind = std::uint8_t;
    static constexpr Kind blocked = 0;
    static constexpr int mostLayers = 63;
    static constexpr std::size_t mostCosts = 16;

    /// Where a step leads on one kind of cell. Layers are the bits from 1 on. Bit 0 marks a step that is
    /// forbidden.
    struct Target {
        std::uint64_t layersAsGood = 1;
        std::uint8_t layer = 0;
        bool isWon = false;
        /// The cell is a lift. `row` is then the first of the throw's targets, one for each kind.
        bool throws = false;
        std::uint32_t row = 0;
    };

    struct Edge {
        /// A cell that is closed in any of these layers needs no closer look, whatever its kind.
        std::uint64_t surelyBeatenBy = 0;
        Cell offset = 0;               ///< A negative one wraps around.
        Cell across = 0;               ///< The part of a diagonal offset that lies within the row.
        std::uint32_t firstTarget = 0; ///< One follows for each kind.
        Action action{};
        bool needsOpenCorners = false;
    };

    struct Row {
        /// If this slide is possible, the hero has only the edges of `forcedRow`.
        std::optional<Edge> pull;
        std::uint32_t forcedRow = 0;
    };

    /// Nothing if the level has too many layers or costs, or moves that reach too far.
    [[nodiscard]] static std::optional<StepTable> of(const Terrain& terrain, const std::stop_token& stop);

    [[nodiscard]] Cell cellOf(Position at) const;
    [[nodiscard]] Position positionOf(Cell cell) const;
    /// The same cell of the next floor, or of the first after the last.
    [[nodiscard]] Cell liftedFrom(Cell cell) const {
        return cell + floorStride_ < origin_ + size_.floors * floorStride_
                   ? cell + floorStride_
                   : cell - (size_.floors - 1) * floorStride_;
    }

    std::vector<Kind> kinds; ///< By cell.
    int layerCount = 0;
    bool hasDominance = false; ///< Some layer is as good as another.
    std::vector<std::pair<Cell, Target>> starts;
    std::vector<Row> rows;
    bool hasPulls = false;
    std::vector<Target> targets;
    std::vector<int> costs; ///< All the seconds that a step may take, in rising order.
    /// The edges of one cost and row lie between two of these, from `cost * rows.size() + row` on.
    std::vector<std::uint32_t> firstEdge;
    std::vector<Edge> edges;
    std::uint32_t mostEdges = 0; ///< Of one cost and row.

private:
    class Builder;

    Size size_;
    Cell origin_ = 0;
    Cell rowStride_ = 0;
    Cell floorStride_ = 0;
};

} // namespace dunzou
