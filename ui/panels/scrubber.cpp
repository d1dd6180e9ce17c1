#include "ui/panels/scrubber.h"

#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace dunzou::ui {

Scrubber::Scrubber(Workspace& workspace) : workspace_(workspace) {
    setObjectName("scrubber");
    setAccessibleName(tr("Playhead"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(100, 20);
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

void Scrubber::setTall(bool isTall) {
    isTall_ = isTall;
    update();
}

QRect Scrubber::plot() const {
    return rect().adjusted(6, 5, -6, isTall_ ? -fontMetrics().height() - 2 : -3);
}

void Scrubber::paintAxis(QPainter& painter) const {
    const QRect axis(plot().left(), plot().bottom() + 2, plot().width(), fontMetrics().height());
    const QString mark =
        workspace_.overlays.picture().search || workspace_.document.map().rules.unit != Unit::Seconds
            ? "%1"
            : tr("%1 s");
    painter.drawText(axis, Qt::AlignLeft, mark.arg(0));
    painter.drawText(axis, Qt::AlignRight, mark.arg(maximum()));
    const RoutePointer& route = workspace_.overlays.playedRoute();
    QStringList key;
    if (route && route->timeline().score().damage > 0)
        key << tr("damage so far");
    if (route && !symbolsWhere(route->timeline().map().legend.pieces(), &Piece::fight).empty())
        key << tr("fights are shaded");
    if (route && route->timeline().map().rules.wait)
        key << tr("waits are hatched");
    painter.drawText(axis, Qt::AlignHCenter, key.join(" · "));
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
    if (isTall_)
        paintAxis(painter);
    if (const RoutePointer& route = workspace_.overlays.playedRoute()) {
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
        area.height() * 0.85 / static_cast<double>(std::max<std::int64_t>(timeline.score().damage, 1));
    // At most one sample a pixel, so that the cost does not grow with the route.
    const int samples = std::min(maximum(), area.width());
    const auto secondOf = [&](int sample) { return std::int64_t{maximum()} * sample / samples; };
    const auto xOf = [&](int sample) { return area.left() + area.width() * sample / samples; };
    const QColor fight = mixed(palette().color(QPalette::Base),
                               Look{.figure = Look::Figure::Monster, .variant = 1}.colour(theme), 0.3);
    QPolygon curve{area.bottomLeft()};
    for (int sample = 0; sample < samples; ++sample) {
        const std::int64_t second = secondOf(sample);
        const std::size_t step = timeline.stepAt(second + 1);
        const QRect band(xOf(sample), area.top(), xOf(sample + 1) - xOf(sample), area.height());
        const std::int64_t end = timeline.steps()[step].hero.score.seconds;
        if (second < end && second >= end - timeline.fightOf(step))
            painter.fillRect(band, fight);
        if (second < end && timeline.steps()[step].action.type == Action::Type::Wait)
            painter.fillRect(band, QBrush(theme.route, Qt::BDiagPattern));
        const auto damage = static_cast<double>(timeline.stateAt(secondOf(sample + 1)).score.damage);
        if (const int y = area.bottom() - qRound(damage * pixelsPerDamage); y != curve.last().y())
            curve << QPoint(xOf(sample + 1), curve.last().y()) << QPoint(xOf(sample + 1), y);
    }
    if (timeline.score().damage == 0)
        return;
    curve << QPoint(area.right(), curve.last().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.hit, 45));
    painter.drawPolygon(QPolygon(curve) << area.bottomRight());
    painter.setPen(QPen(theme.hit, 2));
    painter.drawPolyline(curve);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    workspace_.playback.seek(
        std::llround((event->position().x() - plot().left()) / plot().width() * maximum()));
}

} // namespace dunzou::ui
