#include "ui/render/badges.h"

#include "solver/rules/beat.h"
#include "ui/render/pieces.h"

namespace dunzou::ui {
namespace {

double badgeHeightIn(QRectF square) {
    return std::round(std::max(11.0, square.height() * 0.3));
}

/// Dark enough for white text.
QColor asBadge(const QColor& colour) {
    constexpr double lightest = 120;
    const double grey = qGray(colour.rgb());
    return grey > lightest ? mixed(colour, Qt::black, 1 - lightest / grey) : colour;
}

QString layoutKeyOf(const Badges::Cell& cell) {
    return QString::asprintf(" %d%d%d", cell.top.text.isEmpty() ? 0 : 1, cell.bottom.text.isEmpty() ? 0 : 1,
                             cell.isFramed ? 1 : 0);
}

} // namespace

int badgesThatFit(const Surface& surface, const Picture& picture, Position at) {
    if (!surface.showsNumbers())
        return 0;
    const Symbol symbol = picture.map->cells[at];
    const Look look = symbol == picture.map->legend.floor() ? Look() : picture.lookOf(symbol);
    if (look.figure == Look::Figure::None && !look.showsCost())
        return surface.cellSize >= 26 ? 2 : 1;
    return surface.cellSize >= 48 ? 2 : surface.cellSize >= 28 || look.label().isEmpty() ? 1 : 0;
}

bool isFramed(const Mark& mark, const Surface& surface, const Picture& picture) {
    return mark.style != Mark::Style::Badge || badgesThatFit(surface, picture, mark.at) == 0;
}

double frameWidthIn(QRectF square) {
    return std::round(std::max(2.0, square.width() / 18));
}

QColor colourOf(const Mark& mark, const Theme& theme) {
    return mark.style == Mark::Style::Hint                                                 ? theme.start
           : mark.style == Mark::Style::Required || mark.style == Mark::Style::Unreachable ? theme.ink
                                                                                           : theme.hit;
}

QRectF Badges::Cell::boxOfBadge(QRectF square, Qt::Edge edge) const {
    const double inset = isFramed ? frameWidthIn(square) : 0;
    const QRectF inside = square.adjusted(inset, inset, -inset, -inset);
    return badgeBox(inside, edge, badgeHeightIn(square), (edge == Qt::TopEdge ? top : bottom).text);
}

QRectF Badges::Cell::boxOfPiece(QRectF square) const {
    // The outer sixth of a piece holds no number, and may lie under a badge.
    constexpr double spare = 0.16;
    const double frame = isFramed ? frameWidthIn(square) : 0;
    const int above = top.text.isEmpty() ? 0 : 1;
    const int below = bottom.text.isEmpty() ? 0 : 1;
    const QRectF room =
        square.adjusted(0, frame + above * badgeHeightIn(square), 0, -frame - below * badgeHeightIn(square));
    const double side =
        std::max(std::min(square.width() * 0.76, room.height() / (1 - spare * (above + below))),
                 Surface::smallestDetail);
    const double overlap = std::max(side - room.height(), 0.0) * (below - above) / 2;
    return {room.center() + QPointF(-side / 2, overlap - side / 2), QSizeF(side, side)};
}

Badges::Badges(const Surface& surface, const Picture& picture)
    : surface_(surface), picture_(picture),
      area_(surface.cells.adjusted(-1, -1, 1, 1) & picture.floorAround(surface.cells)) {
    if (!surface.showsDetail())
        return;
    places_.resize(std::size_t{1} * area_.width() * area_.height());
    if (surface.showsNumbers())
        addMarks();
    if (picture.route && !picture.routeIsStale) {
        for (const auto [first, last] : picture.route->stretchesIn(area_)) {
            for (std::size_t step = first + 1; step <= last; ++step) {
                if (area_.contains(pointOf(picture.route->at(step))))
                    addStep(*picture.route, step);
            }
        }
    }
    if (surface.showsNumbers())
        addPauses();
}

Badges::Cell& Badges::cellAt(Position at) {
    std::uint32_t& place = places_[indexOf(at)];
    if (place == 0) {
        cells_.push_back({at});
        place = static_cast<std::uint32_t>(cells_.size());
    }
    return cells_[place - 1];
}

void Badges::add(Position at, Qt::Edge edge, Badge badge) {
    Cell& cell = cellAt(at);
    Badge& wanted = edge == Qt::TopEdge ? cell.top : cell.bottom;
    Badge& other = edge == Qt::TopEdge ? cell.bottom : cell.top;
    const int shown = (wanted.text.isEmpty() ? 0 : 1) + (other.text.isEmpty() ? 0 : 1);
    if (wanted.text == badge.text || other.text == badge.text ||
        shown >= badgesThatFit(surface_, picture_, at))
        return;
    badge.fill = asBadge(badge.fill);
    Badge& free = wanted.text.isEmpty() ? wanted : other;
    free = std::move(badge);
}

void Badges::addMarks() {
    for (const Mark& mark : picture_.marks) {
        if (!area_.contains(pointOf(mark.at)) || mark.style == Mark::Style::Tint ||
            mark.style == Mark::Style::Unreachable)
            continue;
        cellAt(mark.at).isFramed |= isFramed(mark, surface_, picture_);
        if (!mark.label.isEmpty())
            add(mark.at, Qt::TopEdge, {mark.label, colourOf(mark, surface_.theme)});
    }
}

void Badges::addStep(const DrawnRoute& route, std::size_t step) {
    const Position at = route.at(step);
    const Level& map = *picture_.map;
    if (map.cells[at] != map.legend.floor() && at != route.at(0))
        cellAt(at).isOnRoute = true;
    const auto& steps = route.timeline().steps();
    if (!surface_.showsNumbers() || (step > 1 && steps[step].action.staysOnCell()))
        return;
    const Theme& theme = surface_.theme;
    const std::size_t last = route.lastStayAfter(step);
    if (const std::int64_t damage = steps[last].hero.score.damage - steps[step - 1].hero.score.damage;
        damage > 0)
        add(at, Qt::TopEdge, {QString("−%1").arg(damage), theme.hit});
    if (const auto waits =
            std::ranges::count(std::span(steps).subspan(step, last - step + 1), Action::Type::Wait,
                               [](const Timeline::Step& each) { return each.action.type; });
        waits > 0)
        add(at, Qt::BottomEdge, {QString("%1s").arg(waits), theme.route});
    if (last + 1 < steps.size() && route.linkOf(last + 1) == DrawnRoute::Link::OtherFloor)
        add(at, Qt::BottomEdge, {QString("→%1").arg(map.size().floorOf(route.at(last + 1))), theme.route});
    // In a small cell a monster's own number has to do.
    if (const std::int64_t extra = route.extraSecondsOf(step);
        extra > 0 && (badgesThatFit(surface_, picture_, at) == 2 || extra != route.timeline().fightOf(step)))
        add(at, Qt::BottomEdge,
            {QString(map.rules.unit == Unit::Seconds ? "+%1s" : "+%1").arg(extra), QColor(0x1A1F29)});
}

void Badges::addPauses() {
    for (const Guard& guard : picture_.map->guards) {
        const Beat beat = Beat::of(guard.path);
        for (const auto& [at, pause] : beat.corners) {
            if (pause > 0 && beat.corners.size() > 1 && area_.contains(pointOf(at)))
                add(at, Qt::TopEdge,
                    {QString("%1s").arg(pause), picture_.lookOf(guard.piece).colour(surface_.theme)});
        }
    }
}

void paintRaisedPieces(const Surface& surface, const Picture& picture) {
    const Badges badges(surface, picture);
    for (const Badges::Cell& cell : badges.cells()) {
        const Symbol symbol = picture.map->cells[cell.at];
        if (!surface.cells.contains(pointOf(cell.at)) || symbol == picture.map->legend.floor() ||
            picture.moment.hasEmptied(cell.at))
            continue;
        // On the route, a badge tells what slow ground costs.
        if (const Look look = picture.lookOf(symbol);
            look.figure != Look::Figure::None || (look.showsCost() && !cell.isOnRoute))
            surface.stamp(cell.at, look.key() + " raised" + layoutKeyOf(cell),
                          [&](QPainter& painter, QRectF square) {
                              drawFigure(painter, cell.boxOfPiece(square), look, surface.theme);
                          });
    }
}

void paintBadges(const Surface& surface, const Picture& picture) {
    if (!surface.showsNumbers())
        return;
    // The hero carries his keys on the upper edge of his cell, and his gauge on the lower.
    const bool carries =
        picture.moment.gauge || picture.moment.keys != 0 || !picture.moment.countedKeys.empty();
    const auto isUnderHero = [&](Position at) {
        return carries && picture.hero && (*picture.hero - pointOf(at)).manhattanLength() < 1;
    };
    const Badges badges(surface, picture);
    for (const Badges::Cell& cell : badges.cells()) {
        if (!surface.cells.contains(pointOf(cell.at)) || isUnderHero(cell.at))
            continue;
        for (const Qt::Edge edge : {Qt::TopEdge, Qt::BottomEdge}) {
            if (const Badges::Badge& badge = edge == Qt::TopEdge ? cell.top : cell.bottom;
                !badge.text.isEmpty())
                surface.stamp(cell.at,
                              QString::asprintf("badge %d %d %x ", static_cast<int>(edge),
                                                cell.isFramed ? 1 : 0, badge.fill.rgb()) +
                                  badge.text,
                              [&](QPainter& painter, QRectF square) {
                                  drawBadge(painter, cell.boxOfBadge(square, edge), badge.text, badge.fill);
                              });
        }
    }
}

} // namespace dunzou::ui
