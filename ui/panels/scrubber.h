#pragma once

#include "ui/render/route_track.h"
#include "ui/workspace.h"

#include <QAbstractSlider>

namespace dunzou::ui {

/// The timeline, which is a slider for the playhead. Pointing at it previews that second on the map, and the
/// seconds that the hero spends on the map's cell in hand are marked on it.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Scrubber(Workspace& workspace);

    [[nodiscard]] TimeAxis axis() const;
    [[nodiscard]] std::vector<TrackIcon> icons() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QFont tickFont() const;
    [[nodiscard]] int iconSide() const;
    /// An icon stands for its own second, even where it was nudged aside.
    [[nodiscard]] std::int64_t secondAt(QPointF point) const;
    [[nodiscard]] QString textAt(std::int64_t second) const;
    void markVisits();
    void paintTicks(QPainter& painter) const;
    void paintRoute(QPainter& painter, const DrawnRoute& route) const;
    void paintPlayhead(QPainter& painter) const;

    Workspace& workspace_;
    std::vector<Range> visits_; ///< Of the cell in hand.
};

} // namespace dunzou::ui
