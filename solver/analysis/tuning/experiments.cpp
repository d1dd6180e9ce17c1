#include "solver/analysis/tuning/experiments.h"

#include "solver/analysis/tuning/barrier.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/tower_range.h"

namespace dunzou {

namespace {

constexpr int longestExperiment = 40;

BitGrid walkableCells(const Level& level) {
    return SymbolSet(symbolsWhere(level.legend.pieces(), std::not_fn(&Piece::wall))).cellsIn(level.cells);
}

/// The first cell of the path that lies on the barrier.
std::optional<Position> crossingOf(const Path& path, const Path& barrier) {
    const auto found = std::ranges::find_first_of(path, barrier);
    return found == path.end() ? std::nullopt : std::optional(*found);
}

/// How many cells a wall on `at` would part from `from`. Nothing if one of them is not `editable`.
std::optional<std::int64_t> cellsCutOff(Position at, Position from, const BitGrid& walkable,
                                        const BitGrid& editable, const std::stop_token& stop) {
    BitGrid wall(walkable.size());
    wall.insert(at);
    BitGrid narrowed = walkable;
    narrowed -= wall;
    BitGrid lost = walkable.flood(from, stop);
    lost -= wall;
    lost -= narrowed.flood(from, stop);
    const std::int64_t count = lost.count();
    lost -= editable;
    return lost.count() == 0 ? std::optional(count) : std::nullopt;
}

} // namespace

Experiments::Experiments(Workbench& bench, Random& random, int margin)
    : bench_(bench), random_(random), legend_(bench.original().level.legend), margin_(margin),
      nearEnds_(bench.area().size()) {
    for (const Path* ends : {&bench.terrain().starts(), &bench.terrain().goals()}) {
        for (const Position at : *ends)
            nearEnds_.insert(at);
    }
    nearEnds_.dilate(margin, bench.stop());
}

void Experiments::run(const Draft& draft, const OnDraft& onDraft) {
    if (!draft.isSolved())
        return clearWay(draft, bench_.removable(), {}, onDraft);
    const Score wanted = bench_.targets().offsetFor(draft.route.score);
    const bool aimsAtDamage = wanted.damage != 0 && (wanted.seconds == 0 || random_.chance(75));
    if (aimsAtDamage && wanted.damage < 0)
        changeTowers(draft, random_.chance(35), onDraft);
    else if (aimsAtDamage && draft.route.score.damage > 0 && random_.chance(20))
        changeTowers(draft, true, onDraft);
    else if (!aimsAtDamage && wanted.seconds < 0)
        clearWay(draft, random_.chance(50) ? bench_.monsters() : bench_.removable(), {}, onDraft);
    else if (aimsAtDamage || bench_.monsters().empty() || random_.chance(10))
        addTowers(draft, onDraft);
    else
        addMonsters(draft, onDraft);
}

BitGrid Experiments::openCells(const Draft& draft) const {
    // A way round the area may be longer, so a barrier across the area alone is worth trying.
    BitGrid open = walkableCells(draft.level);
    BitGrid outside = open;
    outside -= bench_.area();
    open -= outside;
    for (const Position at : draft.route.path)
        open.insert(at);
    return open;
}

Path Experiments::chooseBarrier(const Draft& draft, const BitGrid& open, const BitGrid& cuttable) {
    const Path& path = draft.route.path;
    std::vector<int> steps;
    for (int step = 1; step < std::ssize(path); ++step) {
        if (cuttable.contains(path[step]))
            steps.push_back(step);
    }
    if (steps.empty())
        return {};
    const int middle = random_.pick(steps);
    const int reach = random_.between(1, std::clamp(static_cast<int>(path.size()) / 8, 2, 12));
    Path barrier = narrowestBarrier({path, middle, reach}, bench_.terrain().ways(), open, cuttable);
    if (!crossingOf(path, barrier)) {
        forEachRowInRange(open.size(), path[middle], 1, [&](int row, int left, int right) {
            for (Position at{row, left}; at.column <= right; ++at.column) {
                if (cuttable.contains(at))
                    barrier.push_back(at);
            }
        });
    }
    return barrier;
}

/// The weakest that is strong enough. If that is too strong, or there is none, it is the strongest that is
/// not.
Symbol Experiments::monsterWith(std::int64_t leastFight, std::int64_t mostFight) const {
    Symbol chosen = legend_.floor();
    for (const Symbol kind : bench_.monsters()) {
        if (legend_[kind].fight <= mostFight &&
            legend_[chosen].fight < std::min<std::int64_t>(leastFight, legend_[kind].fight))
            chosen = kind;
    }
    return chosen;
}

void Experiments::addMonsters(Draft draft, const OnDraft& onDraft) {
    const Range wanted = *bench_.targets().seconds;
    BitGrid cuttable = bench_.editable();
    cuttable -= nearEnds_;
    const int strongest = legend_[bench_.monsters().back()].fight;
    cuttable -= SymbolSet(symbolsWhere(legend_.pieces(), [=](const Piece& piece) {
                    return piece.tower || piece.fight >= strongest;
                })).cellsIn(draft.level.cells);
    Path barrier = chooseBarrier(draft, openCells(draft), cuttable);

    // The hero may pass a monster twice, or take a step round another, so some try less than is lacking.
    const std::int64_t lack = wanted.least - draft.route.score.seconds;
    const std::int64_t rise = random_.chance(80) ? lack : (lack + 1) / 2;
    const std::int64_t room = wanted.most - draft.route.score.seconds + (random_.chance(80) ? 0 : strongest);
    while (draft.isSolved() && draft.route.score.seconds < wanted.least && !bench_.isSpent()) {
        const std::optional<Position> at = crossingOf(draft.route.path, barrier);
        if (!at)
            return;
        std::erase(barrier, *at);
        const int fight = draft.level.pieceAt(*at).fight;
        if (const Symbol kind = monsterWith(fight + rise, fight + room); legend_[kind].fight > fight) {
            bench_.put(kind, *at, draft);
            bench_.solve(draft);
            onDraft(draft);
        }
    }
}

Symbol Experiments::chooseTower(const Draft& draft) {
    const std::optional<Range>& wanted = bench_.targets().damage;
    std::string fitting = bench_.towers();
    std::erase_if(fitting, [&](Symbol kind) {
        const bool isPaid = draft.level.rules.damage == DamageRule::OncePerKind && wanted &&
                            !piecesAlong(draft.route.path, {kind}, draft.level).empty();
        return isPaid || (wanted && draft.route.score.damage + legend_[kind].tower->damage > wanted->most);
    });
    return random_.pick(fitting.empty() || random_.chance(10) ? bench_.towers() : fitting);
}

std::optional<Position> Experiments::placeFor(Symbol kind, Position crossing, const Path& barrier,
                                              const Draft& draft) {
    constexpr int farthest = 6;
    const Level& level = draft.level;
    const Piece& piece = legend_[kind];
    const auto covers = [&](Position from, Position cell) {
        return reaches(level, from, *piece.tower, facingOf(*piece.tower), cell);
    };
    const auto isWall = [&](Position at) { return !level.isWalkable(at); };

    // The best place covers most of the barrier. A tower that blocks looks better against a wall.
    std::vector<std::pair<int, Position>> places;
    forEachRowInRange(
        level.size(), crossing, std::min(piece.tower->range, farthest), [&](int row, int left, int right) {
            for (Position at{row, left}; at.column <= right; ++at.column) {
                const bool coversEnd = margin_ > 0 && (covers(at, draft.route.path.front()) ||
                                                       covers(at, draft.route.path.back()));
                if (!bench_.editable().contains(at) || level.cells[at] != legend_.floor() ||
                    (piece.wall && at == crossing) || coversEnd || !covers(at, crossing))
                    continue;
                const auto covered =
                    std::ranges::count_if(barrier, [&](Position cell) { return covers(at, cell); });
                const auto walls =
                    std::ranges::count_if(fourWays, [&](Position way) { return isWall(at + way); });
                places.emplace_back(16 * covered + 3 * walls + random_.between(0, 3), at);
            }
        });
    std::ranges::sort(places, std::greater());
    const BitGrid walkable = walkableCells(level);
    std::optional<Position> best;
    std::int64_t fewestLost = std::numeric_limits<std::int64_t>::max();
    for (const auto& [merit, at] : places) {
        const auto lost =
            piece.wall ? cellsCutOff(at, crossing, walkable, bench_.editable(), bench_.stop()) : 0;
        if (lost && *lost < fewestLost) {
            best = at;
            fewestLost = *lost;
        }
        if (fewestLost == 0)
            break;
    }
    return best;
}

void Experiments::addTowers(Draft draft, const OnDraft& onDraft) {
    if (bench_.towers().empty())
        return;
    const Symbol kind = chooseTower(draft);
    const Tower& tower = *legend_[kind].tower;
    BitGrid open = openCells(draft);
    // The kind's other towers close part of any barrier already.
    open -= coverOfKind(draft.level, std::countr_zero(legend_.kindBit(kind)), bench_.stop());
    for (const Position at : draft.route.path)
        open.insert(at);
    BitGrid cuttable = tower.range == 0 ? bench_.editable() : open;
    BitGrid outOfRange = cuttable;
    BitGrid inRange = bench_.editable();
    inRange.dilate(std::min(tower.range, 2), bench_.stop());
    outOfRange -= inRange;
    cuttable -= outOfRange;
    cuttable -= nearEnds_;

    Path barrier = chooseBarrier(draft, open, cuttable);
    const std::int64_t before = draft.route.score.damage;
    while (draft.isSolved() && draft.gap > 0 && !bench_.isSpent() &&
           draft.route.score.damage < before + tower.damage) {
        const std::optional<Position> crossing = crossingOf(draft.route.path, barrier);
        const std::optional<Position> at =
            crossing ? placeFor(kind, *crossing, barrier, draft) : std::nullopt;
        if (!at)
            return;
        std::erase_if(barrier,
                      [&](Position cell) { return reaches(draft.level, *at, tower, facingOf(tower), cell); });
        bench_.put(kind, *at, draft);
        bench_.solve(draft);
        onDraft(draft);
    }
}

Path Experiments::piecesAlong(const Path& path, const std::string& kinds, const Level& level) const {
    Mask towers = 0;
    for (const Symbol kind : kinds)
        towers |= legend_.kindBit(kind);
    Path pieces;
    const auto add = [&](Position at) {
        if (bench_.editable().contains(at) && kinds.find(level.cells[at]) != std::string::npos)
            pieces.push_back(at);
    };
    for (std::size_t step = 1; step < path.size(); ++step) {
        throwIfCancelled(bench_.stop());
        add(path[step]);
        forEachTowerReaching(level, path[step], towers, add);
    }
    std::ranges::sort(pieces);
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
    return pieces;
}

/// The route as it is, or as it would be with some or all of those pieces gone.
Path Experiments::guideWithout(const std::string& kinds, Draft draft) {
    const int percent = draft.isSolved() ? random_.pick(std::array{0, 0, 30, 60, 100}) : 100;
    if (percent == 0)
        return draft.route.path;
    SymbolSet(kinds).cellsIn(draft.level.cells).forEach([&](Position at) {
        if (bench_.editable().contains(at) && random_.chance(percent))
            draft.level.cells[at] = legend_.floor();
    });
    bench_.solve(draft);
    return draft.route.path;
}

void Experiments::clearWay(Draft draft, const std::string& kinds, std::optional<Symbol> replacement,
                           const OnDraft& onDraft) {
    const Path guide = guideWithout(kinds, draft);
    std::vector<std::pair<int, Position>> pieces;
    for (const Position at : piecesAlong(guide, kinds, draft.level))
        pieces.emplace_back(draft.level.pieceAt(at).fight + random_.between(0, 6), at);
    std::ranges::sort(pieces, std::greater());

    const std::int64_t before = draft.gap;
    const std::optional<Range>& wanted = bench_.targets().seconds;
    for (int made = 0; const auto& [priority, at] : pieces) {
        const Piece& piece = draft.level.pieceAt(at);
        Symbol weaker = legend_.floor();
        // A monster that the hero fights keeps as much strength as the target has room for.
        if (wanted && !piece.tower && std::ranges::count(draft.route.path, at) > 0 &&
            draft.route.score.seconds > wanted->most) {
            const std::int64_t fight = piece.fight - (draft.route.score.seconds - wanted->most);
            weaker = monsterWith(fight, fight);
        }
        bench_.put(replacement.value_or(weaker), at, draft);
        bench_.solve(draft);
        onDraft(draft);
        if (draft.gap == 0 || bench_.isSpent() || (++made >= longestExperiment && draft.gap < before))
            return;
    }
}

void Experiments::changeTowers(const Draft& draft, bool replaces, const OnDraft& onDraft) {
    std::string kinds = bench_.removable();
    std::erase_if(kinds, [&](Symbol kind) { return !legend_[kind].tower; });
    const Path met = piecesAlong(draft.route.path, kinds, draft.level);
    // A kind that hurts only once goes on hurting until all of it is out of the way.
    const Symbol kind = met.empty() ? '\0' : draft.level.cells[random_.pick(met)];
    if (kind == '\0' ||
        (!replaces && random_.chance(draft.level.rules.damage == DamageRule::OncePerKind ? 15 : 60)))
        return clearWay(draft, random_.chance(80) ? kinds : bench_.removable(), {}, onDraft);
    std::string others = bench_.towers();
    std::erase_if(
        others, [&](Symbol other) { return other == kind || (legend_[other].wall && !legend_[kind].wall); });
    clearWay(draft, {kind}, replaces && !others.empty() ? std::optional(random_.pick(others)) : std::nullopt,
             onDraft);
}

} // namespace dunzou
