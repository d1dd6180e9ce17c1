#pragma once

#include "ui/solving/live_solver.h"

namespace dunzou::ui {

/// The unbeaten routes of the map shown, searched once its own route is there. A long search hands them over
/// as it finds them.
class TradeOff : public QObject {
    Q_OBJECT

public:
    enum class State { Searching, Complete, MemoryBoundReached };

    explicit TradeOff(const LiveSolver& solver);

    [[nodiscard]] State state() const { return state_; }
    /// Of the map shown now, safest first. Where no tower hurts there is nothing to trade, and there are
    /// none.
    [[nodiscard]] std::vector<Score> scores() const;

    /// Prepares the route of one of those for drawing, or null for -1, and hands it to `use`.
    void withRoute(int index, const std::function<void(const RoutePointer&)>& use);

signals:
    /// More have been found, and the search goes on.
    void grew();
    void arrived();
    void failed(const QString& reason);

private:
    /// By damage.
    using Routes = std::map<std::int64_t, std::shared_ptr<const Route>>;

    void search();

    const LiveSolver& solver_;
    State state_ = State::Searching;
    Routes routes_;
    Routes unannounced_;
    QTimer holdingBack_;
    QTimer announcing_;
    Worker searcher_{[this](const QString& reason) { emit failed(reason); }};
    Worker drawer_{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace dunzou::ui
