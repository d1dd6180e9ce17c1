#include "ui/panels/front_plot.h"

#include "solver/text/text.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace dunzou::ui {
namespace {

/// How far `value` lies along the way from `low` to `high`.
double share(std::int64_t value, std::int64_t low, std::int64_t high) {
    return low == high ? 0.5 : static_cast<double>(value - low) / static_cast<double>(high - low);
}

} // namespace

FrontPlot::FrontPlot() {
    setAccessibleName(tr("Damage against time"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(170);
}

void FrontPlot::setScores(std::vector<Score> scores, const Rules& rules) {
    scores_ = std::move(scores);
    cap_ = rules.maxDamage;
    unit_ = rules.unit;
    shown_ = hovered_ = -1;
    update();
}

void FrontPlot::setShown(std::optional<Score> score) {
    const auto found = std::ranges::find(scores_, score.value_or(Score{-1, -1}));
    shown_ = found == scores_.end() ? -1 : static_cast<int>(found - scores_.begin());
    setAccessibleDescription(score ? Text::of(*score, unit_) : QString());
    update();
}

QRectF FrontPlot::frame() const {
    const int left =
        fontMetrics().horizontalAdvance(QString::number(scores_.empty() ? 0 : scores_.back().damage)) + 6;
    return QRectF(rect()).adjusted(left, fontMetrics().height() + 2, -2, -fontMetrics().height() - 3);
}

QPointF FrontPlot::pointOf(int index) const {
    const QRectF area = frame().adjusted(14, 12, -14, -12);
    const Score score = scores_[index];
    return {
        area.left() + area.width() * share(score.seconds, scores_.back().seconds, scores_.front().seconds),
        area.bottom() - area.height() * share(score.damage, scores_.front().damage, scores_.back().damage)};
}

void FrontPlot::paintAxes(QPainter& painter) const {
    const QRectF area = frame();
    const double line = fontMetrics().height();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRectF(0, 0, width(), line), Qt::AlignLeft, tr("damage"));
    painter.drawText(QRectF(area.left(), area.bottom() + 2, area.width(), line), Qt::AlignHCenter,
                     Text::nameOf(unit_));
    for (const int end : {0, static_cast<int>(scores_.size()) - 1}) {
        const QPointF point = pointOf(end);
        const QString seconds = QString::number(scores_[end].seconds);
        const double textWidth = fontMetrics().horizontalAdvance(seconds);
        painter.drawText(QRectF(0, point.y() - line / 2, area.left() - 4, line), Qt::AlignRight,
                         QString::number(scores_[end].damage));
        painter.drawText(QRectF(std::min(point.x() - textWidth / 2, width() - textWidth), area.bottom() + 2,
                                textWidth + 1, line),
                         seconds);
    }
    if (const int named = hovered_ >= 0 ? hovered_ : shown_; named >= 0) {
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QRectF(0, 0, area.right(), line), Qt::AlignRight, Text::of(scores_[named], unit_));
    }
}

void FrontPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    painter.setBrush(palette().base());
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(frame());
    if (scores_.empty())
        return;
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    paintAxes(painter);

    const int count = static_cast<int>(scores_.size());
    painter.setPen(withAlpha(theme.route, 110));
    for (int i = 1; i < count; ++i)
        painter.drawPolyline(QPolygonF{pointOf(i - 1), {pointOf(i - 1).x(), pointOf(i).y()}, pointOf(i)});
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = count > 40 ? 1.5 : 4;
    painter.setPen(QPen(theme.route, 1.5));
    for (int i = 0; i < count; ++i) {
        painter.setBrush(cap_ && scores_[i].damage > *cap_ ? palette().base() : QBrush(theme.route));
        painter.drawEllipse(pointOf(i), radius, radius);
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [index, colour] : {std::pair{hovered_, theme.rival}, std::pair{shown_, theme.route}}) {
        painter.setPen(QPen(colour, 2));
        if (index >= 0)
            painter.drawEllipse(pointOf(index), 8, 8);
    }
}

int FrontPlot::indexNear(QPointF point) const {
    int nearest = -1;
    double leastDistance = 24;
    for (int i = 0; i < std::ssize(scores_); ++i) {
        if (const double away = QLineF(point, pointOf(i)).length(); away < leastDistance) {
            nearest = i;
            leastDistance = away;
        }
    }
    return nearest;
}

void FrontPlot::hover(int index) {
    if (std::exchange(hovered_, index) == index)
        return;
    setCursor(index < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
    emit hovered(index);
}

void FrontPlot::mouseMoveEvent(QMouseEvent* event) {
    hover(indexNear(event->position()));
}

void FrontPlot::mousePressEvent(QMouseEvent* event) {
    if (const int index = indexNear(event->position()); index >= 0)
        emit chosen(index);
}

void FrontPlot::leaveEvent(QEvent* /*event*/) {
    hover(-1);
}

void FrontPlot::keyPressEvent(QKeyEvent* event) {
    const bool faster = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    const bool safer = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down;
    if ((faster || safer) && !scores_.empty())
        emit chosen(std::clamp(shown_ + (faster ? 1 : -1), 0, static_cast<int>(scores_.size()) - 1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace dunzou::ui
