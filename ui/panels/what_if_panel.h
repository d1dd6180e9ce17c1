#pragma once

#include "ui/panels/removal_list_model.h"
#include "ui/widgets/progress_row.h"
#include "ui/workspace.h"

#include <QLabel>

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
    void showCellsToClear(const LevelPointer& map, const std::vector<Position>& cells);
    void showRemovals(const LevelPointer& map, const std::shared_ptr<const WhatIf>& result);
    void markRows();

    Workspace& workspace_;
    QPushButton* start_ = new QPushButton;
    ProgressRow* progress_;
    QLabel* summary_;
    RemovalListModel rows_;
    Worker worker_{[this](const QString& reason) { showFailure(reason); }};
};

} // namespace dunzou::ui
