#include "ui/widgets/pattern_strip.h"

#include "solver/text/text.h"
#include "ui/widgets/helpers.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPainter>
#include <QSpinBox>

namespace dunzou::ui {

namespace {

/// One second of the strip: filled when it is on, and hollow when it is off.
class SecondButton : public QAbstractButton {
public:
    explicit SecondButton(int second) {
        setText(QString::number(second));
        setAccessibleName(Text::tr("Second %1").arg(second));
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setFixedSize(fontMetrics().horizontalAdvance("00") + 10, fontMetrics().height() + 8);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(isChecked() ? palette().highlight() : palette().base());
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        painter.setPen(
            QPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::PlaceholderText), 1,
                 Qt::DotLine));
        painter.drawText(rect(), Qt::AlignCenter, text());
        painter.setBrush(Qt::NoBrush);
        if (hasFocus())
            painter.drawRect(rect().adjusted(2, 2, -3, -3));
    }
};

} // namespace

PatternStrip::PatternStrip(const QString& name, const QString& label, const Pattern& pattern)
    : isSet_(checkField(name + "-set", label)),
      length_(numberField(name + "-length", Text::tr("Seconds until it repeats"), maxPatternLength)) {
    constexpr int perRow = 16;
    const Pattern shown = pattern.empty() ? "0110" : pattern;
    isSet_->setChecked(!pattern.empty());
    length_->setMinimum(1);
    length_->setValue(static_cast<int>(shown.size()));
    length_->setPrefix(Text::tr("repeats after") + ' ');
    length_->setSuffix(Text::tr("%1 s").arg(""));

    auto* top = new QHBoxLayout;
    top->addWidget(isSet_);
    top->addWidget(length_);
    top->addStretch();
    auto* grid = new QGridLayout;
    grid->setSpacing(1);
    grid->setColumnStretch(perRow, 1);
    for (int second = 1; second <= maxPatternLength; ++second) {
        QAbstractButton* button = seconds_.emplace_back(new SecondButton(second));
        button->setObjectName(name + QString("-%1").arg(second));
        button->setChecked(second <= length_->value() && isOn(shown, second));
        grid->addWidget(button, (second - 1) / perRow, (second - 1) % perRow);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addLayout(grid);

    connect(isSet_, &QCheckBox::toggled, this, &PatternStrip::showLength);
    connect(length_, &QSpinBox::valueChanged, this, &PatternStrip::showLength);
    showLength();
}

void PatternStrip::showLength() {
    length_->setEnabled(isSet_->isChecked());
    for (int second = 0; QAbstractButton* button : seconds_)
        button->setVisible(isSet_->isChecked() && ++second <= length_->value());
}

Pattern PatternStrip::pattern() const {
    Pattern made(isSet_->isChecked() ? length_->value() : 0, '0');
    for (std::size_t second = 1; second <= made.size(); ++second)
        made[second % made.size()] = seconds_[second - 1]->isChecked() ? '1' : '0';
    return made;
}

} // namespace dunzou::ui
