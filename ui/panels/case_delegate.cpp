#include "ui/panels/case_delegate.h"

#include "ui/panels/case_list_model.h"
#include "ui/render/icons.h"
#include "ui/render/layers.h"

#include <QPainter>

namespace dunzou::ui {
namespace {

QRect thumbnailIn(QRect row) {
    return {row.left() + 4, row.top() + 4, row.height() * 6 / 5, row.height() - 8};
}

QRect textIn(QRect row) {
    return {QPoint(thumbnailIn(row).right() + 8, row.top() + 2), row.bottomRight() - QPoint(3, 2)};
}

/// One line, or with room for two, broken at the last space that fits.
QStringList linesOf(const QString& name, const QFontMetrics& metrics, int width, bool mayBreak) {
    const QString elided = metrics.elidedText(name, Qt::ElideRight, width);
    if (elided == name || !mayBreak)
        return {elided};
    const qsizetype fitting = elided.size() - 1;
    const qsizetype space = name.lastIndexOf(' ', fitting);
    // The first spaces follow the level's number.
    const qsizetype cut = space > name.indexOf(' ') + 1 ? space : fitting;
    return {name.left(cut), metrics.elidedText(name.mid(cut).trimmed(), Qt::ElideRight, width)};
}

} // namespace

void CaseDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Theme& theme = Theme::of(option.palette);
    const QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
    painter->save();
    painter->fillRect(option.rect, option.palette.base());
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, withAlpha(highlight, 55));
    if (index.row() == document_.currentIndex())
        painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), highlight);
    paintMiniature(*painter, thumbnailIn(option.rect), {.map = document_.cases()[index.row()]}, theme);

    const QFontMetrics& metrics = option.fontMetrics;
    const QString answer = index.data(CaseListModel::AnswerRole).toString();
    const QString warning = index.data(CaseListModel::WarningRole).toString();
    QStringList news{warning, index.data(CaseListModel::ChangeRole).toString()};
    news.removeAll(QString());
    const QString change = news.join(" · ");
    QRect line = textIn(option.rect);
    const QStringList name = linesOf(index.data().toString(), metrics, line.width(), change.isEmpty());
    line.adjust(0, name.size() == 1 && change.isEmpty() ? metrics.height() / 2 : 0, 0, 0);
    const auto write = [&](const QString& text, const QColor& colour) {
        painter->setPen(colour);
        painter->drawText(line, Qt::AlignTop,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, metrics.height());
    };
    for (const QString& part : name)
        write(part, option.palette.color(QPalette::Text));
    write(answer, option.palette.color(QPalette::PlaceholderText));
    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    if (!warning.isEmpty()) {
        icon("error").paint(painter, {line.topLeft(), QSize(metrics.height(), metrics.height())});
        line.setLeft(line.left() + metrics.height() + 3);
    }
    write(change, theme.asDanger(theme.hit));
    painter->restore();
}

void CaseDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    editor->setGeometry(QRect(textIn(option.rect).topLeft(),
                              QSize(textIn(option.rect).width(), option.rect.height() / 2 + 2)));
}

} // namespace dunzou::ui
