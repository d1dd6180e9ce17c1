#include "solver/formats/text.h"
#include "solver/judge/mistakes.h"

#include <algorithm>
#include <set>

namespace dunzou {
namespace {

/// Each of these is one departure from an otherwise right textbook solution of HDU 3442.
enum class Flaw {
    Ring,
    Square,
    WallsStopAttacks,
    StartCharged,
    GoalNotCharged,
    FlameBlocks,
    TowersWalkable,
    PerTower,
    PerStep,
    PerTowerPerStep,
    OneValuePerCell,
};

/// Who can hurt on a cell: kinds, or single towers where the flaw counts those.
using Attackers = std::vector<int>;

class FlawedSolver {
public:
    FlawedSolver(const Map& map, Flaw flaw) : map_(map), flaw_(flaw), attackers_(map.size()) {
        for (const Position at : map.cells.positions()) {
            if (isTower(map.cells[at]))
                addTower(at);
        }
    }

    /// Dijkstra's algorithm over a cell and the attackers paid so far.
    [[nodiscard]] std::optional<int> leastDamage(const MoveOrder& order) const {
        struct State {
            int damage;
            int serial; ///< First come, first served among equals.
            Position at;
            Attackers paid;
            auto operator<=>(const State&) const = default;
        };
        const auto enter = [&](State state, Position at, int serial) {
            for (const int attacker : attackers_[at]) {
                const auto place = std::ranges::lower_bound(state.paid, attacker);
                if (place != state.paid.end() && *place == attacker)
                    continue;
                state.damage += damageOf(attacker);
                if (flaw_ != Flaw::PerStep && flaw_ != Flaw::PerTowerPerStep)
                    state.paid.insert(place, attacker);
            }
            return State{state.damage, serial, at, std::move(state.paid)};
        };

        const State start{0, 0, *map_.start, {}};
        std::set<State> queue{flaw_ == Flaw::StartCharged ? enter(start, start.at, 0) : start};
        Grid<std::vector<Attackers>> settled(map_.size());
        for (int serial = 1; !queue.empty();) {
            const State state = std::move(queue.extract(queue.begin()).value());
            if (state.at == map_.goal)
                return state.damage;
            if (isCovered(settled[state.at], state.paid))
                continue;
            settled[state.at].push_back(state.paid);
            for (const Position move : order) {
                if (const Position to = state.at + move; canEnter(to) && !isCovered(settled[to], state.paid))
                    queue.insert(enter(state, to, serial++));
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool countsTowers() const {
        return flaw_ == Flaw::PerTower || flaw_ == Flaw::PerTowerPerStep;
    }
    [[nodiscard]] int damageOf(int attacker) const { return map_.rules.towers[attacker % kindCount]->damage; }

    /// Whether a cell was already reached in a way that makes this one pointless.
    [[nodiscard]] bool isCovered(const std::vector<Attackers>& earlier, const Attackers& paid) const {
        // Paying for single towers is exponential, so that solver gives up on a cell as real ones do.
        constexpr std::size_t mostStates = 32;
        return earlier.size() >= (flaw_ == Flaw::OneValuePerCell ? 1 : mostStates) ||
               std::ranges::any_of(earlier,
                                   [&](const Attackers& each) { return std::ranges::includes(paid, each); });
    }

    [[nodiscard]] bool canEnter(Position at) const {
        if (map_.cells.contains(at) && isTower(map_.cells[at]))
            return flaw_ == Flaw::TowersWalkable || (map_.isWalkable(at) && flaw_ != Flaw::FlameBlocks);
        return map_.isWalkable(at);
    }

    /// Whether an attack that spreads cell by cell gets there in `steps` without crossing a wall.
    [[nodiscard]] bool spreadsTo(Position from, Position to, int steps) const {
        if (distance(from, to) > steps || !map_.cells.contains(from) || map_.cells[from] == Cell::Wall)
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
        const Kind kind = kindOf(map_.cells[at]);
        const int range = map_.rules.towers[kind]->range;
        const int attacker =
            kind + (countsTowers() ? kindCount * (at.row * map_.cells.columns() + at.column) : 0);
        for (const Position offset : Positions({2 * range + 1, 2 * range + 1})) {
            const Position to = at + offset - Position{range, range};
            if (map_.cells.contains(to) && hits(at, to, range) &&
                std::ranges::count(attackers_[to], attacker) == 0)
                attackers_[to].push_back(attacker);
        }
    }

    const Map& map_;
    Flaw flaw_;
    Grid<Attackers> attackers_;
};

template <Flaw flaw>
void answer(const Map& map, int caseNumber, const MoveOrder& order, TextSink& out) {
    const auto damage = FlawedSolver(map, flaw).leastDamage(order);
    hdu3442Format.judge->writeAnswer(map, damage ? Solution{Status::Solved, {{*damage, 0}, {}}} : Solution{},
                                     caseNumber, out);
}

constexpr Format format = Format::Hdu3442;

constexpr std::array catalogue{
    Mistake{"ring-range", format,
            [] { return Text::tr("A tower hits only at exactly its range, not nearer too."); },
            answer<Flaw::Ring>, [] { return Map::fromRows({"$!A"}); }},
    Mistake{"square-range", format,
            [] { return Text::tr("Range is taken as a square, not as Manhattan distance."); },
            answer<Flaw::Square>, [] { return Map::fromRows({"$!#", "##E"}); }},
    Mistake{"walls-stop-attacks", format,
            [] { return Text::tr("Walls stop attacks, which should pass through them."); },
            answer<Flaw::WallsStopAttacks>, [] { return Map::fromRows({"$!#A"}); }},
    Mistake{"start-charged", format,
            [] { return Text::tr("The hero takes damage on the start, where nothing should happen."); },
            answer<Flaw::StartCharged>, [] { return Map::fromRows({"!$E"}); }},
    Mistake{"goal-not-charged", format,
            [] { return Text::tr("The hero takes no damage on the goal, which counts like any cell."); },
            answer<Flaw::GoalNotCharged>, [] { return Map::fromRows({"$!E"}); }},
    Mistake{"flame-blocks", format,
            [] { return Text::tr("A flame blocks the way, though it can be walked on."); },
            answer<Flaw::FlameBlocks>, [] { return Map::fromRows({"$C!"}); }},
    Mistake{"towers-walkable", format,
            [] { return Text::tr("The hero walks through towers, of which only a flame lets him."); },
            answer<Flaw::TowersWalkable>, [] { return Map::fromRows({"$A!"}); }},
    Mistake{"damage-per-tower", format,
            [] { return Text::tr("Each tower hurts once, instead of each kind once."); },
            answer<Flaw::PerTower>, [] { return Map::fromRows({"$CC!"}); }, true},
    Mistake{"damage-per-step", format,
            [] { return Text::tr("A kind hurts at every step, instead of only once."); },
            answer<Flaw::PerStep>, [] { return Map::fromRows({"$..!", "#B##"}); }},
    Mistake{"damage-per-tower-per-step", format,
            [] { return Text::tr("Every tower hurts at every step, instead of each kind once."); },
            answer<Flaw::PerTowerPerStep>, [] { return Map::fromRows({"#E#", "$.!", "#E#"}); }},
    Mistake{"one-value-per-cell", format,
            [] {
                return Text::tr(
                    "One best damage is kept for each cell, but which kinds were paid matters too.");
            },
            answer<Flaw::OneValuePerCell>, [] { return Map::fromRows({"$.E", "C.!"}); }, true},
};

} // namespace

std::span<const Mistake> towerMistakes() {
    return catalogue;
}

} // namespace dunzou
