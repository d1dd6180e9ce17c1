#include "ui/render/route_track.h"

#include "ui/render/pieces.h"

#include <ranges>

namespace dunzou::ui {
namespace {

using Highlight = DrawnRoute::Highlight;

/// Requires a step on which the hero is hit.
Event firstHitOf(const Timeline& timeline, std::size_t step) {
    const std::vector<Event> events = timeline.eventsOfStep(step);
    return *std::ranges::find(events, Event::Type::Hit, &Event::type);
}

std::int64_t secondOf(Highlight highlight, const DrawnRoute& route) {
    return highlight.kind == Highlight::Kind::Hit ? firstHitOf(route.timeline(), highlight.step).second
                                                  : route.arrivalOf(highlight.step);
}

/// Only a step that hurts has to be replayed.
std::int64_t damageBy(std::int64_t second, const Timeline& timeline) {
    const std::size_t step = timeline.stepAt(second);
    const std::int64_t after = timeline.steps()[step].hero.score.damage;
    return step == 0 || after == timeline.steps()[step - 1].hero.score.damage
               ? after
               : timeline.stateAt(second).score.damage;
}

void paintDamageCurve(QPainter& painter, const QPolygonF& curve, const Theme& theme, double bottom) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.hit, 45));
    painter.drawPolygon(QPolygonF(curve) << QPointF(curve.last().x(), bottom));
    for (qsizetype i = 1; i < curve.size(); ++i)
        painter.fillRect(QRectF(curve[i - 1], curve[i]).normalized().adjusted(-1, -1, 1, 1), theme.hit);
}

} // namespace

std::vector<TrackIcon> placeIcons(const DrawnRoute& route, const TimeAxis& axis, double side) {
    const std::vector<Highlight>& highlights = route.highlights();
    const auto endOf = [&](Highlight highlight) {
        return axis.xOf(route.timeline().steps()[highlight.step].hero.score.seconds);
    };
    const double farthest = 2 * side;
    const double right = axis.area.right() + side / 2;
    std::vector<TrackIcon> icons;
    double free = axis.area.left() - side / 2;
    for (auto next = highlights.begin(); next != highlights.end() && free + side <= right + farthest;
         ++next) {
        next = std::ranges::lower_bound(next, highlights.end(), free - farthest, {}, endOf);
        if (next == highlights.end())
            break;
        const std::int64_t second = secondOf(*next, route);
        icons.push_back(
            {*next, second, {std::max(axis.xOf(second) - side / 2, free), axis.area.top(), side, side}});
        free = icons.back().square.right() + 1;
    }
    // Those that were pushed past the end push back.
    free = right;
    for (TrackIcon& icon : std::views::reverse(icons)) {
        icon.square.moveRight(std::min(icon.square.right(), free));
        free = icon.square.left() - 1;
    }
    std::erase_if(icons,
                  [&](const TrackIcon& icon) { return icon.square.center().x() < axis.area.left() - 1; });
    return icons;
}

void paintTrack(QPainter& painter, const DrawnRoute& route, const TimeAxis& axis, double top,
                const Theme& theme) {
    const Timeline& timeline = route.timeline();
    const std::int64_t end = timeline.duration();
    const double bottom = axis.area.bottom();
    const double pixelsPerDamage =
        (bottom - top) / static_cast<double>(std::max<std::int64_t>(timeline.score().damage, 1));
    // There is a sample for each second, but at most one for every two pixels.
    const std::int64_t samples = std::min<std::int64_t>(end, qRound(axis.area.width() / 2));
    const QColor fight = withAlpha(Look{.figure = Look::Figure::Monster, .variant = 1}.colour(theme), 70);
    QPolygonF curve{QPointF(axis.area.left(), bottom)};
    for (std::int64_t sample = 0; sample < samples; ++sample) {
        const std::int64_t from = end * sample / samples;
        const std::int64_t to = end * (sample + 1) / samples;
        const std::size_t step = timeline.stepAt(from + 1);
        if (from >= route.arrivalOf(step))
            painter.fillRect(axis.bandOf(from, to), fight);
        if (route.actionOf(step) == Action::Type::Wait)
            painter.fillRect(axis.bandOf(from, to), QBrush(withAlpha(theme.route, 130), Qt::BDiagPattern));
        const std::int64_t damage = damageBy(to, timeline);
        if (const double y = std::round(bottom - static_cast<double>(damage) * pixelsPerDamage);
            damage > 0 && y != curve.last().y())
            curve << QPointF(axis.xOf(to), curve.last().y()) << QPointF(axis.xOf(to), y);
    }
    painter.fillRect(axis.bandOf(end, route.totalSeconds()), QBrush(theme.wall, Qt::Dense6Pattern));
    if (timeline.score().damage > 0)
        paintDamageCurve(painter, curve << QPointF(axis.xOf(route.totalSeconds()), curve.last().y()), theme,
                         bottom);
}

void paintTrackIcons(QPainter& painter, const DrawnRoute& route, std::span<const TrackIcon> icons,
                     const TimeAxis& axis, const Theme& theme) {
    const Level& map = route.timeline().map();
    for (const auto& [highlight, second, square] : icons) {
        const double x = std::floor(axis.xOf(second));
        painter.fillRect(QRectF(QPointF(x, square.bottom()), QPointF(x + 1, axis.area.bottom())),
                         withAlpha(theme.ink, 90));
    }
    for (const auto& [highlight, second, square] : icons) {
        const Surface surface{painter, theme, square.topLeft().toPoint(), square.width(), {0, 0, 1, 1}};
        if (highlight.kind == Highlight::Kind::Wait) {
            surface.stamp({}, "wait", [&](QPainter& sprite, QRectF cell) {
                drawWait(sprite, cell.adjusted(1, 1, -1, -1), theme);
            });
        } else if (highlight.kind == Highlight::Kind::Hit) {
            const Event hit = firstHitOf(route.timeline(), highlight.step);
            stampPiece(surface, {}, Look::of(map.legend, map.symbolOf(hit.source, hit.guard)));
        } else {
            stampPiece(surface, {}, Look::of(map.legend, map.cells[route.at(highlight.step)]));
        }
    }
}

} // namespace dunzou::ui
