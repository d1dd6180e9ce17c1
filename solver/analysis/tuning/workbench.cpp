#include "solver/analysis/tuning/workbench.h"

#include "solver/analysis/checks/soft_locks.h"

namespace dunzou {

namespace {

/// A solve costs more on a larger map, and far more where the hero has many states. The unit is a cell.
std::int64_t workOfSolving(const Terrain& terrain) {
    using enum Feature;
    const bool hasManyStates =
        terrain.layout().period > 1 ||
        std::ranges::any_of(std::array{Doors, Switches, Gauge, Collectables, DamageOncePerTower},
                            [&](Feature feature) { return terrain.has(feature); });
    const int factor = !hasManyStates                                                                ? 1
                       : terrain.has(UsedUpCells) || terrain.has(SpentKeys) || terrain.has(Switches) ? 48
                                                                                                     : 8;
    return std::max<std::int64_t>(static_cast<std::int64_t>(terrain.level().size().area()), 1000) * factor;
}

} // namespace

Workbench::Workbench(const Level& original, const TuneRequest& request, const SearchOptions& options)
    : request_(request), options_(options), terrain_(original, options.stop), original_{original},
      softLocks_(findSoftLockPlaces(original, options)), area_(original.size()), editable_(original.size()),
      workOfSolve_(workOfSolving(terrain_)),
      budget_(static_cast<int>(std::clamp<std::int64_t>(16 * brisk / workOfSolve_, 1000, 20'000))) {
    choosePieces();
    chooseCells();
    solve(original_);
}

void Workbench::choosePieces() {
    const Legend& legend = original_.level.legend;
    // Where soft-locks cannot be listed, only those pieces are touched that can have no part in one.
    const auto isSafe = [&](const Piece& piece) {
        const bool delays = piece.fight > 0 || piece.cost != legend[legend.floor()].cost;
        const bool mayBar = piece.wall || (piece.tower && piece.tower->deadly) ||
                            (delays && terrain_.layout().period > 1) || (piece.once && piece.drain);
        return softLocks_ || !mayBar;
    };
    for (const auto& [symbol, piece] : legend.pieces()) {
        if (!isTunable(symbol, legend))
            continue;
        metMemoryBound_ = metMemoryBound_ || !isSafe(piece);
        if (!isSafe(piece))
            continue;
        removable_ += symbol;
        // A kind that only walks as a guard is left to its beats.
        const bool isOnlyGuard =
            original_.level.hasGuard(symbol) && terrain_.symbols().find(symbol) == std::string::npos;
        if (!piece.tower)
            monsters_ += symbol;
        else if (piece.tower->hurts() && piece.tower->active.empty() && !isOnlyGuard)
            towers_ += symbol;
    }
    // Of two monsters that are equally strong, the kind that the map has already comes first.
    std::ranges::stable_sort(monsters_, {}, [&](Symbol symbol) {
        return std::pair(legend[symbol].fight, terrain_.symbols().find(symbol) == std::string::npos);
    });
    std::ranges::stable_sort(towers_, {}, [&](Symbol symbol) { return legend[symbol].tower->damage; });
}

void Workbench::chooseCells() {
    const Level& level = original_.level;
    const auto [first, last] = request_.area.value_or(std::pair(Position(), level.size().lastCell()));
    BitGrid taken(level.size());
    for (const Guard& guard : level.guards) {
        for (const Position at : guard.path)
            taken.insert(at);
    }
    for (const Position at : level.cells.positions()) {
        if (at.row < first.row || at.row > last.row || at.column < first.column || at.column > last.column)
            continue;
        area_.insert(at);
        const Symbol symbol = level.cells[at];
        const bool isEnd = at == level.start || at == level.goal;
        if (!isEnd && !taken.contains(at) &&
            (symbol == level.legend.floor() || removable_.find(symbol) != std::string::npos))
            editable_.insert(at);
    }
}

void Workbench::put(Symbol symbol, Position at, Draft& draft) const {
    draft.level.cells[at] = symbol;
    if (symbol == original_.level.cells[at])
        draft.changed.erase(at);
    else
        draft.changed.insert(at);
}

void Workbench::solve(Draft& draft) {
    ++solves_;
    Solution solution = dunzou::solve(draft.level, options_);
    // Such a solve takes seconds, and its neighbours would too.
    if (solution.status == Status::Incomplete) {
        metMemoryBound_ = true;
        solves_ += budget_ / 4;
    }
    draft.route = solution.status == Status::Solved ? std::move(solution.route) : Route();
    draft.gap = draft.isSolved() ? targets().gapTo(draft.route.score) : Draft::unsolvedGap;
    if (draft.isSolved() && draft.gap > 0 && (!nearest_ || draft.gap < targets().gapTo(*nearest_)))
        nearest_ = draft.route.score;
}

std::int64_t Workbench::costOf(const Draft& draft) const {
    constexpr int elbowRoom = 8;
    const Path& path = draft.route.path;
    const int calmEnds = std::max(static_cast<int>(path.size()) / 4, 4);
    std::int64_t cost = 0;
    for (auto each = draft.changed.begin(); each != draft.changed.end(); ++each) {
        const Position at = *each;
        cost += 100;
        if (draft.level.cells[at] == draft.level.legend.floor())
            continue;
        // Pieces of one kind side by side are one barrier, but a mix is a heap.
        for (auto other = std::next(each); other != draft.changed.end() && other->row < at.row + elbowRoom;
             ++other)
            cost += (draft.level.cells[*other] == draft.level.cells[at] ? 40 : 200) *
                    std::max(elbowRoom - distance(at, *other), 0) / elbowRoom;
        if (!path.empty())
            cost += 400 *
                    std::max(calmEnds - std::min(distance(at, path.front()), distance(at, path.back())), 0) /
                    calmEnds;
    }
    // What has no target should stay near what it was.
    if (original_.isSolved() && draft.isSolved()) {
        const Score drift = draft.route.score - original_.route.score;
        cost += (targets().damage ? 0 : 30 * std::abs(drift.damage)) +
                (targets().seconds ? 0 : 2 * std::abs(drift.seconds));
    }
    return cost;
}

bool Workbench::accepts(const Draft& draft) {
    if (request_.isAllowed && !request_.isAllowed(draft.level))
        return false;
    if (!softLocks_ || draft.changed.empty())
        return true;
    const std::optional<Path> places = findSoftLockPlaces(draft.level, options_);
    metMemoryBound_ = metMemoryBound_ || !places;
    return places && std::ranges::includes(*softLocks_, *places);
}

} // namespace dunzou
