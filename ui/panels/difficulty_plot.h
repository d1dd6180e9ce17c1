#pragma once

#include "ui/workspace.h"

#include <QWidget>

namespace dunzou::ui {

/// Damage, seconds and steps from level to level, each on a scale of its own from 0. A click shows a level,
/// and dragging its damage or seconds up or down tunes it to that figure.
class DifficultyPlot : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyPlot(Workspace& workspace);

    void setShowsDamage(bool showsDamage);
    [[nodiscard]] double xOf(int index) const;

    /// Where a figure lies in the plot of damage or of seconds.
    enum class Measure { Damage, Seconds, Steps };
    [[nodiscard]] double yOf(std::int64_t value, Measure measure) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        Measure measure;
        double startY;
        std::optional<std::int64_t> value; ///< Nothing until the pointer has moved.
    };

    [[nodiscard]] QRectF allFrames() const;
    [[nodiscard]] QRectF frameOf(Measure measure) const;
    [[nodiscard]] std::int64_t topOf(Measure measure) const;
    [[nodiscard]] int indexAt(QPointF point) const;

    /// The measure whose point lies there, if that can be dragged.
    [[nodiscard]] std::optional<Measure> handleAt(QPointF point) const;
    void paintSeries(QPainter& painter, Measure measure) const;
    void paintDrag(QPainter& painter) const;

    Workspace& workspace_;
    bool showsDamage_ = true;
    std::optional<Drag> drag_;
};

} // namespace dunzou::ui
