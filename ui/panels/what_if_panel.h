#pragma once

#include "ui/panels/removal_list_model.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QProgressBar>

namespace dunzou::ui {

/// Which pieces change the answer, and with no route, which cells to clear. It works only while it is shown.
class WhatIfPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhatIfPanel(Workspace& workspace);

signals:
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void reset();
    void showFailure(const QString& reason);
    void showCellsToClear(const LevelPointer& map, const std::vector<Position>& cells);
    void showRemovals(const LevelPointer& map, const std::shared_ptr<const WhatIf>& result);
    void markRows();

    Workspace& workspace_;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* summary_;
    RemovalListModel rows_;
    Worker worker_{[this](const QString& reason) { showFailure(reason); }};
};

} // namespace dunzou::ui
