#pragma once

#include "solver/analysis/checks/piece_uses.h"
#include "solver/analysis/checks/soft_locks.h"
#include "ui/document/file_state.h"
#include "ui/solving/live_solver.h"

namespace dunzou::ui {

/// The design checks of the map shown, made once its route is there. A level's soft-locks are always looked
/// for. Those of a judge's case, and the uses of pieces, are only when someone wants them.
class Checks : public QObject {
    Q_OBJECT

public:
    enum class Depth { None, SoftLocks, Pieces };

    struct Result {
        LevelPointer map;
        Depth depth = Depth::SoftLocks;
        SoftLocks softLocks;
        QStringList losses;      ///< What was lost, for the first few hundred of those.
        TerrainPointer playable; ///< The level without pressure; null unless there are soft-locks.

        // These are known only at the depth of pieces.
        bool isWinnable = false;
        PieceUses uses; ///< The required ones come first, and then the unreachable ones.
    };

    Checks(const LiveSolver& solver, const FileState& file);

    /// Null unless it is of the map shown now.
    [[nodiscard]] const std::shared_ptr<const Result>& result() const { return result_; }

    /// Why no result will come, if none will.
    [[nodiscard]] const QString& failure() const { return failure_; }

    /// Asks for the map shown now to be checked this far. It does nothing until that map is solved.
    void want(Depth depth);

signals:
    void changed();

private:
    void check();
    void fail(const QString& reason);

    const LiveSolver& solver_;
    Depth wanted_ = Depth::None;
    std::shared_ptr<const Result> result_;
    QString failure_;
    QTimer holdingBack_;
    Worker worker_{[this](const QString& reason) { fail(reason); }};
};

} // namespace dunzou::ui
