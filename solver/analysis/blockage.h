#pragma once

#include "solver/search/search_options.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// What keeps the hero from a target: a goal, a thing to collect, or the key or the switch that an earlier
/// blockage calls for.
struct Blockage {
    enum class Cause {
        Wall,      ///< Every way to the target crosses a wall. `at` is on one that crosses the fewest.
        Refusal,   ///< No route enters `at`. The obstacle is what stops the first that comes to `from`.
        Diversion, ///< The portal, the lift or the ice on `at` takes the hero elsewhere.
        Moves,     ///< His moves do not lead to the target.
        TimeLimit, ///< The quickest route takes `seconds`, which is too long.
        Facing,    ///< He reaches the goal, but cannot face as it demands.
        Together,  ///< He reaches a goal and each thing to collect, but no one route takes in all.
        NoOpener,  ///< The key or the switch for `at` is not on the map.
        Beyond,    ///< The way to the target is stopped by an earlier blockage.
        InVain,    ///< He reaches the key or the switch, and still cannot pass.
    };

    Cause cause = Cause::Wall;
    std::optional<Position> at;     ///< The cell that stops the hero, if one does.
    std::optional<Position> target; ///< Nothing for a goal.
    Position from;
    std::int64_t seconds = 0;
    Obstacle obstacle{};
};

/// Explains a level whose status is Unreachable. Where several things stop the hero, it picks the one on the
/// shortest way from what he can reach. A door or a gate is followed by what is wrong with its key or switch.
/// The list is empty if no start is open, or if a search meets the memory bound.
[[nodiscard]] std::vector<Blockage> findBlockages(const Level& level, const SearchOptions& options = {});

} // namespace dunzou
