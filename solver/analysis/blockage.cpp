#include "solver/analysis/blockage.h"

#include "solver/analysis/reach.h"
#include "solver/analysis/way_through.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/hero.h"
#include "solver/search/general_search.h"
#include "solver/search/routes.h"

namespace dunzou {
namespace {

class BlockageFinder {
public:
    BlockageFinder(const Terrain& terrain, BitGrid reached, const SearchOptions& options)
        : terrain_(terrain), level_(terrain.level()), reached_(std::move(reached)), options_(options) {}

    [[nodiscard]] std::vector<Blockage> find() const {
        constexpr std::size_t mostBlockages = 4;
        std::vector<Blockage> chain{first()};
        while (chain.size() < mostBlockages && chain.back().cause == Cause::Refusal) {
            const Position lock = *chain.back().at;
            const Piece& piece = level_.pieceAt(lock);
            if (!piece.door && !piece.gate)
                break;
            Blockage next = ofOpener(piece.door ? *piece.door : *piece.gate, lock);
            if (next.cause == Cause::Refusal && std::ranges::count(chain, next.at, &Blockage::at) > 0)
                next.cause = Cause::Beyond;
            chain.push_back(std::move(next));
        }
        return chain;
    }

private:
    using Cause = Blockage::Cause;

    [[nodiscard]] BitGrid cellsWith(const std::string& symbols) const {
        return SymbolSet(symbols).cellsIn(level_.cells, options_.stop);
    }

    template <class Test>
    [[nodiscard]] static std::optional<Position> firstOf(const BitGrid& cells, Test test) {
        std::optional<Position> found;
        cells.forEach([&](Position at) { found = found || !test(at) ? found : at; });
        return found;
    }

    [[nodiscard]] Blockage first() const {
        const auto isMissed = [&](Position at) { return !reached_.contains(at); };
        if (const auto thing = firstOf(cellsWith(terrain_.symbolsWhere(&Piece::collect)), isMissed))
            return onTheWayTo([&](Position at) { return at == *thing; }, thing);
        const auto isGoal = [&](Position at) { return terrain_.isMarkedAsGoal(at); };
        if (const auto goal = firstOf(reached_, [&](Position at) { return terrain_.isGoal(at); }))
            return terrain_.uses(&Piece::collect) ? Blockage{Cause::Together} : Blockage{Cause::Facing, goal};
        return onTheWayTo([&](Position at) { return isGoal(at) && isMissed(at); }, {});
    }

    [[nodiscard]] Blockage ofOpener(Symbol opener, Position lock) const {
        const BitGrid cells = cellsWith({opener});
        if (const auto near = firstOf(cells, [&](Position at) { return reached_.contains(at); }))
            return {Cause::InVain, lock, near};
        const auto any = firstOf(cells, [](Position) { return true; });
        return any ? onTheWayTo([&](Position at) { return cells.contains(at); }, any)
                   : Blockage{Cause::NoOpener, lock};
    }

    /// Requires that no target is reached. `named` is one of them, unless they are goals.
    [[nodiscard]] Blockage onTheWayTo(const std::function<bool(Position)>& isTarget,
                                      std::optional<Position> named) const {
        const Path way = wayThroughWalls(terrain_, reached_, isTarget, Links::Followed, options_.stop);
        if (way.empty())
            return {Cause::Moves, {}, named};
        const auto wall =
            std::find_if(way.begin() + 1, way.end(), [&](Position at) { return !level_.isWalkable(at); });
        Blockage blockage = wall != way.end() ? Blockage{Cause::Wall, *wall} : ofStep(way[0], way[1]);
        blockage.target = named ? std::optional(way.back()) : std::nullopt;
        return blockage;
    }

    /// Tries the step in each state in which the hero comes to `from`, until one lets him choose it.
    [[nodiscard]] Blockage ofStep(Position from, Position to) const {
        Query query = queryOn(terrain_, Objective::Fastest);
        query.traversal = {.stopsAtGoals = false, .keepsRoutes = false};
        GeneralSearch search(terrain_, query, options_);
        search.addStarts();
        while (const Label* label = search.next()) {
            const Hero hero(terrain_, label->state);
            const auto step = label->state.at == from ? hero.stepOnto(to) : std::nullopt;
            if (!step)
                continue;
            const auto obstacle = hero.obstacleTo(*step);
            return obstacle ? Blockage{Cause::Refusal, to, {}, from, label->state.score.seconds, *obstacle}
                            : Blockage{Cause::Diversion, to};
        }
        return {Cause::Diversion, from};
    }

    const Terrain& terrain_;
    const Level& level_;
    BitGrid reached_;
    const SearchOptions& options_;
};

} // namespace

std::vector<Blockage> findBlockages(const Level& level, const SearchOptions& options) {
    Level timed = withClockAlone(level);
    timed.rules.objective = Objective::Fastest;
    timed.rules.startCosts = level.rules.startCosts;
    timed.rules.timeLimit.reset();
    const Terrain terrain(timed, options.stop);
    if (terrain.starts().empty())
        return {};
    if (level.rules.timeLimit) {
        const Solution quickest = solve(terrain, options);
        if (quickest.status == Status::Solved)
            return {{.cause = Blockage::Cause::TimeLimit, .seconds = quickest.route.score.seconds}};
        if (quickest.status == Status::Incomplete)
            return {};
    }
    try {
        auto reached = reachableCells(terrain, options);
        return reached ? BlockageFinder(terrain, std::move(*reached), options).find()
                       : std::vector<Blockage>();
    } catch (const MemoryBoundReached&) {
        return {};
    }
}

} // namespace dunzou
