#pragma once

#include "ui/solving/encounters.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QStandardItemModel>
#include <QTableView>

namespace dunzou::ui {

/// What lies behind the answer: the pieces that the route meets, or why there is none. A click on a piece
/// goes to its cell.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(Workspace& workspace);

private:
    void request();
    void showResult(const Analysis& analysis, std::vector<Encounter> encounters);

    Workspace& workspace_;
    QLabel* details_;
    QStandardItemModel rows_{0, 2};
    QTableView* list_;
    std::vector<Encounter> encounters_; ///< One a row.
    Worker worker_{[this](const QString& reason) { details_->setText(reason); }};
};

} // namespace dunzou::ui
