#pragma once

#include "ui/widgets/helpers.h"

#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>

namespace dunzou::ui {

/// One line of plain text that takes what room there is. If that is too little, a tooltip has all of it.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& objectName) {
        setObjectName(objectName);
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()), shownText());
    }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip || shownText() == text())
            return QLabel::event(event);
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }

private:
    [[nodiscard]] QString shownText() const {
        return fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width());
    }
};

} // namespace dunzou::ui
