#pragma once

#include <QButtonGroup>
#include <QStackedWidget>

namespace dunzou::ui {

/// Pages with a tab for each. Where the tabs do not fit in one row they take more, so that none is ever
/// hidden.
class PageTabs : public QWidget {
    Q_OBJECT

public:
    PageTabs();

    int addPage(QWidget* page, const QString& title);
    [[nodiscard]] int indexOf(QWidget* page) const { return pages_->indexOf(page); }
    [[nodiscard]] int currentIndex() const { return pages_->currentIndex(); }
    void setCurrentIndex(int index);

    void setTitle(int index, const QString& title, const QIcon& icon);
    void setTabVisible(int index, bool isVisible);

signals:
    void currentChanged(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeTabs();

    QWidget* rows_ = new QWidget;
    QButtonGroup tabs_;
    QStackedWidget* pages_ = new QStackedWidget;
};

} // namespace dunzou::ui
