#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/search/block_list.h"

namespace dunzou {

/// A partial route in a search.
struct Label {
    static constexpr std::uint32_t noParent = ~std::uint32_t{0};

    State state;
    int surcharge; ///< The seconds that the rules add for its start.
    std::uint32_t
        parent; ///< The number of the label that it extends. Labels are numbered as they are expanded.
    std::uint32_t step; ///< The step that extends that label, packed; for a start, its number.

    /// The score as an answer would have it.
    Score score() const { return state.score + Score{0, surcharge}; }
    bool isStart() const { return parent == noParent; }

    /// The action that led here. Requires a label that is no start.
    Action action() const {
        return {static_cast<Action::Type>(step & 255), static_cast<std::uint8_t>(step >> 8)};
    }
};

/// How a BestFirst loop treats the game.
struct Traversal {
    bool stopsAtGoals = true;
    bool joinsThrows = true; ///< A step and the throw that it leads to give one label.
    bool keepsRoutes = true; ///< Without it there is no `route`, and a label takes no lasting memory.
    /// The hero waits only while a timed cell turns him away, and then steps only onto such a cell. Requires
    /// that waiting costs nothing but time, so that any other wait can be put off until then.
    bool waitsLazily = false;
    /// If set, puts the steps from each label in another order.
    std::function<void(std::vector<Step>& steps)> reorder;
};

/// The one general search loop. The solver, the lecture, the wrong solvers and a package's solution differ
/// only in the two parts that they give it.
///
/// `Queue` is the open list, with `empty()`, `push(label)` and `pop()`. `Visited` says which labels are worth
/// having: `open(label)` is asked before a label is queued, `close(label)` before it is expanded, and
/// `opensGroup(label, group)` before it takes a group of steps that many cells share.
template <class Queue, class Visited>
class BestFirst {
public:
    /// Refers to the game, the queue and the visited set.
    BestFirst(const Game& game, Queue& queue, Visited& visited, Traversal traversal, StopToken stop)
        : game_(game), queue_(queue), visited_(visited), traversal_(std::move(traversal)),
          stop_(std::move(stop)) {
        game.prepare(stop_);
        list_.heedsGoals = traversal_.stopsAtGoals;
        list_.wantsGroup = [this](int group) { return visited_.opensGroup(current_, group); };
    }
    BestFirst(const BestFirst&) = delete;

    void addStart(const State& state, int surcharge) {
        starts_.push_back(state);
        offer({state, surcharge, Label::noParent, static_cast<std::uint32_t>(starts_.size() - 1)});
    }
    void addStart(Position at) { addStart(game_.stateOn(at), game_.surchargeOn(at)); }
    void addStarts() {
        for (const Position at : game_.starts())
            addStart(at);
    }

    /// Expands the next label, and gives it until the next call. Null when the queue is empty.
    const Label* next() {
        while (!queue_.empty()) {
            throwIfCancelled(stop_);
            current_ = queue_.pop();
            if (!visited_.close(current_))
                continue;
            if (traversal_.keepsRoutes)
                trail_.add({current_.parent, current_.step});
            if (!traversal_.stopsAtGoals || !game_.isWon(current_.state))
                expand();
            ++expanded_;
            return &current_;
        }
        return nullptr;
    }

    /// The same, but it goes on until the label is on a goal.
    const Label* nextAtGoal() {
        const Label* label = next();
        while (label != nullptr && !game_.isWon(label->state))
            label = next();
        return label;
    }

    /// The route of the label that was expanded last. Without `keepsRoutes` it has only its score.
    Route route() const {
        Route route;
        route.score = current_.score();
        if (!traversal_.keepsRoutes)
            return route;
        std::vector<std::uint32_t> steps;
        Link link = trail_[expanded_ - 1];
        for (; link.parent != Label::noParent; link = trail_[link.parent])
            steps.push_back(link.step);
        // The trail leaves out throws, so the route is walked again.
        State state = starts_[link.step];
        route.path.push_back(state.at);
        for (; !steps.empty(); steps.pop_back()) {
            for (Optional<Step> step = unpacked(steps.back(), state.at); step;
                 step = traversal_.joinsThrows ? game_.throwOf(state) : nothing) {
                game_.apply(state, *step);
                route.add(*step);
            }
        }
        return route;
    }

    static constexpr std::size_t bytesPerExpansion = 8;
    std::size_t bytes() const { return trail_.size() * bytesPerExpansion; }

private:
    struct Link {
        std::uint32_t parent;
        std::uint32_t step;
    };

    /// The low byte is the action's type. Above it stands its way, or else its cell, of which a map has at
    /// most 2^24.
    std::uint32_t packed(Step step) const {
        const int detail =
            step.action.followsWay() ? step.action.way : game_.level().size().numberOf(step.to);
        return static_cast<std::uint32_t>(detail) << 8 | static_cast<std::uint32_t>(step.action.type);
    }
    Step unpacked(std::uint32_t step, Position from) const {
        const Action action{static_cast<Action::Type>(step & 255), static_cast<std::uint8_t>(step >> 8)};
        return action.followsWay()
                   ? Step{action, from + game_.wayOf(action)->offset}
                   : Step{{action.type, 0}, game_.level().size().cellNumbered(static_cast<int>(step >> 8))};
    }

    void offer(Label&& label) {
        if (visited_.open(label))
            queue_.push(std::move(label));
    }

    bool leadsOntoTimedCell(const Step& step) const {
        return game_.level().cells.contains(step.to) && !game_.pieceAt(step.to).open.empty();
    }

    void expand() {
        game_.listSteps(current_.state, list_);
        if (traversal_.reorder)
            traversal_.reorder(list_.steps);
        const bool hasWaited = !current_.isStart() && current_.action().type == Action::Type::Wait;
        bool isTurnedAway = false;
        for (const Step& step : list_.steps) {
            const bool isTimed = traversal_.waitsLazily && leadsOntoTimedCell(step);
            // The wait is listed after the moves.
            if (traversal_.waitsLazily &&
                (step.action.type == Action::Type::Wait ? !isTurnedAway : hasWaited && !isTimed))
                continue;
            Label successor{current_.state, current_.surcharge, expanded_, packed(step)};
            if (traversal_.joinsThrows ? game_.applyWithThrow(successor.state, step)
                                       : game_.apply(successor.state, step))
                offer(std::move(successor));
            else
                isTurnedAway = isTurnedAway || isTimed;
        }
    }

    const Game& game_;
    Queue& queue_;
    Visited& visited_;
    Traversal traversal_;
    StopToken stop_;
    std::vector<State> starts_;
    BlockList<Link> trail_;
    std::uint32_t expanded_ = 0;
    Label current_{};
    StepList list_;
};

} // namespace dunzou
