#include "solver/judge/shrink.h"

#include "solver/judge/furnishing.h"
#include "solver/judge/legality.h"
#include "solver/rules/traits.h"
#include "solver/rules/transform.h"

#include <algorithm>
#include <set>

namespace dunzou {
namespace {

/// Takes rows or columns out of every floor. An end among them moves to the nearest that is left.
template <int Position::* axis, int Size::* side>
Level withoutLines(const Level& map, int first, int count) {
    const Size old = map.size();
    Size floor = old.ofFloor();
    floor.*side -= count;
    const Size size = floor.stacked(old.floors);
    Level result = withCells(map, Grid<Symbol>(size));
    for (std::optional<Position>* end : {&result.start, &result.goal}) {
        if (!*end)
            continue;
        Position at = old.onItsFloor(**end);
        at.*axis = std::min(at.*axis < first ? at.*axis : std::max(at.*axis - count, first), floor.*side - 1);
        *end = size.originOf(old.floorOf(**end)) + at;
    }
    for (const Position at : Positions(size)) {
        Position from = size.onItsFloor(at);
        from.*axis += from.*axis < first ? 0 : count;
        result.cells[at] = map.cells[old.originOf(size.floorOf(at)) + from];
    }
    return result;
}

constexpr auto withoutRows = withoutLines<&Position::row, &Size::rows>;
constexpr auto withoutColumns = withoutLines<&Position::column, &Size::columns>;

/// An end on a removed floor moves to the nearest that is left.
Level withoutFloors(const Level& map, int first, int count) {
    const Size old = map.size();
    std::vector<int> kept;
    for (int floor = 0; floor < old.floors; ++floor) {
        if (floor < first || floor >= first + count)
            kept.push_back(floor);
    }
    Level result = withFloors(map, kept);
    for (const auto end : {&Level::start, &Level::goal}) {
        if (map.*end && !(result.*end))
            result.*end = result.size().originOf(std::min(first, result.size().floors - 1)) +
                          old.onItsFloor(*(map.*end));
    }
    return result;
}

/// The rows are those of one floor.
Size sidesOf(const LevelPointer& map) {
    return {map->size().rowsPerFloor(), map->size().columns, map->size().floors};
}

Level withoutRowsAndColumns(const Level& map, int first, int count) {
    return withoutColumns(withoutRows(map, first, count), first, count);
}

class Shrinker {
public:
    Shrinker(Cases failing, const Problem& problem, const std::function<bool(const Cases&)>& stillFails,
             const std::function<bool()>& isOutOfTime)
        : cases_(std::move(failing)), problem_(problem), cast_(problem), stillFails_(stillFails),
          isOutOfTime_(isOutOfTime) {}

    Cases run() && {
        for (improved_ = true; std::exchange(improved_, false);) {
            dropCases();
            for (std::size_t index = 0; index < cases_.size(); ++index) {
                dropLines(index, &Size::floors, withoutFloors);
                halve(index);
                if (!problem_.isSquare()) {
                    halveSide(index, &Size::rows, withoutRows);
                    halveSide(index, &Size::columns, withoutColumns);
                }
                dropLines(index, &Size::rows, problem_.isSquare() ? withoutRowsAndColumns : withoutRows);
                if (!problem_.isSquare())
                    dropLines(index, &Size::columns, withoutColumns);
            }
            for (std::size_t index = 0; index < cases_.size(); ++index) {
                simplifyCells(index);
                lowerGauge(index);
            }
        }
        return std::move(cases_);
    }

private:
    bool tryCases(Cases candidate) {
        if (isOutOfTime_() ||
            !tried_.insert(std::hash<std::string>()(writeMaps(candidate, &problem_))).second ||
            !stillFails_(candidate))
            return false;
        cases_ = std::move(candidate);
        improved_ = true;
        return true;
    }

    bool tryMap(std::size_t index, Level map) {
        if (isOutOfTime_() || !mendSymbols(map, problem_))
            return false;
        // A failure may hang on how near the time limit is to the answer, so the limit moves with it.
        if (const auto slack = furnishing::slackOf(*cases_[index], problem_);
            slack && std::abs(*slack) <= 1) {
            Level refitted = map;
            furnishing::setSlack(refitted, problem_, *slack);
            if (refitted != map && refitted.cells != cases_[index]->cells &&
                tryAsItIs(index, std::move(refitted)))
                return true;
        }
        return tryAsItIs(index, std::move(map));
    }

    bool tryAsItIs(std::size_t index, Level map) {
        if (!makeLegal(map, problem_) || map == *cases_[index])
            return false;
        Cases candidate = cases_;
        candidate[index] = std::make_shared<const Level>(std::move(map));
        return tryCases(std::move(candidate));
    }

    /// Both sides at once, since a search that blows up does so soonest on a square.
    void halve(std::size_t index) {
        for (Size size = sidesOf(cases_[index]); std::min(size.rows, size.columns) > 8;
             size = sidesOf(cases_[index])) {
            const auto keeping = [&](int percent) {
                const int rows = size.rows * percent / 100;
                const int columns = size.columns * percent / 100;
                return tryMap(index, withoutColumns(withoutRows(*cases_[index], rows - 1, size.rows - rows),
                                                    columns - 1, size.columns - columns));
            };
            if (!keeping(50) && !keeping(75))
                return;
        }
    }

    /// Finds the shortest length of one side by bisection, which takes a slow program only a few runs. A cut
    /// may
    /// close the route, so the map is also tried with a way cleared.
    void halveSide(std::size_t index, int Size::* side, Level (*without)(const Level&, int, int)) {
        for (int tooShort = 0; sidesOf(cases_[index]).*side - tooShort > 1 && !isOutOfTime_();) {
            const int length = sidesOf(cases_[index]).*side;
            const int kept = (tooShort + length) / 2;
            Level cut = without(*cases_[index], kept - 1, length - kept);
            if (tryMap(index, cut))
                continue;
            if (mendSymbols(cut, problem_))
                furnishing::clearWay(cut, problem_, cast_);
            if (!tryMap(index, std::move(cut)))
                tooShort = kept;
        }
    }

    void lowerGauge(std::size_t index) {
        if (std::ranges::count(problem_.ownFields(), problem_.gaugeField) == 0)
            return;
        for (int drop = cases_[index]->rules.gauge; drop > 0; drop /= 2) {
            Level map = *cases_[index];
            problem_.setField(problem_.gaugeField, std::max(map.rules.gauge - drop, 0), map);
            tryMap(index, std::move(map));
        }
    }

    /// Offers `tryDrop(first, count)` runs of the `length()` items, halving their length down to one.
    template <class Length, class TryDrop>
    void dropRuns(int longestRun, Length length, TryDrop tryDrop) {
        for (int count = longestRun; count > 0; count = count == 1 ? 0 : (count + 1) / 2) {
            for (int first = 0; first < length() && !isOutOfTime_();) {
                if (!tryDrop(first, std::min(count, length() - first)))
                    first += count;
            }
        }
    }

    void dropCases() {
        const auto length = [this] { return static_cast<int>(cases_.size()); };
        dropRuns(length() - 1, length, [&](int first, int count) {
            Cases candidate = cases_;
            candidate.erase(candidate.begin() + first, candidate.begin() + first + count);
            return std::ssize(candidate) >= problem_.ranges.at("cases").least &&
                   tryCases(std::move(candidate));
        });
    }

    void dropLines(std::size_t index, int Size::* side, Level (*without)(const Level&, int, int)) {
        const auto length = [&] { return sidesOf(cases_[index]).*side; };
        dropRuns(length() - 1, length, [&](int first, int count) {
            return count < length() && tryMap(index, without(*cases_[index], first, count));
        });
    }

    [[nodiscard]] std::vector<Position> pieces(std::size_t index) const {
        std::vector<Position> places;
        for (const Position at : cases_[index]->cells.positions()) {
            if (cases_[index]->cells[at] != cast_.floor)
                places.push_back(at);
        }
        return places;
    }

    /// The first of the pieces that only take time, for one of those; and for any other, the obstacle.
    [[nodiscard]] Symbol plainerThan(Symbol symbol) const {
        const auto onlyTakesTime = [this](Symbol each) {
            const Piece& piece = problem_.legend()[each];
            return actAlike(piece, {.cost = piece.cost, .fight = piece.fight});
        };
        const auto first = std::ranges::find_if(cast_.common, onlyTakesTime);
        return onlyTakesTime(symbol) && first != cast_.common.end() ? *first : cast_.obstacle;
    }

    void simplifyCells(std::size_t index) {
        std::vector<Position> places = pieces(index);
        const auto length = [&] { return static_cast<int>(places.size()); };
        dropRuns(length(), length, [&](int first, int count) {
            Level map = *cases_[index];
            for (const Position at : std::span(places).subspan(first, count))
                map.cells[at] = cast_.floor;
            const bool cleared = tryMap(index, std::move(map));
            if (cleared)
                places = pieces(index);
            return cleared;
        });
        for (std::size_t i = 0; i < places.size() && !isOutOfTime_(); ++i) {
            Level map = *cases_[index];
            map.cells[places[i]] = plainerThan(map.cells[places[i]]);
            tryMap(index, std::move(map));
        }
    }

    Cases cases_;
    const Problem& problem_;
    Cast cast_;
    const std::function<bool(const Cases&)>& stillFails_;
    const std::function<bool()>& isOutOfTime_;
    std::set<std::size_t> tried_; ///< Hashes: dropping one of two equal rows gives the same input.
    bool improved_ = false;
};

} // namespace

Cases shrink(Cases failing, const Problem& problem, const std::function<bool(const Cases&)>& stillFails,
             const std::function<bool()>& isOutOfTime) {
    return Shrinker(std::move(failing), problem, stillFails, isOutOfTime).run();
}

} // namespace dunzou
