#include "solver/judge/mistakes.h"
#include "solver/judge/recorded_queue.h"
#include "solver/rules/traits.h"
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

/// Stands in for the mechanic of towers. The state is the number of the set of attackers that are paid. Sets
/// are numbered as they turn up, so an object serves one search only.
class FlawedTowers : public Mechanic {
public:
    FlawedTowers(const Level& map, StateLayout& layout, Flaw flaw)
        : map_(map), flaw_(flaw), attackers_(map.size()), paid_(layout.addSet(32, Better::Neither)) {
        for (const Position at : map.cells.positions()) {
            if (map.pieceAt(at).tower)
                addTower(at);
        }
    }

    [[nodiscard]] const Attackers& paidIn(const State& state) const { return sets_[paid_.get(state.bits)]; }

    /// Has the attackers of his cell hit the hero.
    void charge(State& state) const {
        Attackers paid = paidIn(state);
        for (const int attacker : attackers_[state.at]) {
            const auto place = std::ranges::lower_bound(paid, attacker);
            if (place != paid.end() && *place == attacker)
                continue;
            state.score.damage += map_.legend.towerOf(attacker % maxTowerKinds).damage;
            if (flaw_ != Flaw::PerStep && flaw_ != Flaw::PerTowerPerStep)
                paid.insert(place, attacker);
        }
        if (paid.size() != paidIn(state).size()) {
            paid_.set(state.bits, static_cast<std::uint32_t>(sets_.size()));
            sets_.push_back(std::move(paid));
        }
    }

    [[nodiscard]] int hooksFor(const Piece& /*piece*/) const override { return Entering; }
    [[nodiscard]] bool enter(const Transition& transition) const override {
        charge(transition.state);
        return true;
    }

private:
    [[nodiscard]] bool countsTowers() const {
        return flaw_ == Flaw::PerTower || flaw_ == Flaw::PerTowerPerStep;
    }

    /// Whether an attack that spreads cell by cell gets there in `steps` without crossing a wall.
    [[nodiscard]] bool spreadsTo(Position from, Position to, int steps) const {
        if (distance(from, to) > steps || !map_.cells.contains(from) || isPlainWall(map_.pieceAt(from)))
            return false;
        return from == to || std::ranges::any_of(fourWays, [&](Position move) {
                   return spreadsTo(from + move, to, steps - 1);
               });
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
        const int kind = std::countr_zero(map_.legend.kindBit(map_.cells[at]));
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
    StateField paid_;
    mutable std::deque<Attackers> sets_{{}};
};

/// The `visited` array of a search for the least damage, with whatever flaw it has.
class FlawedVisited {
public:
    FlawedVisited(Size size, const FlawedTowers& towers, Flaw flaw)
        : towers_(towers), flaw_(flaw), settled_(size), least_(size) {}

    bool open(const Label& label) {
        const State& state = label.state;
        std::optional<std::int64_t>& least = least_[state.at];
        if (isDominated(state) || (least && flaw_ == Flaw::OneValueOnPush) ||
            (least && flaw_ == Flaw::OneValueImproved && *least <= state.score.damage))
            return false;
        least = state.score.damage;
        return true;
    }

    bool close(const Label& label) {
        if (isDominated(label.state))
            return false;
        if (flaw_ != Flaw::OneValueImproved)
            settled_[label.state.at].push_back(&towers_.paidIn(label.state));
        return true;
    }

    static bool opensGroup(const Label& /*label*/, int /*group*/) { return true; }

private:
    [[nodiscard]] bool isDominated(const State& state) const {
        // Paying for single towers is exponential, so that solver gives up on a cell as real ones do.
        constexpr std::size_t mostStates = 32;
        const std::vector<const Attackers*>& earlier = settled_[state.at];
        return earlier.size() >= (flaw_ >= Flaw::OneValuePerCell ? 1 : mostStates) ||
               std::ranges::any_of(earlier, [&](const Attackers* paid) {
                   return std::ranges::includes(towers_.paidIn(state), *paid);
               });
    }

    const FlawedTowers& towers_;
    Flaw flaw_;
    Grid<std::vector<const Attackers*>> settled_;
    Grid<std::optional<std::int64_t>> least_; ///< The least damage that a label was queued with.
};

Solution leastDamageWith(Flaw flaw, const Level& map, Ties& ties) {
    const MechanicRecipe recipe{"FlawedTowers", [](const Piece&) { return true; }, Mechanic::isUsedUnder,
                                false,
                                [flaw](const Game& game, StateLayout& layout) {
                                    return std::make_shared<FlawedTowers>(game.level(), layout, flaw);
                                }};
    const Game game(map, {}, {recipe});
    const FlawedTowers& towers = *game.find<FlawedTowers>();
    const bool improves = flaw == Flaw::OneValueImproved;
    RecordedQueue queue(
        ties.log, improves ? QueueOrder::FirstIn : QueueOrder::LeastDamage,
        [&](const Label& label) { return improves || label.isStart() ? 0 : ties.nextRank(); });
    FlawedVisited visited(map.size(), towers, flaw);
    Traversal traversal = ties.traversal();
    traversal.stopsAtGoals = !improves;
    traversal.keepsRoutes = ties.log != nullptr;
    BestFirst search(game, queue, visited, traversal, {});
    State start = game.stateOn(*map.start);
    if (flaw == Flaw::StartCharged)
        towers.charge(start);
    search.addStart(start, 0);
    Solution best;
    while (const Label* arrival = search.nextAtGoal()) {
        if (best.status != Status::Solved || arrival->state.score.damage < best.route.score.damage)
            best = {Status::Solved, search.route()};
        if (!improves)
            break;
    }
    return best;
}

template <Flaw flaw>
Attempt answer(const Level& map, Ties& ties) {
    return {map, leastDamageWith(flaw, map, ties)};
}

/// The flawed solver knows walls, short-ranged towers and one start and goal, and finds only the damage.
bool asksOnlyForDamage(const Problem& problem) {
    constexpr int longestRange = 6;
    const auto isBeyondIt = [](const Piece& piece) {
        constexpr FeatureSet known{Feature::ShortSteps, Feature::FreeOrLongSteps, Feature::Refills};
        return piece.start || piece.goal || !known.includes(featuresOf(piece)) ||
               (piece.tower && (piece.tower->needsSight || piece.tower->range > longestRange));
    };
    return problem.output.states(Slot::Damage) && !problem.output.states(Slot::Cost) &&
           !problem.output.statesRoute() && problem.rules == Rules() && problem.floors.most == 1 &&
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
    [](const Words&) -> Advice {
        return {Text::tr("One best damage is kept for each cell, but which kinds were paid matters too."),
                indexedBy("paidKinds")};
    },
    asksOnlyForDamage, answer<flaw>, DependsOnTies};

constexpr std::array towerCatalogue{
    Mistake{"ring-range",
            [](const Words&) -> Advice {
                return {Text::tr("A tower hits only at exactly its range, not nearer too."),
                        Text::tr("Test the distance with <=, not with ==.")};
            },
            asksOnlyForDamage, answer<Flaw::Ring>},
    Mistake{"square-range",
            [](const Words&) -> Advice {
                return {Text::tr("Range is taken as a square, not as Manhattan distance."),
                        Text::tr("Test abs(row difference) + abs(column difference) <= range.")};
            },
            asksOnlyForDamage, answer<Flaw::Square>},
    Mistake{"walls-stop-attacks",
            [](const Words&) -> Advice {
                return {
                    Text::tr("Walls stop attacks, which should pass through them."),
                    Text::tr("Work out what each tower covers from the distance alone, not by a search.")};
            },
            asksOnlyForDamage, answer<Flaw::WallsStopAttacks>},
    Mistake{"start-charged",
            [](const Words&) -> Advice {
                return {Text::tr("The hero takes damage on the start, where nothing should happen."),
                        Text::tr("Begin the search with no damage and no kind paid.")};
            },
            asksOnlyForDamage, answer<Flaw::StartCharged>},
    Mistake{"goal-not-charged",
            [](const Words&) -> Advice {
                return {Text::tr("The hero takes no damage on the goal, which counts like any cell."),
                        Text::tr("Add a cell's damage before you test whether it is the goal.")};
            },
            asksOnlyForDamage, answer<Flaw::GoalNotCharged>},
    Mistake{"flame-blocks",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 blocks the way, though it can be walked on.")
                            .arg(words.of([](const Piece& piece) { return piece.tower && !piece.wall; })),
                        Text::tr("Add its symbol to those that the hero may enter.")};
            },
            asksOnlyForDamage, withTowersAsWalls<true>},
    Mistake{"towers-walkable",
            [](const Words& words) -> Advice {
                return {Text::tr("The hero walks through each %1, though it blocks the way.")
                            .arg(words.of([](const Piece& piece) { return piece.tower && piece.wall; })),
                        Text::tr("Treat those cells as walls when the hero moves.")};
            },
            asksOnlyForDamage, withTowersAsWalls<false>},
    Mistake{
        "damage-per-tower",
        [](const Words&) -> Advice {
            return {
                Text::tr("Each tower hurts once, instead of each kind once."),
                Text::tr(
                    "Keep a bit for each kind of tower, and charge only the kinds whose bit is not set yet.")};
        },
        asksOnlyForDamage, answer<Flaw::PerTower>, DependsOnTies},
    Mistake{
        "damage-per-step",
        [](const Words&) -> Advice {
            return {
                Text::tr("A kind hurts at every step, instead of only once."),
                Text::tr(
                    "Keep a bit for each kind of tower, and charge only the kinds whose bit is not set yet.")};
        },
        asksOnlyForDamage, answer<Flaw::PerStep>},
    Mistake{
        "damage-per-tower-per-step",
        [](const Words&) -> Advice {
            return {
                Text::tr("Every tower hurts at every step, instead of each kind once."),
                Text::tr(
                    "Keep a bit for each kind of tower, and charge only the kinds whose bit is not set yet.")};
        },
        asksOnlyForDamage, answer<Flaw::PerTowerPerStep>},
    oneValuePerCell<Flaw::OneValuePerCell>,
    oneValuePerCell<Flaw::OneValueOnPush>,
    oneValuePerCell<Flaw::OneValueImproved>,
    Mistake{"bfs-ignores-damage",
            [](const Words&) -> Advice {
                return {Text::tr("Plain BFS finds the fewest moves, but a longer route may hurt less."),
                        Text::tr("Use a priority queue that gives the least damage first.")};
            },
            asksOnlyForDamage,
            [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, QueueOrder::FirstIn); },
            DependsOnTies},
    Mistake{"sight-ignored",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 sees through walls, though it needs a line of sight.")
                            .arg(words.of(
                                [](const Piece& piece) { return piece.tower && piece.tower->needsSight; })),
                        Text::tr("Stop its line of sight at the first cell that blocks the way.")};
            },
            [](const Problem& problem) {
                return flawed::has(problem,
                                   [](const Piece& piece) { return piece.tower && piece.tower->needsSight; });
            },
            seeingThroughWalls},
    Mistake{"shortest-not-safest",
            [](const Words&) -> Advice {
                return {Text::tr("The quickest route is taken, though a longer one hurts less."),
                        Text::tr("Use a priority queue that gives the least damage first.")};
            },
            [](const Problem& problem) {
                return flawed::has(problem,
                                   [](const Piece& piece) { return piece.tower && piece.tower->hurts(); }) &&
                       problem.rules.objective == Objective::Safest && !asksOnlyForDamage(problem);
            },
            ignoringDamage},
};

} // namespace

std::span<const Mistake> towerMistakes() {
    return towerCatalogue;
}

} // namespace dunzou
