#pragma once

#include "ui/document/document.h"

#include <QStyledItemDelegate>

namespace dunzou::ui {

/// Draws a row of a CaseListModel as a thumbnail, the name, the answer, and how the answer moved.
class CaseDelegate : public QStyledItemDelegate {
public:
    CaseDelegate(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), document_(document) {}

    [[nodiscard]] static int rowHeight(const QFontMetrics& metrics) { return 3 * metrics.height() + 5; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    const Document& document_;
};

} // namespace dunzou::ui
