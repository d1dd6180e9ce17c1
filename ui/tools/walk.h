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
    /// Steps to a neighbouring cell, if the rules allow it.
    void stepTo(Position to);
    void step(Position move);
    void stepBack();

    /// How the walk stands, and at the goal how it compares with the optimum; empty when not active.
    [[nodiscard]] QString report() const;

signals:
    void changed();

private:
    [[nodiscard]] bool isAtGoal() const { return !path_.empty() && path_.back() == document_.map().goal; }
    [[nodiscard]] QString comparison(Score score) const;
    void restart();
    void show();

    const Document& document_;
    const LiveSolver& solver_;
    Overlays& overlays_;
    ToolState& state_;
    bool active_ = false;
    Path path_;
    Score score_;
};

} // namespace dunzou::ui
