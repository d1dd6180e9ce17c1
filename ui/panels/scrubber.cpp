#include "ui/panels/scrubber.h"

#include "solver/text/text.h"
#include "ui/panels/event_list_model.h"
#include "ui/widgets/helpers.h"

#include <QMouseEvent>
#include <QToolTip>

namespace dunzou::ui {

Scrubber::Scrubber(Workspace& workspace) : workspace_(workspace) {
    setObjectName("scrubber");
    setAccessibleName(tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    Playback* playback = &workspace.playback;
    connect(this, &QAbstractSlider::valueChanged, playback, &Playback::seek);
    connect(playback, &Playback::changed, this, [this, playback] {
        const QSignalBlocker blocker(this);
        setRange(0, static_cast<int>(playback->duration()));
        setValue(static_cast<int>(playback->playhead()));
        // A result that is about to arrive brings its own repaint.
        if (!workspace_.solver.isImminent())
            update();
    });
    connect(&workspace.state, &ToolState::changed, this, &Scrubber::markVisits);
    connect(&workspace.overlays, &Overlays::playedRouteChanged, this, &Scrubber::markVisits);
}

QSize Scrubber::sizeHint() const {
    return {400, 4 * fontMetrics().height() + 6};
}

QSize Scrubber::minimumSizeHint() const {
    return {100, 2 * fontMetrics().height() + 2};
}

QFont Scrubber::tickFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    return small;
}

int Scrubber::iconSide() const {
    const int line = fontMetrics().height();
    return std::clamp(height() / 3, line + 1, line * 3 / 2);
}

TimeAxis Scrubber::axis() const {
    const int inset = iconSide() / 2 + 2;
    return {rect().adjusted(inset, 2, -inset, -QFontMetrics(tickFont()).height()),
            workspace_.playback.duration()};
}

std::vector<TrackIcon> Scrubber::icons() const {
    const RoutePointer& route = workspace_.overlays.playedRoute();
    return route ? placeIcons(*route, axis(), iconSide()) : std::vector<TrackIcon>();
}

std::int64_t Scrubber::secondAt(QPointF point) const {
    for (const TrackIcon& icon : icons()) {
        if (icon.square.contains(point))
            return icon.second;
    }
    return axis().secondAt(point.x());
}

QString Scrubber::textAt(std::int64_t second) const {
    constexpr std::int64_t mostLines = 8;
    const RoutePointer& route = workspace_.overlays.playedRoute();
    if (!route || second == 0 || second > route->totalSeconds())
        return {};
    const Timeline& timeline = route->timeline();
    if (second > timeline.duration())
        return tr("The rules add %1 to the walk.")
            .arg(Text::time(route->totalSeconds() - timeline.duration(), timeline.map().rules.unit));
    QStringList lines;
    for (std::int64_t index = timeline.eventsBy(second - 1);
         index < timeline.eventsBy(second) && lines.size() < mostLines; ++index)
        lines << EventListModel::sentenceOf(timeline, timeline.event(index));
    return lines.join('\n');
}

void Scrubber::markVisits() {
    constexpr std::size_t mostVisits = 50;
    const RoutePointer& route = workspace_.overlays.playedRoute();
    const std::optional<Position> cell = workspace_.state.cursor();
    const std::vector<Range> visits =
        route && cell ? route->visitsOf(*cell, mostVisits) : std::vector<Range>();
    if (std::exchange(visits_, visits) != visits)
        update();
}

void Scrubber::paintTicks(QPainter& painter) const {
    const TimeAxis time = axis();
    const QFontMetricsF metrics(painter.font());
    const QString total = workspace_.overlays.picture().search
                              ? QString::number(time.duration)
                              : Text::time(time.duration, workspace_.document.map().rules.unit);
    const double totalLeft = width() - 3 - metrics.horizontalAdvance(total);
    const double baseline = time.area.bottom() + metrics.ascent() + 1;
    const std::int64_t step = time.tickStep(metrics.horizontalAdvance(QString::number(time.duration)) + 40);
    const QColor line = palette().color(QPalette::Mid);
    painter.fillRect(QRectF(time.area.bottomLeft(), QSizeF(time.area.width(), 1)), line);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (std::int64_t second = 0; second <= time.duration; second += step) {
        const double x = std::floor(time.xOf(second));
        const QString label = QString::number(second);
        const double half = metrics.horizontalAdvance(label) / 2;
        painter.fillRect(QRectF(x, time.area.top(), 1, time.area.height()), withAlpha(line, 60));
        painter.fillRect(QRectF(x, time.area.bottom() - 4, 1, 6), line);
        if (x + half + 8 < totalLeft)
            painter.drawText(QPointF(x - half, baseline), label);
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QPointF(totalLeft, baseline), total);
}

void Scrubber::paintRoute(QPainter& painter, const DrawnRoute& route) const {
    const Theme& theme = Theme::of(palette());
    const TimeAxis time = axis();
    // The curve stays below the icons where there is room for both.
    const double top = time.area.top() + (time.area.height() >= 2 * iconSide() ? iconSide() + 3 : 2);
    painter.setOpacity(workspace_.overlays.picture().routeIsStale ? staleOpacity : 1);
    paintTrack(painter, route, time, top, theme);
    for (const auto [first, last] : visits_) {
        painter.setPen(
            QPen(palette().color(QPalette::Highlight), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(withAlpha(palette().color(QPalette::Highlight), 70));
        painter.drawRect(time.bandOf(first, last).adjusted(-5, 0, 5, 0));
    }
    paintTrackIcons(painter, route, icons(), time, theme);
    painter.setOpacity(1);
}

void Scrubber::paintPlayhead(QPainter& painter) const {
    const Playback& playback = workspace_.playback;
    const TimeAxis time = axis();
    const QColor colour = Theme::of(palette()).route;
    const auto lineAt = [&](double second) {
        return QLineF(time.xOf(second), time.area.top(), time.xOf(second), time.area.bottom());
    };
    if (playback.isPreviewing()) {
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        painter.drawLine(lineAt(playback.second()));
    }
    const QLineF line = lineAt(playback.playhead());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 2));
    painter.drawLine(line);
    painter.setBrush(hasFocus() ? palette().highlight() : colour);
    const double radius = hasFocus() ? 5 : 3;
    painter.drawEllipse(line.p2() - QPointF(0, 2), radius, radius);
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, 0, width(), 1, palette().mid());
    if (maximum() == 0) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter, tr("Nothing to play"));
        return;
    }
    painter.setFont(tickFont());
    paintTicks(painter);
    if (const RoutePointer& route = workspace_.overlays.playedRoute())
        paintRoute(painter, *route);
    paintPlayhead(painter);
}

bool Scrubber::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractSlider::event(event);
    const auto* rest = static_cast<QHelpEvent*>(event);
    const QString text = textAt(secondAt(rest->pos()));
    QToolTip::showText(rest->globalPos(), text.isEmpty() ? text : plainToolTip(text), this,
                       QRect(rest->pos().x() - 3, 0, 7, height()));
    return true;
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    workspace_.playback.seek(secondAt(event->position()));
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        workspace_.playback.preview(secondAt(event->position()));
    else
        workspace_.playback.seek(axis().secondAt(event->position().x()));
}

void Scrubber::leaveEvent(QEvent* /*event*/) {
    workspace_.playback.preview(std::nullopt);
}

} // namespace dunzou::ui
