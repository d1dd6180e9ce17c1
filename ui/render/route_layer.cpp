#include "ui/render/route_layer.h"

#include "ui/render/badges.h"
#include "ui/render/pieces.h"

#include <cmath>

namespace dunzou::ui {
namespace {

using Link = DrawnRoute::Link;

class RoutePainter {
public:
    RoutePainter(const Surface& surface, const DrawnRoute& route, const QColor& colour, double shift)
        : surface_(surface), route_(route), colour_(colour), shift_(shift, shift),
          stretches_(route.stretchesIn(surface.cells.adjusted(-1, -1, 1, 1))),
          floor_(areaOfFloor(size(), size().floorOf(positionOf(surface.cells.topLeft())))) {}

    /// Too long to follow step by step within a frame.
    [[nodiscard]] bool isDense() const {
        constexpr std::size_t mostSteps = 30'000;
        std::size_t steps = 0;
        for (const auto [first, last] : stretches_)
            steps += last - first;
        return steps > mostSteps && !surface_.showsDetail() && surface_.medium == Surface::Medium::Screen;
    }

    void paintCells() const {
        surface_.fillCells(
            {{0, colour_.rgb()}, [this](Position first, int stride, std::span<std::uint8_t> codes) {
                 route_.cells().sampleBlocks(first, stride, codes);
             }});
    }

    void paintLine(double widthInCells, Qt::PenStyle style) const {
        const std::vector<QPolygonF> lines = polylines();
        const bool isBold = style == Qt::SolidLine && surface_.showsShapes() && !route_.doublesBack();
        const double width = std::max(isBold ? 3.0 : 2.0, surface_.cellSize * widthInCells);
        const double casing = width + 2 * std::max(1.0, surface_.cellSize * 0.04);
        qsizetype corners = 0;
        for (const QPolygonF& line : lines)
            corners += line.size();
        // Smooth strokes are slow by the hundred, and plain rectangles look the same when there are that
        // many.
        constexpr qsizetype mostSmoothCorners = 24;
        const bool smooth = surface_.medium == Surface::Medium::Figure || corners <= mostSmoothCorners;
        surface_.painter.setRenderHint(QPainter::Antialiasing, smooth);
        for (const QPen& pen :
             {QPen(surface_.theme.casing, casing, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
              QPen(colour_, width, style, Qt::RoundCap, Qt::RoundJoin)}) {
            surface_.painter.setPen(pen);
            for (const QPolygonF& line : lines) {
                if (smooth || pen.style() != Qt::SolidLine)
                    surface_.painter.drawPolyline(line);
                else
                    fillSegments(line, pen);
            }
        }
    }

    /// As a route to compare with: thin, and with no arrows or costs.
    void paintAside(Qt::PenStyle style) const {
        if (isDense()) {
            paintCells();
        } else {
            paintLine(0.1, style);
            paintJumps();
        }
    }

    /// A portal's jump is dashed. A move's leap is solid, with a dot where it lands.
    void paintJumps() const {
        constexpr int mostJumps = 600;
        int jumps = 0;
        const double width = std::max(2.0, surface_.cellSize * 0.08);
        surface_.painter.setRenderHint(QPainter::Antialiasing);
        for (const auto [first, last] : stretches_) {
            for (std::size_t step = first + 1; step <= last; ++step) {
                const Link link = linkOf(step);
                if ((link != Link::Jump && link != Link::Leap) || !isNear(step) || ++jumps > mostJumps)
                    continue;
                const QPainterPath arc = arcBetween(surface_, route_.at(step - 1), route_.at(step),
                                                    link == Link::Leap ? 0.01 : 0.4);
                surface_.painter.strokePath(arc, QPen(surface_.theme.casing, width + 2));
                surface_.painter.strokePath(
                    arc,
                    QPen(colour_, width, link == Link::Jump ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
                paintArrow(arc.pointAtPercent(0.5), QLineF::fromPolar(1, arc.angleAtPercent(0.5)).p2());
            }
        }
    }

    /// A slide has a light streak in the line. A dot stands where a run ends or a leap lands, and a ring
    /// where the hero spends time turning.
    void paintMotion() const {
        const Rules& rules = route_.timeline().map().rules;
        if (!surface_.showsDetail() ||
            (rules.moves == Rules().moves && !rules.turns && !route_.timeline().game().uses(&Piece::slide)))
            return;
        const auto& steps = route_.timeline().steps();
        QPainter& painter = surface_.painter;
        painter.setRenderHint(QPainter::Antialiasing);
        const auto paintDot = [&](QPointF centre, const QColor& fill, const QColor& rim) {
            painter.setPen(QPen(rim, std::max(1.5, surface_.cellSize * 0.05)));
            painter.setBrush(fill);
            painter.drawEllipse(centre, surface_.cellSize * 0.16, surface_.cellSize * 0.16);
        };
        forEachVisibleStep([&](std::size_t step) {
            if (route_.actionOf(step) == Action::Type::Slide) {
                painter.setPen(QPen(surface_.theme.casing, std::max(1.0, surface_.cellSize * 0.04),
                                    Qt::DotLine, Qt::FlatCap));
                painter.drawLine(pointAt(step - 1) + laneShift(step), pointAt(step) + laneShift(step));
            }
        });
        forEachVisibleStep([&](std::size_t step) {
            if (step + 1 == steps.size())
                return;
            const Way* const way = route_.timeline().game().wayOf(steps[step].action);
            const bool endsRun =
                way != nullptr && way->move->run > 1 && route_.actionOf(step + 1) != Action::Type::Run;
            if (route_.secondsOfTurn(step + 1) > 0)
                paintDot(pointAt(step), surface_.theme.casing, colour_);
            else if (endsRun || linkOf(step) == Link::Leap || linkOf(step + 1) == Link::Leap)
                paintDot(pointAt(step), colour_, surface_.theme.casing);
        });
    }

    /// A dot stands where the hero leaves this floor or arrives on it.
    void paintFloorChanges(const Picture& picture) const {
        surface_.painter.setRenderHint(QPainter::Antialiasing);
        for (const auto [first, last] :
             size().floors > 1 ? std::span(stretches_) : std::span<const DrawnRoute::Stretch>()) {
            for (std::size_t step = first + 1; step <= last; ++step) {
                const Position from = route_.at(step - 1);
                const Position to = route_.at(step);
                if (linkOf(step) != Link::OtherFloor)
                    continue;
                const Position here = floor_.contains(pointOf(from)) ? from : to;
                if (!surface_.cells.contains(pointOf(here)))
                    continue;
                const double radius = std::max(3.0, surface_.cellSize * 0.16);
                surface_.painter.setPen(QPen(surface_.theme.casing, 1.5));
                surface_.painter.setBrush(colour_);
                if (picture.lookOf(picture.map->cells[here]).figure == Look::Figure::None)
                    surface_.painter.drawEllipse(surface_.centreOf(pointOf(here)), radius, radius);
            }
        }
    }

    /// Each stretch of about 60 pixels has an arrow, on its first step that is clear of pieces and badges.
    void paintArrows(const Picture& picture) const {
        const auto spacing = static_cast<std::size_t>(std::ceil(60 / surface_.cellSize));
        const std::size_t count = route_.timeline().steps().size();
        const Badges badges(surface_, picture);
        const auto isClear = [&](std::size_t step) {
            return linkOf(step) == Link::Line && !badges.has(route_.at(step - 1)) &&
                   !badges.has(route_.at(step));
        };
        constexpr int mostArrows = 400;
        int arrows = 0;
        surface_.painter.setRenderHint(QPainter::Antialiasing);
        forEachVisibleStep([&](std::size_t step) {
            if ((step % spacing != spacing / 2 && count != 2) ||
                (++arrows > mostArrows && surface_.medium == Surface::Medium::Screen))
                return;
            const std::size_t end = std::min(step + spacing, count);
            while (step < end && !isClear(step))
                ++step;
            if (step < end && isNear(step))
                paintArrow((pointAt(step - 1) + pointAt(step)) / 2 + laneShift(step), headingOf(step));
        });
    }

    void paintWaitsAndHits(const Picture& picture) const {
        const auto& steps = route_.timeline().steps();
        const auto isBare = [&](Position at) {
            return at != route_.at(0) && picture.lookOf(picture.map->cells[at]).figure == Look::Figure::None;
        };
        QPainter& painter = surface_.painter;
        forEachVisibleStep([&](std::size_t step) {
            const Position at = route_.at(step);
            if (route_.actionOf(step) == Action::Type::Wait &&
                route_.actionOf(step - 1) != Action::Type::Wait && isBare(at)) {
                const double radius = std::max(4.5, surface_.cellSize * 0.22);
                painter.setRenderHint(QPainter::Antialiasing);
                drawWait(painter, {pointAt(step) - QPointF(radius, radius), QSizeF(radius, radius) * 2},
                         surface_.theme);
            }
            if (steps[step].hero.score.damage > steps[step - 1].hero.score.damage &&
                badgesThatFit(surface_, picture, at) == 0) {
                const double aside =
                    surface_.showsDetail() && picture.map->cells[at] != picture.map->legend.floor()
                        ? surface_.cellSize / 2
                        : 0;
                const QRectF dot(pointAt(step) + QPointF(aside - 3, -aside - 3), QSizeF(6, 6));
                painter.setRenderHint(QPainter::Antialiasing, false);
                painter.fillRect(dot.adjusted(-1, -1, 1, 1), surface_.theme.casing);
                painter.fillRect(dot, surface_.theme.hit);
            }
        });
    }

private:
    [[nodiscard]] Size size() const { return route_.timeline().map().size(); }

    /// Between small cells a leap is part of the line.
    [[nodiscard]] Link linkOf(std::size_t step) const {
        const Link link = route_.linkOf(step);
        return link == Link::Leap && !surface_.showsDetail() ? Link::Line : link;
    }

    /// True if some of a step on this floor may be in view.
    [[nodiscard]] bool isNear(std::size_t step) const {
        return floor_.contains(pointOf(route_.at(step))) &&
               surface_.cells.adjusted(-1, -1, 1, 1)
                   .intersects(areaBetween(route_.at(step - 1), route_.at(step)));
    }

    /// Of length 1.
    [[nodiscard]] QPointF headingOf(std::size_t step) const {
        return QLineF({}, pointOf(route_.at(step) - route_.at(step - 1))).unitVector().p2();
    }

    [[nodiscard]] QPointF pointAt(std::size_t step) const {
        return surface_.centreOf(pointOf(route_.at(step)) + shift_);
    }

    /// A route that doubles back keeps to the right, and further out each time, so that every pass shows.
    [[nodiscard]] QPointF laneShift(std::size_t step) const {
        if (!route_.doublesBack())
            return {};
        const QPointF heading = headingOf(step);
        return QPointF(-heading.y(), heading.x()) * surface_.cellSize *
               (0.12 + 0.15 * std::min(route_.laneOf(step), 2));
    }

    /// `heading` is of length 1.
    void paintArrow(QPointF centre, QPointF heading) const {
        const QPointF ahead =
            heading * std::max(4.5, surface_.cellSize * (route_.doublesBack() ? 0.14 : 0.21));
        const QPointF aside(-ahead.y(), ahead.x());
        const QPointF base = centre - ahead * 0.6;
        // On a thin line, an outline would look like a gap.
        surface_.painter.setPen(QPen(surface_.theme.casing, std::max(1.0, surface_.cellSize * 0.03),
                                     surface_.showsDetail() ? Qt::SolidLine : Qt::NoPen));
        surface_.painter.setBrush(colour_);
        surface_.painter.drawPolygon(QPolygonF{base + ahead * 1.5, base + aside, base - aside});
    }

    template <class Visit>
    void forEachVisibleStep(Visit visit) const {
        for (const auto [first, last] : stretches_) {
            for (std::size_t step = first + 1; step <= last; ++step) {
                if (surface_.cells.contains(pointOf(route_.at(step))))
                    visit(step);
            }
        }
    }

    /// The corners of the parts that are in view.
    [[nodiscard]] std::vector<QPolygonF> polylines() const {
        std::vector<QPolygonF> lines;
        for (const auto [first, last] : stretches_) {
            Position heading; // It is zero where a new line begins.
            QPointF lastShift;
            for (std::size_t step = first + 1; step <= last; ++step) {
                const Position move = route_.at(step) - route_.at(step - 1);
                if (linkOf(step) == Link::None)
                    continue;
                if (!isNear(step) || linkOf(step) != Link::Line) {
                    heading = {};
                    continue;
                }
                const QPointF shift = laneShift(step);
                if (heading == Position())
                    lines.push_back({pointAt(step - 1) + shift});
                else if (heading == move && shift == lastShift)
                    lines.back().removeLast();
                else if (heading.row * move.row + heading.column * move.column != 0)
                    lines.back() << pointAt(step - 1) + shift;
                else
                    lines.back().last() += shift;
                heading = move;
                lastShift = shift;
                lines.back() << pointAt(step) + shift;
            }
        }
        return lines;
    }

    void fillSegments(const QPolygonF& line, const QPen& pen) const {
        const double half = pen.widthF() / 2;
        for (qsizetype i = 1; i < line.size(); ++i) {
            if (const QRectF box = QRectF(line[i - 1], line[i]).normalized();
                box.width() > 1 && box.height() > 1) {
                surface_.painter.setRenderHint(QPainter::Antialiasing);
                surface_.painter.drawLine(line[i - 1], line[i]);
                surface_.painter.setRenderHint(QPainter::Antialiasing, false);
            } else {
                surface_.painter.fillRect(box.adjusted(-half, -half, half, half), pen.color());
            }
        }
    }

    const Surface& surface_;
    const DrawnRoute& route_;
    QColor colour_;
    QPointF shift_;
    std::vector<DrawnRoute::Stretch> stretches_;
    QRect floor_;
};

} // namespace

QPainterPath arcBetween(const Surface& surface, Position from, Position to, double clearance) {
    const QPointF begin = surface.centreOf(pointOf(from));
    const QPointF end = surface.centreOf(pointOf(to));
    // It bows the same way whichever end it starts from, so that a jump lies on its portals' link.
    const QPointF along = from < to ? end - begin : begin - end;
    const QPointF control = (begin + end) / 2 + QPointF(along.y(), -along.x()) * 0.16;
    const auto rimOf = [&](QPointF centre) {
        QLineF outwards(centre, control);
        outwards.setLength(surface.cellSize * clearance);
        return outwards.p2();
    };
    QPainterPath arc(rimOf(begin));
    arc.quadTo(control, rimOf(end));
    return arc;
}

void paintRoutes(const Surface& surface, const Picture& picture) {
    if (picture.pinned)
        RoutePainter(surface, *picture.pinned, surface.theme.pinned, -0.27).paintAside(Qt::DashLine);
    surface.painter.setOpacity(picture.routeIsStale ? staleOpacity : 1);
    if (picture.route) {
        const RoutePainter route(surface, *picture.route, surface.theme.route, 0);
        if (route.isDense()) {
            route.paintCells();
        } else {
            route.paintLine(picture.route->doublesBack() ? 0.09 : 0.15, Qt::SolidLine);
            route.paintJumps();
            route.paintMotion();
            route.paintArrows(picture);
            route.paintFloorChanges(picture);
        }
    }
    if (picture.rival)
        RoutePainter(surface, *picture.rival, surface.theme.rival, picture.route ? 0.27 : 0)
            .paintAside(Qt::DotLine);
}

void paintWaitsAndHits(const Surface& surface, const Picture& picture) {
    if (!picture.route || (picture.route->timeline().score().damage == 0 && !picture.map->rules.wait))
        return;
    surface.painter.setOpacity(picture.routeIsStale ? staleOpacity : 1);
    if (const RoutePainter route(surface, *picture.route, surface.theme.route, 0); !route.isDense())
        route.paintWaitsAndHits(picture);
}

} // namespace dunzou::ui
