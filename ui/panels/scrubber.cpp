#include "ui/panels/scrubber.h"

#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace dunzou::ui {

Scrubber::Scrubber(Workspace& workspace) : workspace_(workspace) {
    setObjectName("scrubber");
    setAccessibleName(tr("Playhead, in seconds"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 56);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    Playback* playback = &workspace.playback;
    connect(this, &QAbstractSlider::valueChanged, playback, &Playback::seek);
    connect(playback, &Playback::changed, this, [this, playback] {
        const QSignalBlocker blocker(this);
        setRange(0, static_cast<int>(playback->duration()));
        setValue(static_cast<int>(playback->wholeSecond()));
        update();
    });
}

QRect Scrubber::plot() const {
    return rect().adjusted(6, 6, -6, -fontMetrics().height() - 2);
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = plot();
    painter.fillRect(area, palette().base());
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(area.adjusted(-1, -1, 0, 0));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (maximum() == 0) {
        painter.drawText(area, Qt::AlignCenter, tr("Nothing to play"));
        return;
    }
    const QRect axis(area.left(), area.bottom() + 2, area.width(), fontMetrics().height());
    painter.drawText(axis, Qt::AlignLeft, tr("%1 s").arg(0));
    painter.drawText(axis, Qt::AlignRight, tr("%1 s").arg(maximum()));
    if (const RoutePointer& route = workspace_.overlays.playedRoute()) {
        painter.drawText(axis, Qt::AlignHCenter, tr("damage so far; fights are shaded"));
        painter.setOpacity(workspace_.overlays.picture().routeIsStale ? staleOpacity : 1);
        paintCurve(painter, route->timeline());
    }
    const QColor colour = Theme::of(palette()).route;
    const double x = area.left() + area.width() * workspace_.playback.second() / maximum();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 2));
    painter.setBrush(colour);
    painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
    painter.drawEllipse(QPointF(x, area.top()), 4, 4);
}

void Scrubber::paintCurve(QPainter& painter, const Timeline& timeline) const {
    const Theme& theme = Theme::of(palette());
    const QRect area = plot();
    const double pixelsPerDamage =
        (area.height() - 8.0) / static_cast<double>(std::max<std::int64_t>(timeline.score().damage, 1));
    // A column of pixels at a time, so that the cost does not grow with the route.
    int previousTop = area.bottom() - 1;
    std::int64_t second = -1;
    std::int64_t damage = 0;
    for (int x = 0; x < area.width(); ++x) {
        if (const std::int64_t now = std::int64_t{maximum()} * (x + 1) / area.width();
            std::exchange(second, now) != now)
            damage = timeline.stateAt(second).score.damage;
        const std::size_t step = timeline.stepAt(second + 1);
        if (step > 0 && second < timeline.score().seconds &&
            second > timeline.steps()[step - 1].hero.score.seconds)
            painter.fillRect(area.left() + x, area.top(), 1, area.height(),
                             withAlpha(theme.colourOf(monster(1)), 70));
        const int top = area.bottom() - 1 - qRound(static_cast<double>(damage) * pixelsPerDamage);
        painter.fillRect(area.left() + x, top, 1, area.bottom() - top + 1, withAlpha(theme.hit, 45));
        painter.fillRect(area.left() + x - (top < previousTop ? 1 : 0), top, top < previousTop ? 2 : 1,
                         previousTop - top + 2, theme.hit);
        previousTop = top;
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    workspace_.playback.seek(
        std::llround((event->position().x() - plot().left()) / plot().width() * maximum()));
}

} // namespace dunzou::ui
