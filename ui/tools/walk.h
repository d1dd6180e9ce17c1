#pragma once

#include "ui/solving/checks.h"
#include "ui/solving/overlays.h"
#include "ui/tools/tool_state.h"

namespace dunzou::ui {

/// The player's own attempt at the map, a step at a time. An edit starts it over.
class Walk : public QObject {
    Q_OBJECT

public:
    Walk(const Document& document, const LiveSolver& solver, Checks& checks, Overlays& overlays,
         ToolState& state);

    void setActive(bool active);
    /// Takes the step or the run that leads to a cell, if the rules allow it. Before the first step, the cell
    /// may also be another start.
    void stepTo(Position to);
    /// Takes an orthogonal step. For a hero who has none, it aims instead.
    void step(Position move);
    /// Moves the cell that `enter` will step to.
    void aim(Position move);
    /// Moves to the floor that is this many after his own. False if he has no such move.
    bool climb(int floors);
    /// Steps to the cell that is aimed at, or turns on the goal. Otherwise it goes on to the next start or
    /// portal, or makes the last step by another move.
    void enter();
    void stepBack();
    /// False if the hero may not wait.
    bool wait();

    /// The cells that he can step to. None are listed where his moves are the four steps.
    [[nodiscard]] Path choices() const;
    [[nodiscard]] std::optional<Position> aimedAt() const { return aim_; }

    /// How the walk stands, and at the goal how it compares with the optimum; empty when not active.
    [[nodiscard]] QString report() const;

signals:
    void changed();

private:
    [[nodiscard]] Hero hero() const { return route_->timeline().heroAfter(walked_.path.size() - 1); }
    [[nodiscard]] bool isAtGoal() const { return route_ && hero().isAtGoal(); }
    [[nodiscard]] QString comparison(Score score) const;
    /// Says that the hero is soft-locked, and by which move; empty if he is not known to be.
    [[nodiscard]] QString softLockReport() const;
    [[nodiscard]] QString hint() const;
    /// The steps of a run that ends on the cell, if there is one.
    [[nodiscard]] std::vector<Step> runTo(Position to) const;
    /// The turn that the goal under the hero still asks for, if any.
    [[nodiscard]] std::optional<Step> lastTurn() const;
    /// The step that could stand in for his latest, and comes after it in the list.
    [[nodiscard]] std::optional<Step> otherLastStep() const;
    /// Takes the steps and all that they force, or none of them.
    void take(const std::vector<Step>& steps);
    void hop();
    void restart();
    void show();

    const Document& document_;
    const LiveSolver& solver_;
    Checks& checks_;
    Overlays& overlays_;
    ToolState& state_;
    bool active_ = false;
    TerrainPointer terrain_; ///< Null until the map shown is solved.
    Route walked_;
    RoutePointer route_;
    std::optional<Position> aim_;
    QString refusal_; ///< Why the last step was not taken.
};

} // namespace dunzou::ui
