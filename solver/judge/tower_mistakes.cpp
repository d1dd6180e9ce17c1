#include "solver/judge/mistakes.h"
#include "solver/model/legend_tables.h"
#include "solver/text/text.h"

#include <algorithm>
#include <deque>
#include <set>

namespace dunzou {
namespace {

using enum Mistake::Nature;

/// Each of these is one departure from an otherwise right textbook search for the least damage.
enum class Flaw {
    Ring,
    Square,
    WallsStopAttacks,
    StartCharged,
    GoalNotCharged,
    PerTower,
    PerStep,
    PerTowerPerStep,
    OneValuePerCell,
    OneValueOnPush,   ///< A cell is marked when it enters the queue.
    OneValueImproved, ///< A plain queue, which a cell enters again whenever its damage falls.
};

/// Who can hurt on a cell: kinds, or single towers where the flaw counts those.
using Attackers = std::vector<int>;

class FlawedSolver {
public:
    FlawedSolver(const Level& map, Flaw flaw) : map_(map), flaw_(flaw), attackers_(map.size()) {
        for (const Position at : map.cells.positions()) {
            if (map.pieceAt(at).tower)
                addTower(at);
        }
    }

    /// Dijkstra's algorithm over a cell and the attackers paid so far.
    [[nodiscard]] std::optional<int> leastDamage(Ties& ties) const {
        if (flaw_ == Flaw::OneValueImproved)
            return leastDamageByImproving(ties);
        const State start{0, 0, *map_.start, {}};
        std::set<State> queue{flaw_ == Flaw::StartCharged ? entered(start, start.at, 0) : start};
        Grid<std::vector<Attackers>> settled(map_.size());
        Grid<char> wasPushed(map_.size());
        while (!queue.empty()) {
            const State state = std::move(queue.extract(queue.begin()).value());
            if (state.at == map_.goal)
                return state.damage;
            if (isCovered(settled[state.at], state.paid))
                continue;
            settled[state.at].push_back(state.paid);
            for (const Position move : ties.nextMoves()) {
                if (const Position to = state.at + move;
                    map_.isWalkable(to) && !isCovered(settled[to], state.paid) &&
                    (flaw_ != Flaw::OneValueOnPush || std::exchange(wasPushed[to], 1) == 0))
                    queue.insert(entered(state, to, ties.nextRank()));
            }
        }
        return std::nullopt;
    }

private:
    struct State {
        int damage;
        int rank; ///< Among equals.
        Position at;
        Attackers paid;
        auto operator<=>(const State&) const = default;
    };

    [[nodiscard]] State entered(State state, Position at, int rank) const {
        for (const int attacker : attackers_[at]) {
            const auto place = std::ranges::lower_bound(state.paid, attacker);
            if (place != state.paid.end() && *place == attacker)
                continue;
            state.damage += damageOf(attacker);
            if (flaw_ != Flaw::PerStep && flaw_ != Flaw::PerTowerPerStep)
                state.paid.insert(place, attacker);
        }
        return {state.damage, rank, at, std::move(state.paid)};
    }

    [[nodiscard]] std::optional<int> leastDamageByImproving(Ties& ties) const {
        Grid<std::optional<int>> least(map_.size());
        least[*map_.start] = 0;
        for (std::deque<State> queue{{0, 0, *map_.start, {}}}; !queue.empty(); queue.pop_front()) {
            for (const Position move : ties.nextMoves()) {
                const Position to = queue.front().at + move;
                if (!map_.isWalkable(to))
                    continue;
                if (State next = entered(queue.front(), to, 0); !least[to] || next.damage < *least[to]) {
                    least[to] = next.damage;
                    queue.push_back(std::move(next));
                }
            }
        }
        return least[*map_.goal];
    }

    [[nodiscard]] bool countsTowers() const {
        return flaw_ == Flaw::PerTower || flaw_ == Flaw::PerTowerPerStep;
    }
    [[nodiscard]] int damageOf(int attacker) const {
        return map_.legend.tables().towerOf(attacker % maxTowerKinds).damage;
    }

    /// Whether a cell was already reached in a way that makes this one pointless.
    [[nodiscard]] bool isCovered(const std::vector<Attackers>& earlier, const Attackers& paid) const {
        // Paying for single towers is exponential, so that solver gives up on a cell as real ones do.
        constexpr std::size_t mostStates = 32;
        return earlier.size() >= (flaw_ >= Flaw::OneValuePerCell ? 1 : mostStates) ||
               std::ranges::any_of(earlier,
                                   [&](const Attackers& each) { return std::ranges::includes(paid, each); });
    }

    /// Whether an attack that spreads cell by cell gets there in `steps` without crossing a wall.
    [[nodiscard]] bool spreadsTo(Position from, Position to, int steps) const {
        if (distance(from, to) > steps || !map_.cells.contains(from) || isPlainWall(map_.pieceAt(from)))
            return false;
        return from == to || std::ranges::any_of(
                                 moves, [&](Position move) { return spreadsTo(from + move, to, steps - 1); });
    }

    [[nodiscard]] bool hits(Position from, Position to, int range) const {
        switch (flaw_) {
        case Flaw::Ring: return distance(from, to) == range;
        case Flaw::Square: return true;
        case Flaw::WallsStopAttacks: return spreadsTo(from, to, range);
        case Flaw::GoalNotCharged: return distance(from, to) <= range && to != map_.goal;
        default: return distance(from, to) <= range;
        }
    }

    void addTower(Position at) {
        const int kind = std::countr_zero(map_.legend.tables()[map_.cells[at]].kind);
        const int range = map_.pieceAt(at).tower->range;
        const int attacker =
            kind + (countsTowers() ? maxTowerKinds * (at.row * map_.cells.columns() + at.column) : 0);
        for (const Position offset : Positions({2 * range + 1, 2 * range + 1})) {
            const Position to = at + offset - Position{range, range};
            if (map_.cells.contains(to) && hits(at, to, range) &&
                std::ranges::count(attackers_[to], attacker) == 0)
                attackers_[to].push_back(attacker);
        }
    }

    const Level& map_;
    Flaw flaw_;
    Grid<Attackers> attackers_;
};

template <Flaw flaw>
Attempt answer(const Level& map, Ties& ties) {
    const auto damage = FlawedSolver(map, flaw).leastDamage(ties);
    return {map, damage ? Solution{Status::Solved, {{*damage, 0}, {}}} : Solution{}};
}

/// The flawed solver knows walls, short-ranged towers and one start and goal, and finds only the damage.
bool asksOnlyForDamage(const Problem& problem) {
    constexpr int longestRange = 6;
    const auto isBeyondIt = [](const Piece& piece) {
        return piece.start || piece.goal || piece.door || piece.drain || piece.fire ||
               piece.portal != Portal::None ||
               (piece.tower && (piece.tower->needsSight || piece.tower->range > longestRange));
    };
    return problem.output.states(Slot::Damage) && !problem.output.states(Slot::Cost) &&
           !problem.output.statesRoute() && problem.rules == LevelRules() &&
           problem.goal.from != Problem::End::From::Border && !flawed::has(problem, isBeyondIt);
}

Attempt seeingThroughWalls(const Level& map, Ties& /*ties*/) {
    return flawed::readingPieces(map, [](Piece& piece) {
        if (piece.tower)
            piece.tower->needsSight = false;
    });
}

template <bool areWalls>
Attempt withTowersAsWalls(const Level& map, Ties& /*ties*/) {
    return flawed::readingPieces(map, [](Piece& piece) { piece.wall = piece.tower ? areWalls : piece.wall; });
}

Attempt ignoringDamage(const Level& map, Ties& /*ties*/) {
    return flawed::reading(map, [](Level& read) { read.rules.objective = Objective::Fastest; });
}

template <Flaw flaw>
constexpr Mistake oneValuePerCell{
    "one-value-per-cell",
    [] { return Text::tr("One best damage is kept for each cell, but which kinds were paid matters too."); },
    asksOnlyForDamage, answer<flaw>, DependsOnTies};

constexpr std::array towerCatalogue{
    Mistake{"ring-range", [] { return Text::tr("A tower hits only at exactly its range, not nearer too."); },
            asksOnlyForDamage, answer<Flaw::Ring>},
    Mistake{"square-range", [] { return Text::tr("Range is taken as a square, not as Manhattan distance."); },
            asksOnlyForDamage, answer<Flaw::Square>},
    Mistake{"walls-stop-attacks",
            [] { return Text::tr("Walls stop attacks, which should pass through them."); }, asksOnlyForDamage,
            answer<Flaw::WallsStopAttacks>},
    Mistake{"start-charged",
            [] { return Text::tr("The hero takes damage on the start, where nothing should happen."); },
            asksOnlyForDamage, answer<Flaw::StartCharged>},
    Mistake{"goal-not-charged",
            [] { return Text::tr("The hero takes no damage on the goal, which counts like any cell."); },
            asksOnlyForDamage, answer<Flaw::GoalNotCharged>},
    Mistake{"flame-blocks", [] { return Text::tr("A flame blocks the way, though it can be walked on."); },
            asksOnlyForDamage, withTowersAsWalls<true>},
    Mistake{"towers-walkable",
            [] { return Text::tr("The hero walks through towers, of which only a flame lets him."); },
            asksOnlyForDamage, withTowersAsWalls<false>},
    Mistake{"damage-per-tower", [] { return Text::tr("Each tower hurts once, instead of each kind once."); },
            asksOnlyForDamage, answer<Flaw::PerTower>, DependsOnTies},
    Mistake{"damage-per-step", [] { return Text::tr("A kind hurts at every step, instead of only once."); },
            asksOnlyForDamage, answer<Flaw::PerStep>},
    Mistake{"damage-per-tower-per-step",
            [] { return Text::tr("Every tower hurts at every step, instead of each kind once."); },
            asksOnlyForDamage, answer<Flaw::PerTowerPerStep>},
    oneValuePerCell<Flaw::OneValuePerCell>,
    oneValuePerCell<Flaw::OneValueOnPush>,
    oneValuePerCell<Flaw::OneValueImproved>,
    Mistake{"bfs-ignores-damage",
            [] { return Text::tr("Plain BFS finds the fewest moves, but a longer route may hurt less."); },
            asksOnlyForDamage,
            [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, Queue::FirstIn); },
            DependsOnTies},
    Mistake{"sight-ignored",
            [] { return Text::tr("Towers hit through walls, though they need a line of sight."); },
            [](const Problem& problem) {
                return flawed::has(problem,
                                   [](const Piece& piece) { return piece.tower && piece.tower->needsSight; });
            },
            seeingThroughWalls},
    Mistake{"shortest-not-safest",
            [] { return Text::tr("The quickest route is taken, though a longer one hurts less."); },
            [](const Problem& problem) {
                return flawed::has(problem, &Piece::tower) && problem.rules.objective == Objective::Safest &&
                       !asksOnlyForDamage(problem);
            },
            ignoringDamage},
};

} // namespace

std::span<const Mistake> towerMistakes() {
    return towerCatalogue;
}

} // namespace dunzou
