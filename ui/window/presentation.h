#pragma once

#include "ui/document/document.h"

#include <QAction>
#include <QMainWindow>

namespace dunzou::ui {

/// Shows the map and the playback alone, full screen and in large type. Every key works as before.
class Presentation : public QObject {
    Q_OBJECT

public:
    /// `centre` is the part of the window that stays.
    Presentation(QMainWindow& window, QWidget& centre, Document& document);

    [[nodiscard]] QAction* action() const { return toggle_; }
    /// Puts the window back as it was, if it is presenting.
    void end() { toggle_->setChecked(false); }

private:
    void enter();
    void leave();
    void setScale(double scale);

    QMainWindow& window_;
    QWidget& centre_;
    QAction* toggle_;
    QList<QWidget*> hidden_;
    QList<QAction*> lent_;
    Qt::WindowStates stateBefore_;
};

} // namespace dunzou::ui
