#pragma once

#include "ui/workspace.h"

#include <QAbstractSlider>

namespace dunzou::ui {

/// A slider for the playhead, drawn as the curve of damage over time with fights shaded.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Scrubber(Workspace& workspace);

    /// Only a tall one has an axis.
    void setTall(bool isTall);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect plot() const;
    void paintAxis(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Timeline& timeline) const;

    Workspace& workspace_;
    bool isTall_ = false;
};

} // namespace dunzou::ui
