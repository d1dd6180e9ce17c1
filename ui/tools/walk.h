#pragma once

#include "ui/solving/overlays.h"
#include "ui/tools/tool_state.h"

namespace dunzou::ui {

/// The player's own attempt at the map, a step at a time. An edit starts it over.
class Walk : public QObject {
    Q_OBJECT

public:
    Walk(const Document& document, const LiveSolver& solver, Overlays& overlays, ToolState& state);

    void setActive(bool active);
    /// Steps to a neighbour or through a portal, if the rules allow it. Before the first step, it may also be
    /// another start.
    void stepTo(Position to);
    void step(Position move);
    /// Goes on to the next start, or the next portal of the kind that the hero stands on. Asked again, it
    /// chooses another instead.
    void hop();
    void stepBack();

    /// How the walk stands, and at the goal how it compares with the optimum; empty when not active.
    [[nodiscard]] QString report() const;

signals:
    void changed();

private:
    [[nodiscard]] Hero hero() const { return route_->timeline().heroAfter(walked_.path.size() - 1); }
    [[nodiscard]] bool isAtGoal() const { return route_ && hero().isAtGoal(); }
    [[nodiscard]] QString comparison(Score score) const;
    void restart();
    void show();

    const Document& document_;
    const LiveSolver& solver_;
    Overlays& overlays_;
    ToolState& state_;
    bool active_ = false;
    TerrainPointer terrain_; ///< Null until the map shown is solved.
    Route walked_;
    RoutePointer route_;
    QString refusal_; ///< Why the last step was not taken.
};

} // namespace dunzou::ui
