#include "ui/widgets/page_tabs.h"

#include <QAbstractButton>
#include <QPainter>
#include <QVBoxLayout>

namespace dunzou::ui {
namespace {

/// A title, which is underlined while its page is in front.
class PageTab : public QAbstractButton {
public:
    explicit PageTab(QWidget* parent) : QAbstractButton(parent) {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(text()) + 2 * padding + iconRoom(),
                fontMetrics().height() + 12};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isChecked() || underMouse())
            painter.fillRect(rect(), palette().color(isChecked() ? QPalette::Base : QPalette::Midlight));
        if (isChecked())
            painter.fillRect(0, height() - 3, width(), 3,
                             palette().color(QPalette::Active, QPalette::Highlight));
        icon().paint(&painter, QRect(padding, 0, fontMetrics().height(), height()));
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(rect().adjusted(iconRoom(), 0, 0, 0), Qt::AlignCenter, text());
        if (hasFocus()) {
            painter.setPen(QPen(palette().color(QPalette::WindowText), 1, Qt::DotLine));
            painter.drawRect(rect().adjusted(1, 1, -2, -5));
        }
    }

private:
    static constexpr int padding = 7;

    [[nodiscard]] int iconRoom() const { return icon().isNull() ? 0 : fontMetrics().height() + 3; }
};

} // namespace

PageTabs::PageTabs() {
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | static_cast<int>(QFrame::Plain));
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(rows_);
    layout->addWidget(rule);
    layout->addWidget(pages_, 1);
    connect(&tabs_, &QButtonGroup::idClicked, this, &PageTabs::setCurrentIndex);
    connect(pages_, &QStackedWidget::currentChanged, this, &PageTabs::currentChanged);
}

int PageTabs::addPage(QWidget* page, const QString& title) {
    auto* tab = new PageTab(rows_);
    tab->setObjectName("tab-" + page->objectName());
    tab->setText(title);
    tabs_.addButton(tab, pages_->count());
    return pages_->addWidget(page);
}

void PageTabs::setCurrentIndex(int index) {
    tabs_.button(index)->setChecked(true);
    pages_->setCurrentIndex(index);
}

void PageTabs::setTitle(int index, const QString& title, const QIcon& icon) {
    if (tabs_.button(index)->text() == title)
        return;
    tabs_.button(index)->setText(title);
    tabs_.button(index)->setIcon(icon);
    placeTabs();
}

void PageTabs::setTabVisible(int index, bool isVisible) {
    tabs_.button(index)->setVisible(isVisible);
    placeTabs();
}

void PageTabs::resizeEvent(QResizeEvent* /*event*/) {
    placeTabs();
}

void PageTabs::placeTabs() {
    QRect last(0, 0, 0, 0);
    for (QAbstractButton* tab : tabs_.buttons()) {
        if (!tab->isVisibleTo(rows_))
            continue;
        const QSize size = tab->sizeHint();
        last = {last.right() + size.width() < width() ? last.topRight() + QPoint(1, 0)
                                                      : QPoint(0, last.bottom() + 1),
                size};
        tab->setGeometry(last);
    }
    rows_->setFixedHeight(last.bottom() + 1);
}

} // namespace dunzou::ui
