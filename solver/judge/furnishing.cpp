#include "solver/judge/furnishing.h"

#include "solver/analysis/what_if.h"
#include "solver/judge/layouts.h"
#include "solver/model/transform.h"

#include <algorithm>

namespace dunzou::furnishing {
namespace {

using From = Problem::End::From;

bool hasRoute(const Level& map) {
    return solve(map).status == Status::Solved;
}

bool isEnd(const Level& map, Position at) {
    return at == map.start || at == map.goal || map.pieceAt(at).start || map.pieceAt(at).goal;
}

/// The map inside its frame as floor and wall alone, with one start and its goals.
struct Sketch {
    Sketch(const Level& map, const Problem& problem, const Cast& cast) {
        const int margin = problem.frame ? 1 : 0;
        origin = {margin, margin};
        const Size size{std::max(map.size().rows - 2 * margin, 1),
                        std::max(map.size().columns - 2 * margin, 1)};
        const auto inside = [&](Position at) {
            return Position{std::clamp(at.row - margin, 0, size.rows - 1),
                            std::clamp(at.column - margin, 0, size.columns - 1)};
        };
        level = Level::blank(size);
        level.borderIsGoal = map.borderIsGoal;
        for (const Position at : map.cells.positions()) {
            const Piece& piece = map.pieceAt(at);
            if (at == map.start || (piece.start && !level.start))
                level.start = inside(at);
            if (at == map.goal || (piece.goal && !level.goal))
                level.goal = inside(at);
            const bool hinders = piece.wall || piece.door || piece.portal == Portal::Forced || piece.fire ||
                                 (map.cells[at] == cast.obstacle && cast.obstacle != cast.floor);
            if (hinders && !isEnd(map, at) && !isInFrame(problem, map.size(), at))
                level.cells[at - origin] = layout::wall;
        }
    }

    [[nodiscard]] bool hasEnds() const { return level.start && (level.goal || level.borderIsGoal); }

    Position origin;
    Level level;
};

class Sprinkler {
public:
    Sprinkler(Level& map, const Problem& problem, const Cast& cast, Random& random)
        : map_(map), problem_(problem), cast_(cast), random_(random),
          area_(static_cast<int>(map.size().area())) {}

    void addEnd(bool isStart) {
        std::optional<Position>& at = isStart ? map_.start : map_.goal;
        if ((isStart ? problem_.start : problem_.goal).from != From::Pieces)
            return;
        const std::string symbols = symbolsWith(isStart ? &Piece::start : &Piece::goal);
        map_.cells[*std::exchange(at, std::nullopt)] = random_.pick(symbols);
    }

    void addKeys() {
        std::string keys = symbolsWith(&Piece::key);
        // Each key may double the states, so a large map gets few.
        const int affordable = static_cast<int>(std::bit_width(static_cast<unsigned>(500'000 / area_)));
        const int most =
            std::min({static_cast<int>(keys.size()), 1 + area_ / 10, std::max(affordable - 1, 1)});
        for (int left = keys.empty() ? 0 : random_.between(1, most); left > 0; --left) {
            const int chosen = random_.between(0, static_cast<int>(keys.size()) - 1);
            put(keys[chosen], random_.chance(90) ? 1 : random_.between(0, 2));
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
        for (int left = portals.empty() ? 0 : random_.between(1, most); left > 0; --left) {
            const Symbol portal = portals[(first + left) % portals.size()];
            put(portal,
                map_.legend[portal].portal == Portal::Forced ? 2 : random_.between(1, 3 + area_ / 2000));
        }
    }

    /// Where a range is open, a few more than the least.
    void meetCounts() {
        for (const auto& [symbol, range] : problem_.counts) {
            const std::int64_t present = std::ranges::count(map_.cells.values(), symbol);
            const std::int64_t wanted =
                std::max(range.least, present) + (range.least == range.most ? 0 : random_.between(0, 2));
            put(symbol, static_cast<int>(std::min<std::int64_t>(wanted - present, area_)));
        }
    }

private:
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
    int area_;
};

/// Puts the gauge and the time limit at the end of their ranges that helps the hero, or at the other.
void setFieldsToExtreme(Level& map, const Problem& problem, std::int64_t Range::* end) {
    for (const std::string& field : problem.ownFields()) {
        if (field == problem.gaugeField || field == problem.limitField)
            problem.setField(field, problem.ranges.at(field).*end, map);
    }
}

} // namespace

void clearWay(Level& map, const Problem& problem, const Cast& cast) {
    const Sketch sketch(map, problem, cast);
    if (!sketch.hasEnds())
        return;
    for (const Position at : fewestCellsToClear(Terrain(sketch.level)))
        map.cells[at + sketch.origin] = cast.floor;
}

void addRarePieces(Level& map, const Problem& problem, const Cast& cast, Random& random) {
    Sprinkler sprinkler(map, problem, cast, random);
    sprinkler.addEnd(true);
    sprinkler.addEnd(false);
    sprinkler.addKeys();
    sprinkler.addFire();
    sprinkler.addPortals();
    sprinkler.meetCounts();
}

void chooseFields(Level& map, const Problem& problem, Random& random) {
    constexpr std::int64_t widestDraw = 1'000'000'000;
    const auto within = [&](Range range, std::int64_t width) {
        return range.least + random.between(0, static_cast<int>(std::min(range.most - range.least, width)));
    };
    const std::vector<std::string> fields = problem.ownFields();
    for (const std::string& field : fields) {
        const std::int64_t width = field != problem.gaugeField ? widestDraw : random.chance(70) ? 3 : 30;
        problem.setField(field, within(problem.ranges.at(field), width), map);
    }
    if (std::ranges::count(fields, problem.limitField) == 0 || random.chance(30))
        return;
    const Range range = problem.ranges.at(problem.limitField);
    Level unlimited = map;
    unlimited.rules.timeLimit.reset();
    const std::int64_t best = solve(unlimited).route.score.seconds;
    problem.setField(problem.limitField, std::clamp(best + random.between(-1, 2), range.least, range.most),
                     map);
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
    const std::array<std::function<void()>, 5> remedies{
        [] {}, [&] { clearWay(map, problem, cast); }, [&] { setFieldsToExtreme(map, problem, &Range::most); },
        layRefills, putOutFire};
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
        const Path path = solve(map).route.path;
        if (path.empty())
            return true;
        setFieldsToExtreme(map, problem, &Range::least);
        for (const Position offset : Positions({2 * radius + 1, 2 * radius + 1})) {
            const Position at = path.front() + offset - Position{radius, radius};
            if (map.cells.contains(at) && distance(at, path.front()) <= radius && !isEnd(map, at) &&
                !problem.counts.contains(map.cells[at]))
                map.cells[at] = cast.obstacle;
        }
    }
    return false;
}

} // namespace dunzou::furnishing
