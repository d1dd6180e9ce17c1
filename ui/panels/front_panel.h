#pragma once

#include "ui/panels/front_plot.h"
#include "ui/workspace.h"

#include <QLabel>

namespace dunzou::ui {

/// The trade-off between damage and time. It hides itself while there is none.
class FrontPanel : public QWidget {
    Q_OBJECT

public:
    explicit FrontPanel(Workspace& workspace);

private:
    void showFront();
    void showFailure(const QString& reason);
    void ringPlayedRoute();

    Workspace& workspace_;
    FrontPlot* plot_ = new FrontPlot;
    QLabel* caption_;
    QTimer dimming_;
};

} // namespace dunzou::ui
