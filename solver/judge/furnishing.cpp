#include "solver/judge/furnishing.h"

#include "solver/analysis/what_if.h"
#include "solver/judge/layouts.h"
#include "solver/rules/mechanics/tower_range.h"
#include "solver/rules/transform.h"

#include <algorithm>

namespace dunzou::furnishing {
namespace {

using From = Problem::End::From;

bool hasRoute(const Level& map) {
    return solve(map).status == Status::Solved;
}

Solution solveWithoutLimit(Level map) {
    map.rules.timeLimit.reset();
    return solve(map);
}

/// The map inside its frame as floor and wall alone, with one start and its goals.
struct Sketch {
    Sketch(const Level& map, const Problem& problem, const Cast& cast) {
        const int margin = problem.frame ? 1 : 0;
        origin = {margin, margin};
        const Size size{std::max(map.size().rows - 2 * margin, 1),
                        std::max(map.size().columns - 2 * margin, 1), map.size().floors};
        const auto inside = [&](Position at) {
            return Position{std::clamp(at.row - margin, 0, size.rows - 1),
                            std::clamp(at.column - margin, 0, size.columns - 1)};
        };
        level = Level::blank(size);
        level.borderIsGoal = map.borderIsGoal;
        level.rules.moves = map.rules.moves;
        if (!std::ranges::all_of(level.rules.moves, &Move::drain))
            std::erase_if(level.rules.moves, [](const Move& move) { return move.drain; });
        level.rules.gauge = maxGauge;
        for (const Position at : map.cells.positions()) {
            const Piece& piece = map.pieceAt(at);
            if (at == map.start || (piece.start && !level.start))
                level.start = inside(at);
            if (at == map.goal || (piece.goal && !level.goal))
                level.goal = inside(at);
            if (piece.collect)
                things.push_back(inside(at));
            const bool hinders = piece.wall || piece.door || piece.gate || !piece.open.empty() ||
                                 piece.portal == Portal::Forced || piece.fire ||
                                 (map.cells[at] == cast.obstacle && cast.obstacle != cast.floor);
            if (hinders && !isEnd(map, at) && !isInFrame(problem, map.size(), at))
                level.cells[at - origin] = layout::wall;
        }
    }

    [[nodiscard]] bool hasEnds() const { return level.start && (level.goal || level.borderIsGoal); }

    Position origin;
    Level level;
    Path things; ///< To collect.
};

/// Finds a route by the map's own moves as if whatever hinders the hero could be passed, and clears it. With
/// `sparesPieces` it clears little; without, the route is the quickest.
void clearRoute(Level& map, const Cast& cast, bool sparesPieces) {
    constexpr int dear = 9;
    const auto hinders = [](const Piece& piece) {
        return !piece.start && !piece.goal &&
               (piece.wall || piece.door || piece.gate || !piece.open.empty() || piece.slide || piece.exits ||
                piece.portal == Portal::Forced);
    };
    Legend::Pieces pieces = map.legend.pieces();
    for (auto& [symbol, piece] : pieces)
        piece =
            hinders(piece)
                ? Piece{.cost = sparesPieces ? dear : 1}
                : Piece{
                      .start = piece.start, .goal = piece.goal, .lift = piece.lift, .collect = piece.collect};
    Level plan = map;
    plan.legend = Legend(std::move(pieces));
    plan.rules = {.gauge = map.rules.gauge, .moves = map.rules.moves, .turns = map.rules.turns};
    for (Move& move : plan.rules.moves) {
        move.cost = sparesPieces ? 1 : move.cost;
        move.run = sparesPieces ? 1 : move.run;
    }
    const Route route = solve(plan).route;
    const std::vector<Way> ways = waysOf(map.rules.moves, map.size());
    const auto clear = [&](Position at) {
        map.cells[at] = hinders(map.pieceAt(at)) ? cast.floor : map.cells[at];
    };
    std::ranges::for_each(route.path, clear);
    for (std::size_t i = 0; i < route.actions.size(); ++i) {
        if (route.actions[i].followsWay() && ways[route.actions[i].way].needsOpenCorners()) {
            clear({route.path[i].row, route.path[i + 1].column});
            clear({route.path[i + 1].row, route.path[i].column});
        }
    }
}

/// Takes away the deadly towers that reach the route which there would be without them.
void blindWatchers(Level& map) {
    const auto isDeadly = [](const Piece& piece) { return piece.tower && piece.tower->deadly; };
    const Path watchers = cellsWithAny(symbolsWhere(map.legend.pieces(), isDeadly), map, {});
    Level unwatched = map;
    for (const Position at : watchers)
        blind(unwatched, at);
    BitGrid route(map.size());
    for (const Position at : watchers.empty() ? Path() : solve(unwatched).route.path)
        route.insert(at);
    for (const Position at : watchers) {
        if (std::ranges::any_of(cellsCovered(map, at, *map.pieceAt(at).tower),
                                [&](Position cell) { return route.contains(cell); }))
            blind(map, at);
    }
}

class Sprinkler {
public:
    Sprinkler(Level& map, const Problem& problem, const Cast& cast, Random& random, Plenty plenty)
        : map_(map), problem_(problem), cast_(cast), random_(random), plenty_(plenty),
          area_(static_cast<int>(map.size().area())) {}

    void addEnd(bool isStart) {
        std::optional<Position>& at = isStart ? map_.start : map_.goal;
        if ((isStart ? problem_.start : problem_.goal).from != From::Pieces)
            return;
        const std::string symbols = problem_.endSymbols(isStart);
        map_.cells[*std::exchange(at, std::nullopt)] = random_.pick(symbols);
    }

    void addKeys() {
        std::string keys = symbolsWith(&Piece::key);
        const int most =
            std::min({static_cast<int>(keys.size()), 1 + area_ / 10, affordableDoublings(map_.size())});
        for (int left = howMany(most, !keys.empty()); left > 0; --left) {
            const int chosen = random_.between(0, static_cast<int>(keys.size()) - 1);
            put(keys[chosen], plenty_ == Plenty::All || random_.chance(90) ? 1 : random_.between(0, 2));
            if (!symbolsWith(&Piece::dropsKeys).empty())
                put(keys[chosen], random_.between(0, area_ / 10));
            for (const Symbol door :
                 symbolsWith([&](const Piece& piece) { return piece.door == keys[chosen]; }))
                put(door, random_.between(1, 1 + area_ / (8 * most)));
            keys.erase(chosen, 1);
        }
    }

    void addFire() {
        for (const Symbol fire : symbolsWith(&Piece::fire))
            put(fire, random_.chance(10) ? 0 : random_.between(1, std::min(2 + area_ / 100, 12)));
    }

    void addPortals() {
        const std::string portals =
            symbolsWith([](const Piece& piece) { return piece.portal != Portal::None; });
        const int most = std::min(static_cast<int>(portals.size()), 1 + area_ / 16);
        const int first = portals.empty() ? 0 : random_.between(0, static_cast<int>(portals.size()) - 1);
        for (int left = howMany(most, !portals.empty()); left > 0; --left) {
            const Symbol portal = portals[(first + left) % portals.size()];
            put(portal,
                map_.legend[portal].portal == Portal::Forced ? 2 : random_.between(1, 3 + area_ / 2000));
        }
    }

    void addCollectables() {
        const std::string symbols = symbolsWith(&Piece::collect);
        for (int left =
                 howMany(std::clamp(area_ / 6, 1, affordableDoublings(map_.size())), !symbols.empty()) - 1;
             left > 0; --left)
            put(random_.pick(symbols), 1);
    }

    /// Where a range is open, a few more than the least.
    void meetCounts() {
        for (const auto& [symbol, range] : problem_.counts) {
            const std::int64_t present = std::ranges::count(map_.cells.values(), symbol);
            const std::int64_t wanted =
                std::max(range.least, present) +
                (range.least == range.most || plenty_ == Plenty::None ? 0 : random_.between(0, 2));
            put(symbol, static_cast<int>(std::min<std::int64_t>(wanted - present, area_)));
        }
    }

private:
    int howMany(int most, bool hasAny) {
        return !hasAny ? 0 : plenty_ == Plenty::All ? most : random_.between(1, most);
    }

    template <class Test>
    [[nodiscard]] std::string symbolsWith(Test test) const {
        return symbolsWhere(map_.legend.pieces(), test);
    }

    /// On cells that hold nothing rare yet, and never more than the problem allows.
    void put(Symbol symbol, int count) {
        if (const auto range = problem_.counts.find(symbol); range != problem_.counts.end())
            count = static_cast<int>(std::min<std::int64_t>(
                count, range->second.most - std::ranges::count(map_.cells.values(), symbol)));
        for (int tries = 20 * count; count > 0 && tries > 0; --tries) {
            const Position at = random_.position(map_.size());
            const Symbol there = map_.cells[at];
            const bool isFree = there == cast_.floor || cast_.common.find(there) != std::string::npos ||
                                (there == cast_.obstacle && tries % 4 == 0);
            if (isFree && !isEnd(map_, at) && !isInFrame(problem_, map_.size(), at)) {
                map_.cells[at] = symbol;
                --count;
            }
        }
    }

    Level& map_;
    const Problem& problem_;
    const Cast& cast_;
    Random& random_;
    Plenty plenty_;
    int area_;
};

} // namespace

bool isEnd(const Level& map, Position at) {
    return at == map.start || at == map.goal || map.pieceAt(at).start || map.pieceAt(at).goal ||
           map.pieceAt(at).collect;
}

int affordableDoublings(Size size) {
    return std::clamp(static_cast<int>(std::bit_width(500'000 / size.area())) - 1, 1, 12);
}

void clearWay(Level& map, const Problem& problem, const Cast& cast) {
    Sketch sketch(map, problem, cast);
    const auto clear = [&] {
        for (const Position at : sketch.hasEnds() ? fewestCellsToClear(Terrain(sketch.level)) : Path()) {
            map.cells[at + sketch.origin] = cast.floor;
            sketch.level.cells[at] = layout::floor;
        }
    };
    clear();
    sketch.level.borderIsGoal = false;
    for (const Position thing : sketch.things) {
        sketch.level.goal = thing;
        clear();
    }
}

void addRarePieces(Level& map, const Problem& problem, const Cast& cast, Random& random, Plenty plenty) {
    Sprinkler sprinkler(map, problem, cast, random, plenty);
    sprinkler.addEnd(true);
    sprinkler.addEnd(false);
    if (plenty != Plenty::None) {
        sprinkler.addKeys();
        sprinkler.addFire();
        sprinkler.addPortals();
        sprinkler.addCollectables();
    }
    sprinkler.meetCounts();
}

void lockRoute(Level& map, const Cast& cast) {
    Level plain = map;
    plain.rules = {.gauge = map.rules.gauge, .moves = map.rules.moves, .turns = map.rules.turns};
    const Path path = solve(plain).route.path;
    const std::string keys = symbolsWhere(map.legend.pieces(), &Piece::key);
    const std::size_t stride = std::max<std::size_t>(path.size() / (2 * keys.size() + 1), 1);
    for (std::size_t i = 0; i < keys.size() && (2 * i + 2) * stride + 1 < path.size(); ++i) {
        const std::string doors =
            symbolsWhere(map.legend.pieces(), [&](const Piece& piece) { return piece.door == keys[i]; });
        map.cells[path[(2 * i + 1) * stride]] = keys[i];
        map.cells[path[(2 * i + 2) * stride]] = doors.empty() ? cast.floor : doors.front();
    }
}

void drainRoute(Level& map, const Cast& cast) {
    const std::string drains = symbolsWhere(map.legend.pieces(), [](const Piece& piece) {
        return piece.drain && !piece.refill && !piece.start && !piece.goal;
    });
    const int first = std::max((map.size().rows + map.size().columns - 1 - map.rules.gauge) / 2, 1);
    for (const Position at : map.cells.positions()) {
        if (const int depth = at.row + at.column - first;
            depth >= 0 && depth < map.rules.gauge && !isEnd(map, at))
            map.cells[at] = drains.empty() ? cast.floor : drains.front();
    }
}

std::string symbolsThatAddStates(const Problem& problem) {
    const Piece& floor = problem.legend()[problem.legend().floor()];
    return symbolsWhere(problem.legend().pieces(), [&](const Piece& piece) {
        return piece.key || piece.isSwitch || piece.collect || (piece.tower && piece.tower->hurts()) ||
               (piece.drain && !floor.drain) || (piece.refill && !floor.refill) || !piece.open.empty();
    });
}

void addMostStates(Level& map, const Problem& problem, const Cast& cast) {
    std::string pieces;
    int doublings = affordableDoublings(map.size());
    for (const Symbol symbol : symbolsThatAddStates(problem)) {
        const Piece& piece = map.legend[symbol];
        const auto range = problem.counts.find(symbol);
        const bool doubles = piece.key || piece.isSwitch || piece.collect || piece.tower || piece.once;
        const std::int64_t wanted = piece.collect ? doublings
                                    : doubles     ? std::min(doublings, 1)
                                                  : 4 + std::min(map.rules.gauge, 100);
        const std::int64_t count =
            range == problem.counts.end()
                ? wanted
                : std::min<std::int64_t>(wanted,
                                         range->second.most - std::ranges::count(map.cells.values(), symbol));
        pieces.append(count, symbol);
        doublings -= doubles ? static_cast<int>(count) : 0;
    }
    const Position start = map.start.value_or(Position());
    Path places;
    for (const Position at : map.cells.positions()) {
        if (at.row % 2 == 1 && at.column % 2 == 1 && map.cells[at] == cast.floor && !isEnd(map, at) &&
            distance(at, start) < 40)
            places.push_back(at);
    }
    std::ranges::stable_sort(places, {}, [=](Position at) { return distance(at, start); });
    for (std::size_t i = 0; i < std::min(pieces.size(), places.size()); ++i)
        map.cells[places[i]] = pieces[i];
}

void chooseFields(Level& map, const Problem& problem, Random& random) {
    constexpr std::int64_t widestDraw = 1'000'000'000;
    const auto within = [&](Range range, std::int64_t width) {
        return range.least + random.between(0, static_cast<int>(std::min(range.most - range.least, width)));
    };
    if (problem.hasField(FieldRole::Facing))
        map.facing = random.pick(directionLetters);
    if (problem.hasField(FieldRole::GoalFacing))
        map.goalFacing = random.pick(directionLetters);
    const std::vector<std::string> fields = problem.ownFields();
    for (const std::string& field : fields) {
        const std::int64_t width = field != problem.gaugeField ? widestDraw : random.chance(70) ? 3 : 30;
        problem.setField(field, within(problem.ranges.at(field), width), map);
    }
    if (std::ranges::count(fields, problem.limitField) == 0 || random.chance(30))
        return;
    const Range range = problem.ranges.at(problem.limitField);
    const std::int64_t best = solveWithoutLimit(map).route.score.seconds;
    problem.setField(problem.limitField, std::clamp(best + random.between(-1, 2), range.least, range.most),
                     map);
}

void setFieldsToExtreme(Level& map, const Problem& problem, std::int64_t Range::* end) {
    for (const std::string& field : problem.ownFields()) {
        if (field == problem.gaugeField || field == problem.limitField)
            problem.setField(field, problem.ranges.at(field).*end, map);
    }
}

std::optional<std::int64_t> slackOf(const Level& map, const Problem& problem) {
    if (std::ranges::count(problem.ownFields(), problem.limitField) == 0)
        return std::nullopt;
    const Solution best = solveWithoutLimit(map);
    if (best.status != Status::Solved)
        return std::nullopt;
    return map.rules.timeLimit->mostSeconds() - best.route.score.seconds;
}

void setSlack(Level& map, const Problem& problem, std::int64_t slack) {
    if (const auto now = slackOf(map, problem)) {
        const auto [least, most] = problem.ranges.at(problem.limitField);
        problem.setField(problem.limitField,
                         std::clamp(map.rules.timeLimit->seconds + slack - *now, least, most), map);
    }
}

bool ensureRoute(Level& map, const Problem& problem, const Cast& cast) {
    const auto putOutFire = [&] {
        std::ranges::replace_if(
            map.cells.values(), [&](Symbol symbol) { return map.legend[symbol].fire; }, cast.floor);
    };
    const auto layRefills = [&] {
        const std::string refills =
            symbolsWhere(map.legend.pieces(), [](const Piece& piece) { return piece.refill && !piece.wall; });
        const Sketch sketch(map, problem, cast);
        const Path path = refills.empty() ? Path() : solve(sketch.level).route.path;
        const auto stride = static_cast<std::size_t>(std::max(map.rules.gauge, 1));
        for (std::size_t step = stride; step < path.size(); step += stride) {
            if (!isEnd(map, path[step] + sketch.origin))
                map.cells[path[step] + sketch.origin] = refills.front();
        }
    };
    std::vector<std::function<void()>> remedies{[] {},
                                                [&] { clearWay(map, problem, cast); },
                                                [&] { setFieldsToExtreme(map, problem, &Range::most); },
                                                layRefills,
                                                putOutFire,
                                                [&] { blindWatchers(map); }};
    if (!cast.movesPlainly)
        remedies.insert(remedies.end(),
                        {[&] { clearRoute(map, cast, true); }, [&] { clearRoute(map, cast, false); }});
    return std::ranges::any_of(remedies, [&](const auto& remedy) {
        remedy();
        return mendSymbols(map, problem) && hasRoute(map);
    });
}

bool ensureNoRoute(Level& map, const Problem& problem, const Cast& cast) {
    constexpr int thickestRing = 40;
    for (int radius = 1; radius <= thickestRing; ++radius) {
        if (!mendSymbols(map, problem))
            return false;
        const Solution solution = solve(map);
        const Path& path = solution.route.path;
        if (path.empty())
            return solution.status != Status::Incomplete;
        setFieldsToExtreme(map, problem, &Range::least);
        const Size size = map.size();
        const Position centre = size.onItsFloor(path.front());
        for (int floor = std::max(size.floorOf(path.front()) - 1, 0);
             floor < std::min(size.floorOf(path.front()) + 2, size.floors); ++floor) {
            for (const Position offset : Positions({2 * radius + 1, 2 * radius + 1})) {
                const Position beside = centre + offset - Position{radius, radius};
                const Position at = size.originOf(floor) + beside;
                if (size.ofFloor().contains(beside) && distance(beside, centre) <= radius &&
                    !isEnd(map, at) && !problem.counts.contains(map.cells[at]))
                    map.cells[at] = cast.obstacle;
            }
        }
    }
    return false;
}

} // namespace dunzou::furnishing
