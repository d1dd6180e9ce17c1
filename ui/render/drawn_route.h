#pragma once

#include "solver/analysis/replay.h"
#include "solver/bits/bit_grid.h"

#include <QPointF>
#include <QRect>

namespace dunzou::ui {

/// A route's replay, indexed by place so that drawing costs what is visible and not what is walked.
class DrawnRoute {
public:
    /// The steps from `first` to `last`, both included.
    struct Stretch {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    DrawnRoute(TerrainPointer terrain, const Path& path, const std::stop_token& stop = {});

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] Position at(std::size_t step) const { return replay_.steps()[step].hero.at; }
    [[nodiscard]] const BitGrid& cells() const { return cells_; }

    [[nodiscard]] bool isJump(std::size_t step) const { return distance(at(step), at(step - 1)) != 1; }
    /// Whether it comes to some cell twice, as it does to fetch a key.
    [[nodiscard]] bool doublesBack() const { return !lanes_.empty(); }
    /// How often the same move was made before. Requires a route that doubles back.
    [[nodiscard]] int laneOf(std::size_t step) const { return lanes_[step]; }

    /// Stretches that hold every step within the area, and few others.
    [[nodiscard]] std::vector<Stretch> stretchesIn(QRect area) const;

    /// Where the hero is, in cells, on his way from one to the next.
    [[nodiscard]] QPointF heroAt(double second) const;

private:
    static constexpr std::size_t stepsPerBlock = 128;

    Replay replay_;
    BitGrid cells_;
    std::vector<QRect> blockBounds_;
    std::vector<int> lanes_;
};

using RoutePointer = std::shared_ptr<const DrawnRoute>;

} // namespace dunzou::ui
