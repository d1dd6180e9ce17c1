#include "ui/widgets/comparison_view.h"

#include "solver/text/excerpt.h"
#include "ui/widgets/helpers.h"

#include <QLabel>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>
#include <QVBoxLayout>

namespace dunzou::ui {
namespace {

int linesHigh(const QPlainTextEdit* pane, int lines) {
    return lines * pane->fontMetrics().lineSpacing() + 12;
}

void markDifference(QPlainTextEdit* pane, int row, int column) {
    const QTextBlock block = pane->document()->findBlockByNumber(row);
    QTextEdit::ExtraSelection line{QTextCursor(block), {}};
    line.format.setBackground(QColor(224, 58, 76, 45));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    QTextEdit::ExtraSelection character{QTextCursor(block), {}};
    character.cursor.setPosition(block.position() + std::min(column, block.length() - 1));
    pane->setTextCursor(character.cursor);
    if (!character.cursor.atBlockEnd())
        character.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    character.format.setBackground(QColor(190, 30, 50));
    character.format.setForeground(Qt::white);
    pane->setExtraSelections({line, character});
}

} // namespace

ComparisonView::ComparisonView() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    input_ = addPane("input", tr("Input"));
    input_->setLineWrapMode(QPlainTextEdit::NoWrap);
    expected_ = addPane("expected", tr("Expected"));
    actual_ = addPane("actual", tr("Actual"));
    messages_ = addPane("messages", tr("Messages"));
    for (const auto& [leader, follower] : {std::pair{expected_, actual_}, {actual_, expected_}}) {
        leader->setLineWrapMode(QPlainTextEdit::NoWrap);
        for (const auto bar : {&QPlainTextEdit::horizontalScrollBar, &QPlainTextEdit::verticalScrollBar})
            connect((leader->*bar)(), &QScrollBar::valueChanged, (follower->*bar)(), &QScrollBar::setValue);
    }
}

QPlainTextEdit* ComparisonView::addPane(const QString& name, const QString& title) {
    auto* box = new QWidget;
    auto* boxLayout = new QVBoxLayout(box);
    boxLayout->setContentsMargins({});
    boxLayout->setSpacing(2);
    QPlainTextEdit* pane = textPane(name, title);
    pane->setMinimumHeight(linesHigh(pane, 4));
    boxLayout->addWidget(faintLabel(title));
    boxLayout->addWidget(pane, 1);
    static_cast<QVBoxLayout*>(layout())->addWidget(box, 1);
    box->hide();
    return pane;
}

void ComparisonView::showInput(const QString& text) {
    input_->parentWidget()->setVisible(!text.isEmpty());
    input_->setPlainText(text);
    input_->setMinimumHeight(linesHigh(input_, std::clamp(static_cast<int>(text.count('\n')) + 1, 2, 8)));
}

void ComparisonView::showComparison(const std::optional<Comparison>& comparison, bool isByReference) {
    expected_->parentWidget()->findChild<QLabel*>()->setText(isByReference ? tr("Expected, by the reference")
                                                                           : tr("Expected"));
    for (QPlainTextEdit* pane : {expected_, actual_}) {
        pane->parentWidget()->setVisible(comparison.has_value());
        pane->setExtraSelections({});
        pane->clear();
    }
    if (!comparison)
        return;
    // With as many lines and as long a one in each, both can scroll to every place.
    const qsizetype lineCount = std::max(comparison->expected.size(), comparison->actual.size());
    const QStringList all = comparison->expected + comparison->actual;
    const qsizetype width = all.isEmpty() ? 0 : std::ranges::max_element(all, {}, &QString::size)->size();
    // A lone number needs no more room than its line.
    const bool isBrief = lineCount == 1 && width < 20;
    for (auto [pane, lines] : {std::pair{expected_, comparison->expected}, {actual_, comparison->actual}}) {
        lines.resize(lineCount);
        for (QString& line : lines)
            line = line.leftJustified(width);
        pane->setPlainText(lines.join('\n'));
        pane->setMinimumHeight(linesHigh(pane, isBrief ? 1 : 4));
        pane->setMaximumHeight(isBrief ? pane->minimumHeight() : QWIDGETSIZE_MAX);
        static_cast<QVBoxLayout*>(layout())->setStretchFactor(pane->parentWidget(), isBrief ? 0 : 1);
        if (comparison->row)
            markDifference(pane, *comparison->row, comparison->column);
    }
    // The panes get their size only once they are laid out.
    if (comparison->row)
        QTimer::singleShot(0, this, [this, row = *comparison->row, column = comparison->column] {
            scrollToDifference(row, column);
        });
}

void ComparisonView::scrollToDifference(int row, int column) {
    const int left = column * actual_->fontMetrics().horizontalAdvance(' ');
    const int width = actual_->viewport()->width();
    actual_->verticalScrollBar()->setValue(row - 1);
    actual_->horizontalScrollBar()->setValue(left < width * 3 / 4 ? 0 : left - width / 2);
}

void ComparisonView::showMessages(const QString& text) {
    messages_->parentWidget()->setVisible(!text.isEmpty());
    messages_->setPlainText(excerptAround(text.toStdString(), 1, 400).text);
}

} // namespace dunzou::ui
