#pragma once

#include "solver/search/general_search.h"
#include "solver/search/terrain.h"

namespace dunzou {

class Collectables;
class Keys;

/// The seconds from a state to the end of a route, by `leastSecondsTo`. These are exact distances in a graph
/// that holds every step of the real game at no more than its real time, so the heuristic is consistent.
///
/// Things to collect, and keys that no route can do without, are *errands*. The estimate takes the best order
/// of those that are left, from a table by Held and Karp (1962). That costs O(2^n n^2) time for n errands,
/// and some are left out if it would not fit in the memory bound.
class TimeToGoal {
public:
    TimeToGoal(const Terrain& terrain, const SearchOptions& options, bool looksForKeys);

    /// Gives `noWayToGoal` where there is none.
    [[nodiscard]] std::int64_t from(const State& state) const;
    /// The same on a level with nothing to collect.
    [[nodiscard]] std::int64_t from(Position at, Mask keysHeld) const {
        return tourFrom(at, keysLeft(keysHeld));
    }
    /// The same with no errand left.
    [[nodiscard]] std::int64_t fromCell(Position at) const { return toGoal_[at]; }

    /// The keys on which the estimate depends.
    [[nodiscard]] Mask keys() const { return keysOfErrands_; }
    [[nodiscard]] std::size_t bytes() const { return tours_.size() * sizeof(std::int32_t); }

private:
    /// A cell on which an errand can be done.
    struct Stop {
        Position at;
        Mask errand;
    };

    [[nodiscard]] bool fits(std::size_t stops, int errands, const SearchOptions& options) const;
    void addKeys(const Terrain& terrain, const SearchOptions& options);
    void planTours(const std::stop_token& stop);
    [[nodiscard]] Mask keysLeft(Mask held) const;
    [[nodiscard]] std::int64_t tourFrom(Position at, Mask left) const;

    Grid<std::int32_t> toGoal_;
    /// Null unless they are errands. They then come first, and the keys follow.
    const Collectables* collectables_;
    const Keys* keys_;
    Mask keysOfErrands_ = 0;
    std::vector<std::pair<Mask, Mask>> errandOfKey_;
    int errands_ = 0;
    std::vector<Stop> stops_;
    std::vector<Grid<std::int32_t>> toStop_;
    /// For each set of errands that are left, the seconds from each stop on.
    std::vector<std::int32_t> tours_;
};

} // namespace dunzou
