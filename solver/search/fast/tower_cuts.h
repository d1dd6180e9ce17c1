#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// A lower bound on the damage that is still to come under once-per-tower.
///
/// A *cut* is a set of towers of which every route must pay one. Each cut gets a weight, and the cuts that a
/// tower is in weigh no more than its damage together. So a route pays at least the weights of the cuts that
/// it has not yet paid a tower of. This is the landmark-cut heuristic (Helmert and Domshlak, 2009), worked
/// out once for the whole search. It counts only towers that stand still and are always active, and takes
/// every cell but a wall for open.
///
/// Requires a level without portals or lifts. An object serves one thread.
class TowerCuts {
public:
    TowerCuts(const Terrain& terrain, const std::stop_token& stop);

    [[nodiscard]] std::int64_t damageAfter(const ThingSet& paid);

private:
    class Finder;

    int firstThing_;
    std::vector<std::vector<int>> cutsOfTower_;
    std::vector<int> weights_;
    std::int64_t total_ = 0;
    std::vector<std::uint64_t> lastCountedIn_; ///< For each cut, the number of a call of `damageAfter`.
    std::uint64_t calls_ = 0;
    ThingSet lastPaid_;
    std::int64_t lastDamage_ = 0;
};

} // namespace dunzou
