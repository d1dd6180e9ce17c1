#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/mechanic.h"

namespace dunzou {

class Game;

/// How to tell that a level needs a mechanic, and how to make it.
struct MechanicRecipe {
    const char* name; ///< Of the class. Its file in rules/mechanics has the same in snake case.
    bool (*isUsedBy)(const Piece& piece);
    std::function<std::shared_ptr<const Mechanic>(const Game& game, StateLayout& layout)> make;
};

template <class Kind>
MechanicRecipe recipeOf(const char* name) {
    return {name, Kind::isUsedBy,
            [](const Game& game, StateLayout& layout) { return std::make_shared<Kind>(game, layout); }};
}

/// The mechanics, in the order in which they act on a step. There may be up to 32.
using Rulebook = std::vector<MechanicRecipe>;

/// Lists every mechanic in the library, and in a package's program those that its problem uses.
const Rulebook& rulebook();

/// The rules of one level: where a walk begins and ends, which steps there are, and what each does. Every
/// search and every replay takes its steps through `apply`. A game refers to its level, which must outlive
/// it. Any thread may use it, and a copy shares its mechanics.
class Game {
public:
    /// O(cells).
    explicit Game(const Level& level, const StopToken& stop = {}, const Rulebook& book = rulebook())
        : level_(level), symbols_(symbolsOn(level, stop)) {
        starts_.pieces = cellsWithAny(symbolsWhere(&Piece::start), level, stop);
        goals_.pieces = cellsWithAny(symbolsWhere(&Piece::goal), level, stop);
        placeEnds(level.start, level.goal);
        for (const Symbol symbol : symbols_) {
            const Piece& piece = level.legend[symbol];
            behaviours_[symbol & 127] = {!piece.wall, static_cast<short>(piece.cost + piece.fight), 0, 0, 0};
        }
        for (const MechanicRecipe& recipe : book) {
            if (uses(recipe.isUsedBy))
                add(recipe.make(*this, layout_));
        }
    }
    explicit Game(Level&& level, const StopToken& stop = {}) = delete;

    const Level& level() const { return level_; }
    const Piece& pieceAt(Position at) const { return level_.pieceAt(at); }
    const StateLayout& layout() const { return layout_; }

    /// The symbols that stand on the map, and those of them whose pieces pass a test.
    const std::string& symbols() const { return symbols_; }
    template <class Test>
    std::string symbolsWhere(Test test) const {
        std::string passing;
        for (const Symbol symbol : symbols_) {
            if (std::ref(test)(level_.legend[symbol]))
                passing += symbol;
        }
        return passing;
    }
    template <class Test>
    bool uses(Test test) const {
        return !symbolsWhere(test).empty();
    }

    /// The starts that are not blocked, in reading order after the level's own.
    const Path& starts() const { return starts_.open; }
    /// Likewise the goals, but without the border.
    const Path& goals() const { return goals_.open; }
    bool hasStart() const { return starts_.own || !starts_.pieces.empty(); }
    bool hasGoal() const { return goals_.own || !goals_.pieces.empty() || level_.borderIsGoal; }
    bool isGoal(Position at) const {
        return (goals_.own && at == *goals_.own) || pieceAt(at).goal ||
               (level_.borderIsGoal && level_.size().hasOnEdge(at));
    }
    bool isWon(const State& state) const { return isGoal(state.at) && !forcedStep(state); }

    /// The state in which a walk from this cell begins.
    State stateOn(Position start) const {
        State state;
        state.at = start;
        return state;
    }
    /// The seconds that the rules add to the score of a route from this start.
    int surchargeOn(Position start) const {
        return level_.rules.extraSeconds + (level_.rules.startCosts ? pieceAt(start).cost : 0);
    }

    /// Replaces the list's steps by those that the hero may try. Unless a step is forced, the four moves come
    /// first, even those that leave the map.
    void listSteps(const State& state, StepList& list) const {
        if (const Optional<Step> forced = forcedStep(state))
            return list.steps.assign(1, *forced);
        list.steps.resize(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i)
            list.steps[i] = {Action::Walk, state.at + moves[i]};
        forEachBit(behaviourAt(state.at).steering,
                   [&](int index) { mechanics_[index]->addSteps(state, list); });
    }

    /// The first of those steps that leads onto a cell.
    Optional<Step> stepOnto(const State& state, Position to) const {
        Optional<Step> step = forcedStep(state);
        if (step)
            return step->to == to ? step : nothing;
        if (distance(state.at, to) == 1)
            return Step{Action::Walk, to};
        forEachBit(level_.cells.contains(to) ? behaviourAt(state.at).steering : 0,
                   [&](int index) { step = step ? step : mechanics_[index]->stepOnto(state, to); });
        return step;
    }

    /// The step that the hero must take next, if he has no choice.
    Optional<Step> forcedStep(const State& state) const {
        Optional<Step> step;
        forEachBit(behaviourAt(state.at).steering,
                   [&](int index) { step = step ? step : mechanics_[index]->forcedStep(state); });
        return step;
    }

    /// Takes a step that was listed for the state, and adds its events, in order, to any that are given.
    /// Returns false if the step is forbidden, and leaves the state undefined then.
    bool apply(State& state, const Step& step, std::vector<Event>* events = nullptr,
               Obstacle* obstacle = nullptr) const {
        const Symbol symbol = level_.cells.contains(step.to) ? level_.cells[step.to] : ' ';
        const Behaviour& entered = behaviourOf(symbol);
        const Mask leaving = behaviourAt(state.at).leaving;
        const Position from = state.at;
        const std::int64_t began = state.score.seconds;
        const bool takesTime = step.action != Action::Thrown;
        state.at = step.to;
        state.score.seconds += takesTime ? entered.seconds : 0;
        // Most steps of a search concern no mechanic.
        if (events == nullptr && obstacle == nullptr &&
            (!entered.isOpen || (leaving | entered.entering) == 0))
            return entered.isOpen;
        const Piece& piece = level_.legend[symbol];
        return consult(
            {state, step, from, symbol, piece, began, began + (takesTime ? piece.cost : 0), events, obstacle},
            leaving, entered.entering);
    }

    /// Takes a step and then every step that it forces.
    bool applyWithForced(State& state, const Step& step, Obstacle* obstacle = nullptr) const {
        return apply(state, step, nullptr, obstacle) &&
               (behaviourAt(step.to).steering == 0 || applyForced(state, obstacle));
    }

    /// Builds the mechanics' tables. Steps are right without, but slower, and cannot be cancelled.
    void prepare(const StopToken& stop) const {
        for (const auto& mechanic : mechanics_)
            mechanic->prepare(stop);
    }

#ifndef DUNZOU_STANDALONE
    /// The last second at which a step onto the cell may end.
    std::int64_t deadlineAt(Position at) const {
        std::int64_t deadline = noDeadline;
        for (const auto& mechanic : mechanics_)
            deadline = std::min(deadline, mechanic->deadlineAt(at));
        return deadline;
    }

    /// Null if the level does not use the mechanic.
    template <class Kind>
    const Kind* find() const {
        for (const auto& mechanic : mechanics_) {
            if (const auto* found = dynamic_cast<const Kind*>(mechanic.get()))
                return found;
        }
        return nullptr;
    }
#endif

protected:
    /// Puts a start and a goal in place of the level's own.
    void placeEnds(const Optional<Position>& start, const Optional<Position>& goal) {
        place(starts_, start);
        place(goals_, goal);
    }

private:
    struct Ends {
        Optional<Position> own;
        Path pieces;
        Path open;
    };

    /// What a step needs to know of a symbol. For each hook it has the mechanics to ask, a bit each.
    struct Behaviour {
        bool isOpen;
        short seconds;
        Mask steering, leaving, entering;
    };

    void place(Ends& ends, const Optional<Position>& own) const {
        ends.own = own;
        ends.open.assign(own && level_.isWalkable(*own) ? 1 : 0, own.value_or(Position()));
        for (const Position at : ends.pieces) {
            if (level_.isWalkable(at) && (!own || at != *own))
                ends.open.push_back(at);
        }
    }

    void add(const std::shared_ptr<const Mechanic>& mechanic) {
        const Mask bit = Mask{1} << mechanics_.size();
        mechanics_.push_back(mechanic);
        for (const Symbol symbol : symbols_) {
            const int wanted = mechanic->hooksFor(level_.legend[symbol]);
            Behaviour& hooks = behaviours_[symbol & 127];
            hooks.steering |= (wanted & Mechanic::Steering) != 0 ? bit : 0;
            hooks.leaving |= (wanted & Mechanic::Leaving) != 0 ? bit : 0;
            hooks.entering |= (wanted & Mechanic::Entering) != 0 ? bit : 0;
        }
    }

    const Behaviour& behaviourOf(Symbol symbol) const { return behaviours_[symbol > 0 ? symbol & 127 : 0]; }
    const Behaviour& behaviourAt(Position at) const { return behaviourOf(level_.cells[at]); }

    /// Within one second, the move or the fight comes first, and then the mechanics' events in their order.
    bool consult(const Transition& transition, Mask leaving, Mask entering) const {
        for (std::size_t index = 0; leaving != 0; leaving >>= 1, ++index) {
            if ((leaving & 1) != 0 && !mechanics_[index]->leave(transition))
                return false;
        }
        if (transition.piece.wall)
            return transition.refuse(translatable("Text", "%1 is a wall"), transition.step.to);
        std::vector<Event>* const events = transition.events;
        const std::size_t first = events != nullptr ? tellMoveAndFight(transition) : 0;
        for (std::size_t index = 0; entering != 0; entering >>= 1, ++index) {
            if ((entering & 1) != 0 && !mechanics_[index]->enter(transition))
                return false;
        }
        if (events != nullptr)
            sortBySecond(events->data() + first, events->data() + events->size());
        return true;
    }

    /// Gives the index of the first event that it adds.
    static std::size_t tellMoveAndFight(const Transition& transition) {
        std::vector<Event>& events = *transition.events;
        const std::size_t first = events.size();
        const Step step = transition.step;
        const std::int64_t end = transition.state.score.seconds;
        events.push_back({step.action == Action::Walk ? Event::Type::Move : Event::Type::Jump,
                          transition.arrival, step.to, transition.from, 0});
        for (std::int64_t second = transition.arrival + 1; second <= end; ++second)
            events.push_back({Event::Type::Fight, second, step.to, step.to, static_cast<int>(end - second)});
        return first;
    }

    static void sortBySecond(Event* first, Event* end) {
        const auto isEarlier = [](const Event& a, const Event& b) { return a.second < b.second; };
        if (!std::is_sorted(first, end, isEarlier))
            std::stable_sort(first, end, isEarlier);
    }

    bool applyForced(State& state, Obstacle* obstacle) const {
        while (const Optional<Step> forced = forcedStep(state)) {
            if (!apply(state, *forced, nullptr, obstacle))
                return false;
        }
        return true;
    }

    const Level& level_;
    std::string symbols_;
    Ends starts_;
    Ends goals_;
    StateLayout layout_;
    std::vector<std::shared_ptr<const Mechanic>> mechanics_;
    std::array<Behaviour, 128> behaviours_{};
};

} // namespace dunzou
