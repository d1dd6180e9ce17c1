#pragma once

/// Calls `visit(cell, tower's entry)` for each tower and each cell that it covers.
template <class Visit>
void forEachCoveredCell(const Terrain& terrain, Visit visit) {
    forEachCell(terrain.level().size(), [&](Position at) {
        const Legend::Tables::Entry& entry = terrain.entryAt(at);
        if ((entry.kind & terrain.harmful()) == 0)
            return;
        for (const Position cell : cellsCovered(terrain.level(), at, *entry.piece->tower))
            visit(cell, entry);
    });
}

inline std::shared_ptr<const Grid<std::uint32_t>> damagePerSecond(const Terrain& terrain,
                                                                  StopToken /*stop*/) {
    Grid<std::uint32_t> damage(terrain.level().size(), 0);
    forEachCoveredCell(terrain, [&](Position at, const Legend::Tables::Entry& tower) {
        damage[at] += tower.piece->tower->damage;
    });
    return std::make_shared<const Grid<std::uint32_t>>(std::move(damage));
}

class Cover {
public:
    explicit Cover(const Terrain& terrain) : kinds_(terrain.level().size(), 0) {
        forEachCoveredCell(
            terrain, [&](Position at, const Legend::Tables::Entry& tower) { kinds_[at] |= tower.kind; });
    }

    Mask kindsAt(Position at) const { return kinds_[at]; }

private:
    Grid<Mask> kinds_;
};

inline std::shared_ptr<const Cover> coverOf(const Terrain& terrain, StopToken /*stop*/) {
    return std::make_shared<const Cover>(terrain);
}
