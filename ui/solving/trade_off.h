#pragma once

#include "ui/solving/live_solver.h"

namespace dunzou::ui {

/// The unbeaten routes of the map shown, searched once its own route is there.
class TradeOff : public QObject {
    Q_OBJECT

public:
    explicit TradeOff(const LiveSolver& solver);

    /// Null unless it is of the map shown now. Where no tower hurts there is nothing to trade, and it is
    /// empty.
    [[nodiscard]] const Front* front() const { return front_.get(); }

    /// Prepares one of the front's routes for drawing, or null for -1, and hands it to `use`.
    void withRoute(int index, const std::function<void(const RoutePointer&)>& use);

signals:
    void arrived();
    void failed(const QString& reason);

private:
    void search();

    const LiveSolver& solver_;
    std::shared_ptr<const Front> front_;
    Worker worker_{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace dunzou::ui
