#pragma once

#include "ui/panels/front_plot.h"
#include "ui/workspace.h"

#include <QLabel>

namespace dunzou::ui {

/// The trade-off between damage and time. It is searched after the chosen route, and only while it shows.
class FrontPanel : public QWidget {
    Q_OBJECT

public:
    explicit FrontPanel(Workspace& workspace);

    /// A dock that lies behind another's tab is still visible to Qt, so the window has to tell.
    void setInView(bool inView);

signals:
    void frontArrived();

private:
    void request();
    void showFront();
    void showFailure(const QString& reason);
    void ringPlayedRoute();
    void withRoute(int index, const std::function<void(const RoutePointer&)>& use);

    Workspace& workspace_;
    FrontPlot* plot_ = new FrontPlot;
    QLabel* caption_;
    QTimer dimming_;
    bool inView_ = false;
    std::shared_ptr<const Front> front_; ///< Null unless it is of the map shown now.
    Worker worker_{[this](const QString& reason) { showFailure(reason); }};
};

} // namespace dunzou::ui
