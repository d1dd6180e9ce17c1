#include "ui/canvas/map_view.h"

#include "ui/canvas/canvas_input.h"
#include "ui/canvas/cell_facts.h"
#include "ui/canvas/layer_item.h"
#include "ui/canvas/ruler.h"
#include "ui/canvas/tool_layer.h"
#include "ui/render/layers.h"
#include "ui/render/search_layer.h"
#include "ui/widgets/helpers.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace dunzou::ui {
namespace {

constexpr double smallestCell = 1.0 / 32;
constexpr double largestCell = 160;
constexpr double largestFittedCell = 96;

} // namespace

MapView::MapView(Workspace& workspace, MapView* beside)
    : workspace_(workspace), columnNumbers_(new Ruler(Qt::Horizontal, *this, workspace)),
      rowNumbers_(new Ruler(Qt::Vertical, *this, workspace)) {
    setAccessibleName(tr("Map"));
    setAccessibleDescription(
        tr("Arrow keys move the cursor, Enter paints, and Shift with the arrows drags."));
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setViewportMargins(rowNumbers_->sizeHint().width(), columnNumbers_->sizeHint().height(), 0, 0);
    viewport()->setMouseTracking(true);
    new CanvasInput(*this, workspace);

    for (const Layer layer : allLayers())
        layers_.push_back(
            new LayerItem([this, layer](const Surface& surface) { layer(surface, picture()); }));
    layers_.push_back(new LayerItem([this](const Surface& surface) { paintToolLayer(surface, workspace_); }));
    for (LayerItem* item : layers_)
        scene()->addItem(item);

    const auto repaint = [this] {
        // A result that is about to arrive brings its own repaint, so one now would only delay it.
        if (!workspace_.solver.isImminent())
            viewport()->update();
    };
    connect(&workspace.overlays, &Overlays::changed, this, repaint);
    connect(&workspace.state, &ToolState::changed, this, repaint);
    connect(&workspace.tools, &Toolbox::activeChanged, this, repaint);
    connect(&workspace.state, &ToolState::revealed, this, &MapView::reveal);
    connect(&workspace.document, &Document::frameChanged, this, &MapView::takeMapSize);
    connect(&workspace.state, &ToolState::floorChanged, this, &MapView::showFloor);
    connect(&workspace.walk, &Walk::changed, this, repaint);
    for (const QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()}) {
        connect(bar, &QScrollBar::actionTriggered, this, [this] { staysFitted_ = false; });
        connect(bar, &QScrollBar::sliderReleased, this, &MapView::viewChanged);
    }
    connect(this, &MapView::viewChanged, this, &MapView::showUsefulScrollBars, Qt::QueuedConnection);
    connect(this, &MapView::viewChanged, this, &MapView::placeRulers);
    columnNumbers_->raise();
    rowNumbers_->raise();
    takeMapSize();
    if (beside != nullptr)
        standBeside(*beside);
}

void MapView::standBeside(MapView& first) {
    besidePicture_ = workspace_.overlays.besidePicture();
    connect(&workspace_.overlays, &Overlays::changed, this,
            [this] { besidePicture_ = workspace_.overlays.besidePicture(); });
    connect(&first, &MapView::viewChanged, this, [this, &first] { follow(first); });
    connect(this, &MapView::viewChanged, &first, [this, &first] {
        if (hasFocus() || underMouse())
            first.follow(*this);
    });
}

void MapView::follow(MapView& leader) {
    if (leader.isFollowing_ || isHidden() || (staysFitted_ && leader.staysFitted_))
        return;
    const QScopedValueRollback guard(isFollowing_, true);
    if (leader.staysFitted_) {
        fit();
    } else {
        setCellSize(leader.wantedCellSize_);
        lookAt(leader.visibleArea().center());
    }
}

Position MapView::cellAt(QPointF point) const {
    const QPointF cell = viewportTransform().inverted().map(point + QPointF(0.5, 0.5));
    return {static_cast<int>(std::floor(cell.y())), static_cast<int>(std::floor(cell.x()))};
}

QPoint MapView::centreOf(Position at) const {
    return mapFromScene(at.column + 0.5, at.row + 0.5);
}

QRectF MapView::visibleArea() const {
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

QRectF MapView::mapInPixels() const {
    return viewportTransform().mapRect(QRectF(floor_));
}

bool MapView::showsWholeMap() const {
    return staysFitted_ || QRectF(viewport()->rect()).contains(mapInPixels());
}

void MapView::showUsefulScrollBars() {
    if (horizontalScrollBar()->isSliderDown() || verticalScrollBar()->isSliderDown())
        return;
    // Measured as if there were no bars, or one could call for the other and back again.
    const QRectF map = mapInPixels();
    const QSize room = size().shrunkBy(viewportMargins());
    const auto policy = [this](double begin, double end, int length) {
        return !staysFitted_ && (begin < 0 || end > length) ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
    };
    setHorizontalScrollBarPolicy(policy(map.left(), map.right(), room.width()));
    setVerticalScrollBarPolicy(policy(map.top(), map.bottom(), room.height()));
}

void MapView::placeRulers() {
    // They keep to the map's edges, and to the view's where those are out of sight.
    const QRect area = viewport()->geometry();
    const QPoint corner = mapInPixels().topLeft().toPoint();
    columnNumbers_->setGeometry(area.left(), std::max(corner.y() - 1, 0), area.width(), area.top());
    rowNumbers_->setGeometry(std::max(corner.x() - 1, 0), area.top(), area.left(), area.height());
}

void MapView::takeMapSize() {
    staysFitted_ = true;
    showFloor();
}

void MapView::showFloor() {
    const QPointF centre = visibleArea().center() - floor_.topLeft();
    floor_ = workspace_.state.floorArea();
    for (LayerItem* item : layers_)
        item->setArea(floor_);
    if (staysFitted_)
        return fit();
    setCellSize(wantedCellSize_);
    centerOn(centre + floor_.topLeft());
}

void MapView::fit() {
    constexpr int margin = 2;
    staysFitted_ = true;
    showUsefulScrollBars();
    const Size size = sizeOf(floor_);
    const QSizeF room = viewport()->size() - QSize(margin, margin);
    setCellSize(std::min({room.width() / size.columns, room.height() / size.rows, largestFittedCell}));
    centerOn(QRectF(floor_).center());
}

void MapView::setCellSize(double wanted) {
    wantedCellSize_ = std::clamp(wanted, smallestCell, largestCell);
    const double size = wholePixels(wantedCellSize_, devicePixelRatioF());
    setTransform(QTransform::fromScale(size, size));
    // Scrolling stops while a quarter of the view still holds map.
    const QRectF map = floor_;
    const QSizeF view = QSizeF(viewport()->size()) / size;
    const QSizeF slack = view - map.size().boundedTo(view / 4);
    setSceneRect(map.adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    emit viewChanged();
}

void MapView::zoomBy(double factor, std::optional<QPointF> anchor) {
    const QPoint pointer =
        viewport()->underMouse() ? viewport()->mapFromGlobal(QCursor::pos()) : viewport()->rect().center();
    const QRectF map = mapInPixels();
    const QPointF wanted = anchor.value_or(pointer);
    const QPointF pixel(std::clamp(wanted.x(), map.left(), map.right()),
                        std::clamp(wanted.y(), map.top(), map.bottom()));
    const QPointF cell = viewportTransform().inverted().map(pixel);
    setCellSize(wantedCellSize_ * factor);
    panBy((pixel - viewportTransform().map(cell)).toPoint());
}

void MapView::panBy(QPoint pixels) {
    staysFitted_ = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void MapView::lookAt(QPointF cell) {
    staysFitted_ = false;
    centerOn(cell);
}

void MapView::reveal(Position at) {
    constexpr int margin = 40;
    if (const QRectF cell = areaOf({1, 1}, at); !visibleArea().contains(cell))
        ensureVisible(cell, margin, margin);
}

void MapView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (staysFitted_)
        fit();
    else
        setCellSize(wantedCellSize_);
}

void MapView::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.25;
    const QPoint scroll = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), event->position());
    else
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && scroll.x() == 0 ? scroll.transposed()
                                                                                : scroll);
    workspace_.tools.moveTo(cellAt(event->position()));
    event->accept();
}

bool MapView::event(QEvent* event) {
    // The margins that are kept for the rulers belong to the backdrop.
    if (event->type() == QEvent::Paint)
        QPainter(this).fillRect(rect(), Theme::of(palette()).backdrop);
    return QGraphicsView::event(event);
}

bool MapView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + pinch->value(), pinch->position());
            return true;
        }
    }
    if (event->type() == QEvent::ToolTip) {
        showToolTip(static_cast<QHelpEvent&>(*event));
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void MapView::showToolTip(const QHelpEvent& event) {
    const Position at = cellAt(event.pos());
    QStringList facts = floor_.contains(pointOf(at)) ? factsAbout(picture(), at) : QStringList();
    if (picture().search && !facts.isEmpty())
        facts += searchFactsAbout(picture(), at);
    QToolTip::showText(event.globalPos(), facts.isEmpty() ? QString() : plainToolTip(facts.join('\n')),
                       viewport(), mapFromScene(QRectF(areaOf({1, 1}, at))).boundingRect());
}

void MapView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    emit viewChanged();
}

void MapView::drawBackground(QPainter* painter, const QRectF& /*rect*/) {
    const Theme& theme = Theme::of(palette());
    const QRect map = mapInPixels().toRect();
    painter->save();
    painter->setWorldTransform({});
    for (const QRect& around : QRegion(viewport()->rect()) - map.adjusted(1, 1, -1, -1))
        painter->fillRect(around, theme.backdrop);
    painter->setPen(theme.wall);
    painter->drawRect(map.adjusted(-1, -1, 0, 0));
    painter->restore();
}

} // namespace dunzou::ui
