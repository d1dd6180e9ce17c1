#pragma once

#include "solver/rules/route.h"

#include <QWidget>

namespace dunzou::ui {

/// Unbeaten scores as points, seconds across and damage up. The pointer or the arrow keys choose among them.
class FrontPlot : public QWidget {
    Q_OBJECT

public:
    FrontPlot();

    /// Safest first. Points over the cap are drawn hollow.
    void setScores(std::vector<Score> scores, const Rules& rules);
    /// Rings the point that has this score.
    void setShown(std::optional<Score> score);
    [[nodiscard]] QPointF pointOf(int index) const;

signals:
    /// -1 when the pointer is on none.
    void hovered(int index);
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] int indexNear(QPointF point) const;
    void paintAxes(QPainter& painter) const;
    void hover(int index);

    std::vector<Score> scores_;
    std::optional<std::int64_t> cap_;
    Unit unit_ = Unit::Seconds;
    int shown_ = -1;
    int hovered_ = -1;
};

} // namespace dunzou::ui
