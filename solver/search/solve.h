#pragma once

#include "solver/rules/level.h"
#include "solver/search/search_options.h"

namespace dunzou {

enum class Status {
    Solved,
    Unreachable, ///< No route joins a start and a goal.
    OverBudget,  ///< Every route passes the damage cap.
    Incomplete,  ///< The search met its memory bound before it found the best route.
    MissingEnds, ///< The map has no start or no goal.
    Faulty,      ///< A wall stands on a beat, or the map has too many things to collect or to use up.
};

struct Solution {
    Status status = Status::Unreachable;
    /// The optimal route when solved. When over budget it is the safest one, whose damage is the least cap
    /// that would do. When incomplete it is the best that was found, if any was. Otherwise it is empty.
    Route route;
    /// When incomplete, the optimal route is proved to have at least this much damage, and at least this many
    /// seconds.
    Score lowerBound;

    friend bool operator==(const Solution&, const Solution&) = default;
};

struct Front {
    /// One route for each Pareto-optimal pair of damage and seconds, safest first.
    std::vector<Route> routes;
    /// False if the memory bound cut the fast end off. The routes that are listed are still exact.
    bool complete = true;
};

/// Called for each Pareto-optimal route as it is found. Where that is quick, the two ends of the front come
/// first, and so come twice.
using OnRoute = std::function<void(const Route& route)>;

/// The best route by the level's rules; always the same one for the same level. Its path lists every cell
/// stood on, both ends of a jump too. Throws std::invalid_argument if the level is past the limits or holds a
/// symbol that its legend lacks.
[[nodiscard]] Solution solve(const Level& level, const SearchOptions& options = {});

/// The damage of the safest route, whatever the objective and the cap; nothing if there is no route. Under
/// once-per-kind this is much quicker than `solve`, as it needs no route. Throws MemoryBoundReached.
[[nodiscard]] std::optional<std::int64_t> leastDamage(const Level& level, const SearchOptions& options = {});

/// Ignores the objective and the damage cap, but not the time limit.
[[nodiscard]] Front findFront(const Level& level, const SearchOptions& options = {});

class Terrain;

/// Answers many questions about one level, and prepares it only once. Any thread may ask, and a copy is
/// cheap.
class Router {
public:
    /// Throws std::invalid_argument as `solve` does.
    explicit Router(Level level);

    /// What `solve` gives for the level with these two as its `start` and `goal`. On a large map the route
    /// may be another with the same score, but it is always the same one.
    [[nodiscard]] Solution solve(Position start, Position goal, const SearchOptions& options = {}) const;

private:
    std::shared_ptr<const Terrain> terrain_;
};

} // namespace dunzou
