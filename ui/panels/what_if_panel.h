#pragma once

#include "ui/widgets/progress_row.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QStandardItemModel>

namespace dunzou::ui {

/// On request: which pieces change the answer, and with no route, which cells to clear.
class WhatIfPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhatIfPanel(Workspace& workspace);

signals:
    void finished();

private:
    void start();
    void reset();
    void showFailure(const QString& reason);
    void showCellsToClear(const std::vector<Position>& cells);
    void showRemovals(const WhatIf& result);
    void addRow(Position at, const QString& effect, const QString& label);

    Workspace& workspace_;
    QPushButton* start_ = new QPushButton;
    ProgressRow* progress_;
    QLabel* summary_;
    QStandardItemModel rows_{0, 2};
    std::vector<Mark> marks_; ///< One a row.
    Worker worker_{[this](const QString& reason) { showFailure(reason); }};
};

} // namespace dunzou::ui
