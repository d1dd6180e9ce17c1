#include "ui/canvas/ruler.h"

#include "ui/canvas/map_view.h"
#include "ui/document/area.h"
#include "ui/render/numbering.h"

#include <QPainter>

namespace dunzou::ui {

Ruler::Ruler(Qt::Orientation orientation, MapView& view, const Workspace& workspace)
    : QWidget(&view), orientation_(orientation), view_(view), workspace_(workspace) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    setFont(small);
    setObjectName(orientation == Qt::Horizontal ? "columnNumbers" : "rowNumbers");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&view, &MapView::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.state, &ToolState::changed, this, qOverload<>(&QWidget::update));
}

QSize Ruler::sizeHint() const {
    return {fontMetrics().horizontalAdvance("0000") + 6, fontMetrics().height() + 1};
}

void Ruler::paintEvent(QPaintEvent* /*event*/) {
    const bool across = orientation_ == Qt::Horizontal;
    const QRect floor = workspace_.state.floorArea();
    const QPointF origin = view_.viewportTransform().map(QPointF(floor.topLeft()));
    const Size size = sizeOf(floor);
    const Numbering numbering{orientation_, rect(), across ? origin.x() : origin.y(), view_.cellSize(),
                              across ? size.columns : size.rows};
    const auto cursor = workspace_.state.cursor();
    const int index = !cursor ? 0 : across ? cursor->column : cursor->row - floor.top();
    const QRectF highlight = cursor ? numbering.boxOf(index, fontMetrics()) : QRectF();
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    numbering.paint(painter, highlight);

    if (cursor) {
        painter.fillRect(highlight, palette().highlight());
        painter.setPen(palette().color(QPalette::HighlightedText));
        numbering.paintOne(painter, index);
    }
}

} // namespace dunzou::ui
