#pragma once

#include "solver/model/cancellation.h"
#include "solver/model/map.h"
#include "solver/model/route.h"

namespace dunzou {

struct SearchOptions {
    /// When it is triggered, the search throws Cancelled.
    std::stop_token stop;
    /// Bytes that a front or a capped search may spend on partial routes, beyond its tables a cell.
    std::size_t memoryBound = std::size_t{256} << 20;
};

enum class Status {
    Solved,
    Unreachable, ///< No route joins the start and the goal.
    OverBudget,  ///< Every route passes the damage cap.
    Incomplete,  ///< The capped search met the memory bound before it found the fastest route.
    MissingEnds, ///< The map has no start or no goal.
};

struct Solution {
    Status status = Status::Unreachable;
    /// The optimal route when solved. When over budget or incomplete it is the safest one, whose damage
    /// is the least cap that would do. Otherwise it is empty.
    Route route;

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// The best route by the map's own rules; always the same one for the same map.
/// Throws std::invalid_argument if the map or a tower kind is past the limits, or a cell is none of Cell's.
[[nodiscard]] Solution solve(const Map& map, const SearchOptions& options = {});

/// The damage of the safest route, whatever the cap; nothing if there is no route. Under once-per-kind
/// this is much quicker than `solve`, as it needs no route.
[[nodiscard]] std::optional<std::int64_t> leastDamage(const Map& map, const SearchOptions& options = {});

struct Front {
    /// One route for each score that no route beats on both damage and seconds, safest first.
    std::vector<Route> routes;
    /// False if the memory bound cut the fast end off. The routes that are listed are still exact.
    bool complete = true;
};

/// Ignores the map's objective and damage cap.
[[nodiscard]] Front findFront(const Map& map, const SearchOptions& options = {});

} // namespace dunzou
