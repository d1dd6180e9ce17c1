#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/mechanic.h"

namespace dunzou {

/// How to tell that a level needs a mechanic, and how to make it.
struct MechanicRecipe {
    const char* name; ///< Of the class. Its file in rules/mechanics has the same in snake case.
    bool (*isUsedBy)(const Piece& piece);
    bool (*isUsedUnder)(const Rules& rules);
    bool isUsedByGuards;
    std::function<std::shared_ptr<const Mechanic>(const Game& game, StateLayout& layout)> make;
};

template <class Kind>
MechanicRecipe recipeOf(const char* name) {
    return {name, Kind::isUsedBy, Kind::isUsedUnder, Kind::isUsedByGuards,
            [](const Game& game, StateLayout& layout) { return std::make_shared<Kind>(game, layout); }};
}

/// The mechanics, in the order in which they act on a step. There may be up to 32.
using Rulebook = std::vector<MechanicRecipe>;

/// Lists every mechanic in the library, and in a package's program those that its problem uses.
const Rulebook& rulebook();

#ifndef DUNZOU_STANDALONE
void requireValidMoves(const Level& level);
void requireValidGuards(const Level& level);
/// What keeps a level from being played, though it can be drawn and saved: a wall on a beat, or a limit that
/// it is past.
Optional<Obstacle> faultOf(const Level& level, const StateLayout& layout);
#endif

/// The rules of one level: where a walk begins and ends, which steps there are, and what each does. Every
/// search and every replay takes its steps through `apply`. A game refers to its level, which must outlive
/// it. Any thread may use it, and a copy shares its mechanics.
class Game {
public:
    /// Throws std::invalid_argument if the moves or the guards are past the limits. O(cells).
    explicit Game(const Level& level, const StopToken& stop = {}, const Rulebook& book = rulebook())
        : level_(level), symbols_(symbolsOn(level, stop)), hasBarredWays_(level.size().floors > 1) {
#ifndef DUNZOU_STANDALONE
        requireValidMoves(level);
        requireValidGuards(level);
#endif
        ways_ = waysOf(level.rules.moves, level.size());
        for (const Way& way : ways_)
            hasBarredWays_ = hasBarredWays_ || way.needsOpenCorners();
        starts_.pieces = cellsWithAny(symbolsWhere(&Piece::start), level, stop);
        goals_.pieces = cellsWithAny(symbolsWhere(&Piece::goal), level, stop);

        for (const Symbol symbol : symbols_) {
            const Piece& piece = level.legend[symbol];
            behaviours_[symbol & 127] = {
                !piece.wall, static_cast<short>(piece.cost), static_cast<short>(piece.fight), 0, 0, 0, 0};
        }
        behaviours_[cleared] = {true, 1, 0, 0, 0, 0, 0};
        for (const MechanicRecipe& recipe : book) {
            if (recipe.isUsedUnder(level.rules) || uses(recipe.isUsedBy) ||
                (recipe.isUsedByGuards && !level.guards.empty()))
                add(recipe.make(*this, layout_));
        }
        if (layout_.period > 1)
            layout_.phase = layout_.addCounter(layout_.period - 1, Better::Neither);
#ifndef DUNZOU_STANDALONE
        fault_ = faultOf(level, layout_);
#endif
        placeEnds(level.start, level.goal);
    }
    explicit Game(Level&& level, const StopToken& stop = {}) = delete;

    const Level& level() const { return level_; }
    const Piece& pieceAt(Position at) const { return level_.pieceAt(at); }
    const StateLayout& layout() const { return layout_; }
    /// Every offset of every move, in the order of the rules.
    const std::vector<Way>& ways() const { return ways_; }
    /// Null for an action that follows none.
    const Way* wayOf(Action action) const { return action.followsWay() ? &ways_[action.way] : nullptr; }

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
        bool isUsed = false;
        for (const Symbol symbol : symbols_)
            isUsed = isUsed || std::ref(test)(level_.legend[symbol]);
        return isUsed;
    }

    /// A game with a fault has no start that is open.
    const Optional<Obstacle>& fault() const { return fault_; }
    /// The starts that are not blocked, in reading order after the level's own.
    const Path& starts() const { return starts_.open; }
    /// Likewise the goals, but without the border.
    const Path& goals() const { return goals_.open; }
    bool hasStart() const { return starts_.own || !starts_.pieces.empty(); }
    bool hasGoal() const {
        return goals_.own || !goals_.pieces.empty() || level_.borderIsGoal || endsAnywhere_;
    }
    /// True if there are things to collect, but no goal. Every cell then counts as one.
    bool endsAnywhere() const { return endsAnywhere_; }
    bool isGoal(Position at) const { return isMarkedAsGoal(at) && !pieceAt(at).wall; }
    /// The same even if it is blocked.
    bool isMarkedAsGoal(Position at) const {
        return (goals_.own && at == *goals_.own) || pieceAt(at).goal || endsAnywhere_ ||
               (level_.borderIsGoal && level_.size().hasOnEdge(at));
    }
    /// A goal ends a slide, but a throw comes first.
    bool isWon(const State& state) const {
        return isOnGoalThatCounts(state) && !throwOf(state) && !stepToFinish(state);
    }

    /// True if the cell was used up, and is plain floor now.
    bool isCleared(const State& state, Position at) const {
        bool isUsedUp = false;
        forEachBit(behaviourAt(at).clearing,
                   [&](int index) { isUsedUp = mechanics_[index]->hasCleared(state, at); });
        return isUsedUp;
    }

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

    /// Replaces the list's steps by those that the hero may try. Unless a step is forced, his moves come
    /// first, even those that leave the map.
    void listSteps(const State& state, StepList& list) const {
        if (const Optional<Step> forced = forcedStep(state))
            return list.steps.assign(1, *forced);
        listChoices(state, list);
    }

    /// The same as if no step were forced.
    void listChoices(const State& state, StepList& list) const {
        list.steps.resize(ways_.size());
        for (std::size_t i = 0; i < ways_.size(); ++i)
            list.steps[i] = {{Action::Type::Move, static_cast<std::uint8_t>(i)}, state.at + ways_[i].offset};
        const Mask steering = behaviourAt(state.at).steering;
        forEachBit(steering, [&](int index) { mechanics_[index]->addSteps(state, list); });
        if (level_.rules.wait)
            list.steps.push_back({{Action::Type::Wait, 0}, state.at});
        if (const Optional<Step> last =
                steering != 0 && list.heedsGoals && isOnGoalThatCounts(state) ? stepToFinish(state) : nothing)
            list.steps.push_back(*last);
    }

    /// Of those steps, one that leads onto a cell. Among several it is the quickest that is allowed, and of
    /// those one that spares the gauge.
    Optional<Step> stepOnto(const State& state, Position to) const {
        StepList list;
        list.wantsGroup = [](int) { return false; };
        listSteps(state, list);
        forEachBit(level_.cells.contains(to) && !forcedStep(state) ? behaviourAt(state.at).steering : 0,
                   [&](int index) {
                       if (const Optional<Step> shared = mechanics_[index]->stepOnto(state, to))
                           list.steps.push_back(*shared);
                   });
        const auto priceOf = [&](const Step& step) -> Rank {
            State tried = state;
            return {apply(tried, step) ? tried.score.seconds : noDeadline,
                    step.action.type == Action::Type::Move && wayOf(step.action)->move->drain};
        };
        Optional<Step> best;
        for (const Step& step : list.steps) {
            if (step.to == to && (!best || priceOf(step) < priceOf(*best)))
                best = step;
        }
        return best;
    }

    /// The step that a portal, a lift or ice would force on the hero, whatever is in its way.
    Optional<Step> pullOn(const State& state) const {
        Optional<Step> step;
        forEachBit(behaviourAt(state.at).steering,
                   [&](int index) { step = step ? step : mechanics_[index]->forcedStep(state); });
        return step;
    }

    /// The step that the hero must take next, if he has no choice. Whatever stops a slide sets him free.
    Optional<Step> forcedStep(const State& state) const {
        const Optional<Step> step = pullOn(state);
        if (!step || step->action.type == Action::Type::Thrown)
            return step;
        State tried = state;
        return applyWithThrow(tried, *step, dangers_) ? step : nothing;
    }

    /// The forced step if it is a throw, which belongs to the step before it.
    Optional<Step> throwOf(const State& state) const {
        const Optional<Step> step = pullOn(state);
        return step && step->action.type == Action::Type::Thrown ? step : nothing;
    }

    /// Takes a step that was listed for the state, and adds its events, in order, to any that are given.
    /// Returns false if the step is forbidden, and leaves the state undefined then. The mechanics in
    /// `ignored` are not asked.
    bool apply(State& state, const Step& step, std::vector<Event>* events = nullptr,
               Obstacle* obstacle = nullptr, Mask ignored = 0) const {
        const bool isOnMap = level_.cells.contains(step.to);
        return (!hasBarredWays_ || !isOnMap || isClear(state.at, step, obstacle)) &&
               applyOnto(isOnMap ? symbolAt(state, step.to) : ' ', state, step, events, obstacle, ignored);
    }

    /// The part of `apply` that does not look at the lie of the map: the step as if it led onto this symbol.
    bool applyOnto(Symbol symbol, State& state, const Step& step, std::vector<Event>* events = nullptr,
                   Obstacle* obstacle = nullptr, Mask ignored = 0) const {
        const Behaviour& entered = behaviourOf(symbol);
        const Mask leaving = behaviourAt(state.at).leaving;
        const Mask entering = entered.entering & ~ignored;
        // Most steps of a search concern no mechanic.
        if (events == nullptr && obstacle == nullptr && !step.action.staysOnCell() &&
            (!entered.isOpen || (leaving | entering) == 0)) {
            const int seconds = secondsToEnter(entered, step.action) + secondsToFight(entered, step.action);
            state.at = step.to;
            state.score.seconds += seconds;
            advancePhase(state, seconds);
            return entered.isOpen;
        }
        const std::int64_t now = state.score.seconds;
        const std::int64_t lag = static_cast<std::int64_t>(layout_.phase.getWide(state.bits)) - now;
        const Piece& piece = symbol == cleared ? plainFloor_ : level_.legend[symbol];
        if (!consult({*this, state, step, state.at, symbol, piece, wayOf(step.action), now, now, lag, events,
                      obstacle},
                     leaving, entering))
            return false;
        advancePhase(state, state.score.seconds - now);
        return true;
    }

    /// False for a step that strays onto another floor, or cuts a corner that it may not. Requires a step
    /// onto the map.
    bool isClear(Position from, const Step& step, Obstacle* obstacle = nullptr) const {
        const Way* const way = wayOf(step.action);
        if (way == nullptr || way->isVertical())
            return true;
        const char* reason = nullptr;
        if (!level_.size().containsBeside(from, step.to))
            reason = translatable("Text", "no such move leaves the floor of %1");
        else if (way->needsOpenCorners() &&
                 (pieceAt({from.row, step.to.column}).wall || pieceAt({step.to.row, from.column}).wall))
            reason = translatable("Text", "the corner beside %1 cannot be cut");
        if (reason != nullptr && obstacle != nullptr)
            *obstacle = {reason, from, {}};
        return reason == nullptr;
    }

    /// Takes a step, and the throw if it leads to one.
    bool applyWithThrow(State& state, const Step& step, Mask ignored = 0) const {
        if (!apply(state, step, nullptr, nullptr, ignored))
            return false;
        const Optional<Step> thrown = throwOf(state);
        return !thrown || apply(state, *thrown, nullptr, nullptr, ignored);
    }

    /// Builds the mechanics' tables. Steps are right without, but slower, and cannot be cancelled.
    void prepare(const StopToken& stop) const {
        for (const auto& mechanic : mechanics_)
            mechanic->prepare(stop);
    }

#ifndef DUNZOU_STANDALONE
    /// The seconds that an action takes onto a cell that was used up.
    int secondsOntoCleared(Action action) const { return secondsToEnter(behaviours_[cleared], action); }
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
    const Optional<Position>& ownStart() const { return starts_.own; }
    const Optional<Position>& ownGoal() const { return goals_.own; }

    /// Puts a start and a goal in place of the level's own.
    void placeEnds(const Optional<Position>& start, const Optional<Position>& goal) {
        place(starts_, start, level_.rules.startsOnWalls);
        place(goals_, goal, false);
        endsAnywhere_ = finishing_ != 0 && !goal && goals_.pieces.empty() && !level_.borderIsGoal;
        if (fault_)
            starts_.open.clear();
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
        short cost, fight;
        Mask steering, leaving, entering, clearing;
    };

    /// Stands for the symbol of a cell that was used up. No legend has it.
    static constexpr Symbol cleared = 127;

    Symbol symbolAt(const State& state, Position at) const {
        return isCleared(state, at) ? Symbol{cleared} : level_.cells[at];
    }

    bool isOnGoalThatCounts(const State& state) const {
        bool counts = isGoal(state.at);
        forEachBit(counts ? finishing_ : 0,
                   [&](int index) { counts = counts && mechanics_[index]->allowsGoal(state); });
        return counts;
    }

    void place(Ends& ends, const Optional<Position>& own, bool mayBeWall) const {
        const auto isOpen = [&](Position at) {
            return mayBeWall ? level_.cells.contains(at) : level_.isWalkable(at);
        };
        ends.own = own;
        ends.open.assign(own && isOpen(*own) ? 1 : 0, own.value_or(Position()));
        for (const Position at : ends.pieces) {
            if (isOpen(at) && (!own || at != *own))
                ends.open.push_back(at);
        }
    }

    void add(const std::shared_ptr<const Mechanic>& mechanic) {
        const Mask bit = Mask{1} << mechanics_.size();
        mechanics_.push_back(mechanic);
        for (const Symbol symbol : symbols_)
            addHooks(behaviours_[symbol & 127], mechanic->hooksFor(level_.legend[symbol]), bit);
        addHooks(behaviours_[cleared], mechanic->hooksFor(plainFloor_), bit);
    }

    void addHooks(Behaviour& hooks, int wanted, Mask bit) {
        const auto bitFor = [=](Mechanic::Hook hook) { return (wanted & hook) != 0 ? bit : 0; };
        hooks.steering |= bitFor(Mechanic::Steering);
        hooks.leaving |= bitFor(Mechanic::Leaving);
        hooks.entering |= bitFor(Mechanic::Entering);
        hooks.clearing |= bitFor(Mechanic::Clearing);
        dangers_ |= bitFor(Mechanic::Danger);
        finishing_ |= bitFor(Mechanic::Finishing);
    }

    const Behaviour& behaviourOf(Symbol symbol) const { return behaviours_[symbol > 0 ? symbol & 127 : 0]; }
    const Behaviour& behaviourAt(Position at) const { return behaviourOf(level_.cells[at]); }

    int secondsToEnter(const Behaviour& cell, Action action) const {
        return action.type <= Action::Type::Slide  ? cell.cost * ways_[action.way].move->cost
               : action.type == Action::Type::Jump ? cell.cost
                                                   : 0;
    }
    static int secondsToFight(const Behaviour& cell, Action action) {
        return action.type == Action::Type::Thrown ? 0 : cell.fight;
    }

    Optional<Step> stepToFinish(const State& state) const {
        Optional<Step> step;
        forEachBit(behaviourAt(state.at).steering,
                   [&](int index) { step = step ? step : mechanics_[index]->stepToFinish(state); });
        return step;
    }

    bool allAllow(bool (Mechanic::*hook)(const Transition&) const, Mask asked,
                  const Transition& transition) const {
        for (std::size_t index = 0; asked != 0; asked >>= 1, ++index) {
            if ((asked & 1) != 0 && !(*mechanics_[index].*hook)(transition))
                return false;
        }
        return true;
    }

    void advancePhase(State& state, std::int64_t seconds) const {
        if (layout_.period > 1) {
            std::uint64_t phase = layout_.phase.getWide(state.bits) + static_cast<std::uint64_t>(seconds);
            // A step is seldom longer than the period, and a division is slow.
            phase -= phase >= layout_.period ? layout_.period : 0;
            layout_.phase.set(state.bits, phase < layout_.period ? phase : phase % layout_.period);
        }
    }

    /// Within one second, the move or the fight comes first, and then the mechanics' events in their order.
    bool consult(Transition&& transition, Mask leaving, Mask entering) const {
        State& state = transition.state;
        const Action action = transition.step.action;
        std::vector<Event>* const events = transition.events;
        const std::size_t first = events != nullptr ? events->size() : 0;
        if (!allAllow(&Mechanic::leave, leaving, transition))
            return false;
        if (transition.piece.wall && !action.staysOnCell())
            return transition.refuse(translatable("Text", "%1 is a wall"), transition.step.to);
        transition.arrival = transition.began + 1;
        if (action.type == Action::Type::Wait) {
            ++state.score.seconds;
            transition.tell(Event::Type::Wait);
        }
        if (state.score.seconds > transition.began &&
            !allAllow(&Mechanic::enter, entering & dangers_, transition))
            return false;
        if (!action.staysOnCell()) {
            const Behaviour& entered = behaviourOf(transition.symbol);
            transition.began = state.score.seconds;
            transition.arrival = transition.began + secondsToEnter(entered, action);
            state.at = transition.step.to;
            state.score.seconds = transition.arrival + secondsToFight(entered, action);
            if (events != nullptr)
                tellMoveAndFight(transition);
            if (!allAllow(&Mechanic::enter, entering, transition))
                return false;
        }
        if (events != nullptr)
            sortBySecond(events->data() + first, events->data() + events->size());
        return true;
    }

    static void tellMoveAndFight(const Transition& transition) {
        std::vector<Event>& events = *transition.events;
        const Step step = transition.step;
        const Action::Type action = step.action.type;
        const Event::Type type = action == Action::Type::Move    ? Event::Type::Move
                                 : action == Action::Type::Slide ? Event::Type::Slide
                                 : action == Action::Type::Run   ? Event::Type::Run
                                                                 : Event::Type::Jump;
        const std::int64_t end = transition.state.score.seconds;
        events.push_back({type, transition.arrival, step.to, transition.from, 0, 0});
        for (std::int64_t second = transition.arrival + 1; second <= end; ++second)
            events.push_back(
                {Event::Type::Fight, second, step.to, step.to, static_cast<int>(end - second), 0});
    }

    static void sortBySecond(Event* first, Event* end) {
        const auto isEarlier = [](const Event& a, const Event& b) { return a.second < b.second; };
        if (!std::is_sorted(first, end, isEarlier))
            std::stable_sort(first, end, isEarlier);
    }

    const Level& level_;
    std::string symbols_;
    std::vector<Way> ways_;
    bool hasBarredWays_; ///< `isClear` may be false.
    Mask dangers_ = 0;
    Mask finishing_ = 0;
    bool endsAnywhere_ = false;
    Optional<Obstacle> fault_;
    Piece plainFloor_;
    Ends starts_;
    Ends goals_;
    StateLayout layout_;
    std::vector<std::shared_ptr<const Mechanic>> mechanics_;
    std::array<Behaviour, 128> behaviours_{};
};

} // namespace dunzou
