#include "ui/panels/difficulty_plot.h"

#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace dunzou::ui {
namespace {

/// More levels than this are drawn as bars, at most one a pixel.
constexpr int mostPoints = 60;

/// In pixels, between a frame and the points at the ends of its scale.
constexpr int inset = 6;

using Measure = DifficultyPlot::Measure;

std::int64_t valueOf(const Answers::Entry& entry, Measure measure) {
    const Score score = entry.answer->score;
    return measure == Measure::Damage    ? score.damage
           : measure == Measure::Seconds ? score.seconds
                                         : entry.steps;
}

double yIn(QRectF frame, std::int64_t value, std::int64_t top) {
    return frame.bottom() - inset -
           (frame.height() - 2 * inset) * static_cast<double>(value) /
               static_cast<double>(std::max<std::int64_t>(top, 1));
}

} // namespace

DifficultyPlot::DifficultyPlot(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("The difficulty curve"));
    setToolTip(tr("Drag a level's damage or seconds to tune it"));
    setMouseTracking(true);
    setShowsDamage(true);
    connect(&workspace.answers, &Answers::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::interrupted, this, [this] {
        drag_.reset();
        update();
    });
}

void DifficultyPlot::setShowsDamage(bool showsDamage) {
    constexpr int seriesHeight = 78;
    showsDamage_ = showsDamage;
    setFixedHeight((showsDamage ? 3 : 2) * seriesHeight + fontMetrics().height());
    update();
}

QRectF DifficultyPlot::allFrames() const {
    return QRectF(rect()).adjusted(0, 0, -1, -fontMetrics().height() - 2);
}

double DifficultyPlot::xOf(int index) const {
    return allFrames().width() * (index + 0.5) / workspace_.answers.count();
}

QRectF DifficultyPlot::frameOf(Measure measure) const {
    const int first = showsDamage_ ? 0 : 1;
    QRectF band = allFrames();
    band.setHeight(std::floor(band.height() / (3 - first)));
    band.translate(0, band.height() * (static_cast<int>(measure) - first));
    return band.adjusted(0, fontMetrics().height() + 3, 0, 0);
}

std::int64_t DifficultyPlot::topOf(Measure measure) const {
    const Answers& answers = workspace_.answers;
    std::int64_t top = 0;
    for (int index = 0; index < answers.count(); ++index)
        top = answers[index].isSolved() ? std::max(top, valueOf(answers[index], measure)) : top;
    // There is room to drag even where all levels are easy.
    return std::max<std::int64_t>(top, 10);
}

double DifficultyPlot::yOf(std::int64_t value, Measure measure) const {
    return yIn(frameOf(measure), value, topOf(measure));
}

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (showsDamage_)
        paintSeries(painter, Measure::Damage);
    paintSeries(painter, Measure::Seconds);
    paintSeries(painter, Measure::Steps);
    if (drag_ && drag_->value)
        paintDrag(painter);

    const int count = workspace_.answers.count();
    const int numberWidth = fontMetrics().horizontalAdvance(QString::number(count)) + 8;
    const int stride = count * numberWidth / width() + 1;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int index = 0; index < count; index += stride) {
        const double left =
            std::clamp(xOf(index) - numberWidth / 2.0, 0.0, allFrames().width() - numberWidth);
        painter.drawText(
            QRectF(left, frameOf(Measure::Steps).bottom() + 2, numberWidth, fontMetrics().height()),
            Qt::AlignCenter, QString::number(index + 1));
    }
}

void DifficultyPlot::paintDrag(QPainter& painter) const {
    const QRectF frame = frameOf(drag_->measure);
    const int index = workspace_.document.currentIndex();
    const QPointF point(xOf(index), std::max(yOf(*drag_->value, drag_->measure), frame.top()));
    const QColor colour = Theme::of(palette()).rival;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, Qt::DotLine));
    painter.drawLine(
        QPointF(point.x(), yOf(valueOf(workspace_.answers[index], drag_->measure), drag_->measure)), point);
    painter.setPen(QPen(colour, 2));
    painter.setBrush(palette().base());
    painter.drawEllipse(point, 4, 4);
    const QString label = QString::number(*drag_->value);
    QRectF box(QPointF(), QSizeF(fontMetrics().horizontalAdvance(label) + 6, fontMetrics().height()));
    box.moveCenter(point + QPointF((point.x() < width() / 2.0 ? 1 : -1) * (box.width() / 2 + 7), 0));
    painter.fillRect(box, palette().base());
    painter.drawText(box, Qt::AlignCenter, label);
}

void DifficultyPlot::paintSeries(QPainter& painter, Measure measure) const {
    const Theme& theme = Theme::of(palette());
    const auto [title, hue] =
        std::array{std::pair{tr("damage"), theme.hit}, std::pair{tr("seconds"), theme.route},
                   std::pair{tr("steps"), theme.start}}[static_cast<std::size_t>(measure)];
    const Answers& answers = workspace_.answers;
    const int count = answers.count();
    const QRectF frame = frameOf(measure);
    const std::int64_t top = topOf(measure);

    const QRectF heading(frame.left(), frame.top() - fontMetrics().height(), frame.width(),
                         fontMetrics().height());
    const double slot = std::max(frame.width() / count, 2.0);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(heading, Qt::AlignLeft, title);
    painter.drawText(heading, Qt::AlignRight, tr("0 to %1").arg(top));
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(frame);
    painter.fillRect(
        QRectF(xOf(workspace_.document.currentIndex()) - slot / 2, frame.top(), slot, frame.height()),
        withAlpha(palette().color(QPalette::Highlight), 45));

    const auto pointOf = [&](int index) {
        return QPointF(xOf(index), yIn(frame, valueOf(answers[index], measure), top));
    };
    if (count > mostPoints) {
        std::vector<double> peaks(width(), frame.bottom());
        for (int index = 0; index < count; ++index) {
            double& peak = peaks[static_cast<int>(xOf(index))];
            peak = answers[index].isSolved() ? std::min(peak, pointOf(index).y()) : peak;
        }
        for (int x = 0; x < width(); ++x)
            painter.fillRect(QRectF(x, peaks[x], std::max(slot - 1, 1.0), frame.bottom() - peaks[x]), hue);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(hue);
    for (int index = 0; index < count; ++index) {
        painter.setPen(QPen(hue, 2));
        if (answers[index].isSolved()) {
            painter.drawEllipse(pointOf(index), 2.5, 2.5);
            if (index > 0 && answers[index - 1].isSolved())
                painter.drawLine(pointOf(index - 1), pointOf(index));
        } else if (answers[index].answer) {
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(QRectF(xOf(index) - 10, frame.top(), 20, frame.height()), Qt::AlignCenter, "×");
        }
    }
}

int DifficultyPlot::indexAt(QPointF point) const {
    return static_cast<int>(point.x() / allFrames().width() * workspace_.answers.count());
}

std::optional<Measure> DifficultyPlot::handleAt(QPointF point) const {
    constexpr int reach = 10;
    const int index = indexAt(point);
    if (index < 0 || index >= workspace_.answers.count() || !workspace_.answers[index].isSolved())
        return std::nullopt;
    for (const Measure measure : {Measure::Damage, Measure::Seconds}) {
        if ((showsDamage_ || measure != Measure::Damage) &&
            std::abs(yOf(valueOf(workspace_.answers[index], measure), measure) - point.y()) <= reach)
            return measure;
    }
    return std::nullopt;
}

void DifficultyPlot::mousePressEvent(QMouseEvent* event) {
    workspace_.document.setCurrentIndex(indexAt(event->position()));
    const std::optional<Measure> measure =
        event->button() == Qt::LeftButton ? handleAt(event->position()) : std::nullopt;
    drag_ = measure ? std::optional(Drag{*measure, event->position().y()}) : std::nullopt;
    update();
}

void DifficultyPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return setCursor(handleAt(event->position()) ? Qt::SizeVerCursor : Qt::PointingHandCursor);
    if (!drag_->value && std::abs(event->position().y() - drag_->startY) < 3)
        return;
    // The scale goes on above its frame.
    const std::int64_t top = topOf(drag_->measure);
    const double share = (yOf(0, drag_->measure) - event->position().y()) /
                         (yOf(0, drag_->measure) - yOf(top, drag_->measure));
    drag_->value = std::clamp<std::int64_t>(std::llround(share * static_cast<double>(top)), 0, maxTarget / 2);
    update();
}

void DifficultyPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    update();
    if (!drag || !drag->value)
        return;
    // A pointer is not exact, so the target is a range of a twentieth to either side.
    const Range range{*drag->value - *drag->value / 20, *drag->value + *drag->value / 20};
    workspace_.proposals.start(drag->measure == Measure::Damage ? Targets{.damage = range}
                                                                : Targets{.seconds = range},
                               workspace_.state.selection());
}

} // namespace dunzou::ui
