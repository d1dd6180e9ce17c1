#pragma once

#include "solver/analysis/blockage.h"
#include "ui/solving/overlays.h"

namespace dunzou::ui {

/// Finds out what stops the hero whenever no goal can be reached, and marks it on the map.
class Diagnosis : public QObject {
    Q_OBJECT

public:
    Diagnosis(const LiveSolver& solver, Overlays& overlays);

    /// They are of the solver's current result.
    [[nodiscard]] const std::vector<Blockage>& blockages() const { return blockages_; }
    /// Why that result has no optimal route. It is empty if there is one, or while the cause is being sought.
    [[nodiscard]] QString explanation() const;

signals:
    void arrived();

private:
    void request();
    void take(std::vector<Blockage> blockages);

    const LiveSolver& solver_;
    Overlays& overlays_;
    std::vector<Blockage> blockages_;
    bool isDue_ = false;
    Worker worker_{[this](const QString& /*reason*/) { take({}); }};
};

} // namespace dunzou::ui
