#pragma once

#include "ui/canvas/map_view.h"

#include <QLabel>
#include <QStatusBar>

namespace dunzou::ui {

/// What is under the cursor, the heatmap's legend, the map's size, the zoom and the time that solving took.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Workspace& workspace, const MapView& view);

private:
    void refresh();

    const Workspace& workspace_;
    const MapView& view_;
    QLabel* cell_;
    QLabel* figures_;
};

} // namespace dunzou::ui
