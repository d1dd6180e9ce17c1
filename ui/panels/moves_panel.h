#pragma once

#include "ui/workspace.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QFormLayout;
class QLabel;
class QSpinBox;
class QToolButton;

namespace dunzou::ui {

/// The part of the rules that says how the hero moves and turns, chosen by picture. Each change is an undo
/// step.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    explicit MovesPanel(Workspace& workspace);

private:
    void addMoveSets();
    void addTurns();
    /// A button for no facing, and one for each direction.
    QButtonGroup* addFacingRow(const QString& name, const QString& label,
                               std::optional<char> Level::* facing);
    void setMoves(const std::vector<Move>& moves);
    void apply(const QString& step, const std::function<void(Level&)>& change);
    void showRules();

    Workspace& workspace_;
    QFormLayout* form_;
    QLabel* heading_;
    QButtonGroup* sets_ = nullptr; ///< One button for each of `moveSets`, and a last for any other moves.
    QCheckBox* hasTurns_ = nullptr;
    QToolButton* straight_ = nullptr;
    QToolButton* back_ = nullptr;
    QSpinBox* turnCost_ = nullptr;
    QButtonGroup* facing_ = nullptr;
    QButtonGroup* goalFacing_ = nullptr;
    int firstRowOfTurns_ = 0;
    bool isShowing_ = false;
};

} // namespace dunzou::ui
