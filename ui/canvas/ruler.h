#pragma once

#include "ui/workspace.h"

#include <QWidget>

namespace dunzou::ui {

class MapView;

/// Row or column numbers along an edge of the map, as many as fit.
class Ruler : public QWidget {
public:
    Ruler(Qt::Orientation orientation, MapView& view, const Workspace& workspace);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Orientation orientation_;
    const MapView& view_;
    const Workspace& workspace_;
};

} // namespace dunzou::ui
