#include "ui/panels/difficulty_plot.h"

#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace dunzou::ui {
namespace {

/// More levels than this are drawn as bars, at most one a pixel.
constexpr int mostPoints = 60;

} // namespace

DifficultyPlot::DifficultyPlot(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("The difficulty curve"));
    setCursor(Qt::PointingHandCursor);
    setShowsDamage(true);
    connect(&workspace.answers, &Answers::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::frameChanged, this, qOverload<>(&QWidget::update));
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

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const std::array<Series, 3> all{
        {{tr("damage"), theme.hit, [](const Answers::Entry& entry) { return entry.answer->score.damage; }},
         {tr("seconds"), theme.route,
          [](const Answers::Entry& entry) { return entry.answer->score.seconds; }},
         {tr("steps"), theme.start, [](const Answers::Entry& entry) { return entry.steps; }}}};
    const auto shown = std::span(all).subspan(showsDamage_ ? 0 : 1);
    QPainter painter(this);
    QRectF band = allFrames();
    band.setHeight(std::floor(band.height() / static_cast<double>(shown.size())));
    for (const Series& series : shown) {
        paintSeries(painter, band.adjusted(0, fontMetrics().height() + 3, 0, 0), series);
        band.translate(0, band.height());
    }

    const int count = workspace_.answers.count();
    const int numberWidth = fontMetrics().horizontalAdvance(QString::number(count)) + 8;
    const int stride = count * numberWidth / width() + 1;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int index = 0; index < count; index += stride) {
        const double left =
            std::clamp(xOf(index) - numberWidth / 2.0, 0.0, allFrames().width() - numberWidth);
        painter.drawText(QRectF(left, band.top() + 2, numberWidth, fontMetrics().height()), Qt::AlignCenter,
                         QString::number(index + 1));
    }
}

void DifficultyPlot::paintSeries(QPainter& painter, QRectF frame, const Series& series) const {
    const Answers& answers = workspace_.answers;
    const int count = answers.count();
    std::int64_t top = 0;
    for (int index = 0; index < count; ++index)
        top = answers[index].isSolved() ? std::max(top, series.valueOf(answers[index])) : top;

    const QRectF heading(frame.left(), frame.top() - fontMetrics().height(), frame.width(),
                         fontMetrics().height());
    const double slot = std::max(frame.width() / count, 2.0);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(heading, Qt::AlignLeft, series.title);
    painter.drawText(heading, Qt::AlignRight, tr("0 to %1").arg(top));
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(frame);
    painter.fillRect(
        QRectF(xOf(workspace_.document.currentIndex()) - slot / 2, frame.top(), slot, frame.height()),
        withAlpha(palette().color(QPalette::Highlight), 45));

    const auto pointOf = [&](int index) {
        const double share = static_cast<double>(series.valueOf(answers[index])) /
                             static_cast<double>(std::max<std::int64_t>(top, 1));
        return QPointF(xOf(index), frame.bottom() - 6 - share * (frame.height() - 12));
    };
    if (count > mostPoints) {
        std::vector<double> peaks(width(), frame.bottom());
        for (int index = 0; index < count; ++index) {
            double& peak = peaks[static_cast<int>(xOf(index))];
            peak = answers[index].isSolved() ? std::min(peak, pointOf(index).y()) : peak;
        }
        for (int x = 0; x < width(); ++x)
            painter.fillRect(QRectF(x, peaks[x], std::max(slot - 1, 1.0), frame.bottom() - peaks[x]),
                             series.colour);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(series.colour);
    for (int index = 0; index < count; ++index) {
        painter.setPen(QPen(series.colour, 2));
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

void DifficultyPlot::mousePressEvent(QMouseEvent* event) {
    workspace_.document.setCurrentIndex(
        static_cast<int>(event->position().x() / allFrames().width() * workspace_.answers.count()));
}

} // namespace dunzou::ui
