#include "ui/render/search_layer.h"

#include "solver/text/search_text.h"
#include "solver/text/text.h"
#include "ui/render/route_layer.h"

namespace dunzou::ui {
namespace {

using Stay = SearchLog::Stay;

/// Where a cell has several states, the later of these is shown.
enum Standing : std::uint8_t { Unseen, Visited, Revisited, Frontier, Found, Current };

struct CellView {
    const Stay* stay = nullptr;
    Standing standing = Unseen;
    int visits = 0;
};

Standing standingOf(const Stay& stay, int step, bool isLastStep) {
    if (stay.queuedAt > step)
        return Unseen;
    if (stay.isOnRoute && isLastStep)
        return Found;
    if (stay.isVisitedAt(step))
        return stay.leftAt == step ? Current : Visited;
    return stay.isWaitingAt(step) ? Frontier : Unseen;
}

/// Calls `show(view)` for each cell of the row, within the surface, that the search has come to.
template <class Show>
void forEachSeenCell(const Surface& surface, const Picture& picture, int row, Show show) {
    const SearchLog& log = *picture.search;
    CellView view;
    const auto flush = [&] {
        if (view.standing == Visited && view.visits > 1)
            view.standing = Revisited;
        if (view.stay != nullptr)
            show(view);
        view = {};
    };
    const bool isLastStep = picture.step == log.steps();
    for (const Stay& stay : log.staysIn(row, surface.cells.left(), surface.cells.right(), picture.layer)) {
        const Standing standing = standingOf(stay, picture.step, isLastStep);
        if (standing == Unseen)
            continue;
        if (view.stay != nullptr && view.stay->at != stay.at)
            flush();
        view.visits += standing != Frontier ? 1 : 0;
        if (standing >= view.standing) {
            view.stay = &stay;
            view.standing = standing;
        }
    }
    flush();
}

std::array<QColor, 6> coloursOf(const Theme& theme) {
    return {Qt::transparent, theme.visited, theme.revisited, theme.frontier, theme.found, theme.current};
}

std::optional<Coat> coatOf(const Surface& surface, const Picture& picture, bool isOnPieces) {
    std::array<QRgb, 256> colours{};
    for (int standing = Visited; standing <= Current; ++standing)
        colours[standing] =
            qPremultiply(withAlpha(coloursOf(surface.theme)[standing], isOnPieces ? 130 : 255).rgba());
    // Other pieces let the fill beneath them show.
    std::array<bool, 128> hidesFill{};
    for (const auto& [symbol, piece] : picture.map->legend.pieces())
        hidesFill[symbol] = picture.lookOf(symbol).ground != Look::Ground::Floor;
    if (isOnPieces && std::ranges::none_of(picture.map->legend.pieces(), [&](const auto& entry) {
            return hidesFill[entry.first] && !entry.second.wall;
        }))
        return std::nullopt;
    return Coat{colours, [=, &surface, &picture](Position first, int stride, std::span<std::uint8_t> codes) {
                    std::ranges::fill(codes, Unseen);
                    forEachSeenCell(surface, picture, first.row, [&](const CellView& view) {
                        const Position at = view.stay->at;
                        const auto sample = static_cast<std::size_t>((at.column - first.column) / stride);
                        if (sample < codes.size() && (!isOnPieces || hidesFill[picture.map->cells[at]]))
                            codes[sample] = std::max<std::uint8_t>(codes[sample], view.standing);
                    });
                }};
}

bool showsLabels(const Surface& surface) {
    return surface.cellSize >= 15;
}

void paintArrowToParent(const Surface& surface, Position at, Position parent) {
    const QColor ink = withAlpha(surface.theme.ink, 170);
    if (std::abs(at.row - parent.row) > 1 || std::abs(at.column - parent.column) > 1) {
        surface.painter.setRenderHint(QPainter::Antialiasing);
        surface.painter.strokePath(arcBetween(surface, at, parent), QPen(withAlpha(ink, 90), 1));
        return;
    }
    const QPointF way = pointOf(parent - at);
    surface.stamp(at, QString("parent%1%2").arg(way.x()).arg(way.y()), [&](QPainter& painter, QRectF square) {
        const QPointF along = way * square.width();
        const QPointF across = QPointF(-along.y(), along.x()) * 0.15;
        const QPointF base = square.center() + along * (showsLabels(surface) ? 0.33 : 0.15);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({base + across, base - across, square.center() + along * 0.5}));
    });
}

/// On a piece it stands on a plate of its own, low enough to leave the piece in sight.
void paintLabel(const Surface& surface, Position at, const QString& text, bool isOnAPiece) {
    surface.stamp(at, (isOnAPiece ? "plate" : "label") + text, [&](QPainter& painter, QRectF square) {
        const double side = square.width();
        const double height = std::max(9.0, side * (isOnAPiece ? 0.28 : 0.36));
        QRectF box(0, 0, std::min(side * 0.68, height * (0.4 + 0.65 * static_cast<double>(text.size()))),
                   height * 1.1);
        box.moveCenter(square.center());
        if (isOnAPiece) {
            box.moveBottomRight(square.bottomRight() - QPointF(1, 1));
            painter.setPen(QPen(withAlpha(surface.theme.ink, 120), 1));
            painter.setBrush(surface.theme.floor);
            painter.drawRoundedRect(box, 3, 3);
        }
        painter.setPen(surface.theme.ink);
        drawFitted(painter, box, text, height, true);
    });
}

void paintOrder(const Surface& surface, const CellView& view, bool isOnAPiece) {
    const QString text = QString::number(view.stay->leftAt);
    const QRectF square = surface.rectOf(view.stay->at);
    const double height = std::max(8.0, square.height() * 0.17);
    QFont font = surface.painter.font();
    font.setPixelSize(qRound(height));
    font.setBold(false);
    surface.painter.setFont(font);
    if (isOnAPiece)
        surface.painter.fillRect(QRectF(square.topLeft() + QPointF(1, 1),
                                        QSizeF(QFontMetricsF(font).horizontalAdvance(text) + 2, height + 2)),
                                 coloursOf(surface.theme)[view.standing]);
    surface.painter.setPen(withAlpha(surface.theme.ink, 190));
    surface.painter.drawText(square.topLeft() + QPointF(2, height + 1), text);
}

} // namespace

std::optional<Coat> searchCoat(const Surface& surface, const Picture& picture) {
    return picture.search ? coatOf(surface, picture, false) : std::nullopt;
}

void paintSearchMarks(const Surface& surface, const Picture& picture) {
    constexpr double smallestWithOrder = 36;
    if (!picture.search)
        return;
    const SearchLog& log = *picture.search;
    if (const auto onPieces = surface.showsShapes() ? std::nullopt : coatOf(surface, picture, true))
        surface.fillCells(*onPieces);
    for (int row = surface.cells.top(); row <= surface.cells.bottom() && surface.showsDetail(); ++row) {
        forEachSeenCell(surface, picture, row, [&](const CellView& view) {
            const SearchLog::Entry& entry = log.entries[view.stay->entry];
            const Position at = entry.hero.at;
            if (const Position parent =
                    entry.parent == SearchLog::none ? at : log.entries[entry.parent].hero.at;
                parent != at && picture.map->size().containsBeside(at, parent))
                paintArrowToParent(surface, at, parent);
            const bool isOnAPiece = picture.map->cells[at] != picture.map->legend.floor() ||
                                    at == picture.map->start || at == picture.map->goal;
            if ((isOnAPiece ? surface.showsNumbers() : showsLabels(surface)) && entry.hasLabel)
                paintLabel(surface, at, QString::number(log.shownLabel(entry.label)), isOnAPiece);
            if (surface.cellSize >= smallestWithOrder && view.standing != Frontier)
                paintOrder(surface, view, isOnAPiece);
        });
    }
    // On a far view the cell in hand would be lost among the rest.
    if (picture.step > 0 && picture.step < log.steps() && picture.showsLayerOf(log.entryOf(picture.step)) &&
        surface.cells.contains(pointOf(log.entryOf(picture.step).hero.at))) {
        const double reach = surface.showsDetail() ? 0 : 3;
        surface.painter.setPen(QPen(surface.theme.ink, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        surface.painter.setBrush(Qt::NoBrush);
        surface.painter.drawRect(
            surface.rectOf(log.entryOf(picture.step).hero.at).adjusted(-reach, -reach, reach, reach));
    }
}

void paintSearchKey(QPainter& painter, QRect room, const Theme& theme, bool hasLayers) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int side = metrics.height() - 3;
    QPoint next = room.topLeft();
    for (const auto& [standing, word] : {std::pair{Current, Text::tr("current")},
                                         {Frontier, Text::tr("in the queue")},
                                         {Visited, Text::tr("visited")},
                                         {Revisited, Text::tr("visited again")},
                                         {Found, Text::tr("route")},
                                         {Unseen, Text::tr("top left: order")}}) {
        if (standing == Revisited && !hasLayers)
            continue;
        const int indent = standing == Unseen ? 0 : side + 5;
        if (next.x() + indent + metrics.horizontalAdvance(word) > room.right())
            next = {room.left(), next.y() + metrics.height() + 2};
        painter.setPen(theme.wall);
        painter.setBrush(coloursOf(theme)[standing]);
        if (standing != Unseen)
            painter.drawRect(next.x(), next.y() + 1, side, side);
        painter.setPen(theme.ink);
        painter.drawText(next + QPoint(indent, metrics.ascent()), word);
        next.rx() += indent + metrics.horizontalAdvance(word) + 13;
    }
}

QStringList searchFactsAbout(const Picture& picture, Position at) {
    constexpr int mostFacts = 10;
    QStringList facts;
    for (const Stay& stay : picture.search->staysIn(at.row, at.column, at.column, picture.layer)) {
        if (const Standing standing = standingOf(stay, picture.step, false);
            standing != Unseen && facts.size() < mostFacts)
            facts << (standing == Frontier ? Text::tr("In the queue: %1")
                                           : Text::tr("Step %L1: %2").arg(stay.leftAt))
                         .arg(describeEntry(*picture.search, stay.entry));
    }
    return facts;
}

} // namespace dunzou::ui
