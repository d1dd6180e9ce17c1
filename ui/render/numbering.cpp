#include "ui/render/numbering.h"

namespace dunzou::ui {

QRectF Numbering::boxOf(int index, const QFontMetrics& metrics) const {
    const bool across = orientation == Qt::Horizontal;
    const double text = across ? metrics.horizontalAdvance(QString::number(index)) + 6 : metrics.height();
    const double length = std::max(cellSize, text);
    const double begin = origin + (index + 0.5) * cellSize - length / 2;
    return across ? QRectF(begin, strip.top(), length, strip.height())
                  : QRectF(strip.left(), begin, strip.width(), length);
}

void Numbering::paint(QPainter& painter, QRectF taken) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const bool across = orientation == Qt::Horizontal;
    const double needed =
        across ? metrics.horizontalAdvance(QString::number(count)) + 8 : metrics.height() + 2;
    int step = 1;
    for (int rise = 0; step * cellSize < needed; ++rise)
        step = rise % 3 == 1 ? step / 2 * 5 : step * 2;
    for (int index = 0; index < count; index += step) {
        if (const QRectF box = boxOf(index, metrics);
            box.intersects(strip) && !taken.intersects(box.adjusted(1, 1, -1, -1)))
            paintOne(painter, index);
    }
}

void Numbering::paintOne(QPainter& painter, int index) const {
    const QRectF box = boxOf(index, painter.fontMetrics());
    if (orientation == Qt::Horizontal)
        painter.drawText(box, Qt::AlignCenter, QString::number(index));
    else
        painter.drawText(box.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QString::number(index));
}

} // namespace dunzou::ui
