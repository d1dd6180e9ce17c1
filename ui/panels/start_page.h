#pragma once

#include <QWidget>

namespace dunzou::ui {

/// Offers the jobs that people come for, by the names of the window's actions.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

signals:
    void chosen(const QString& action);
};

} // namespace dunzou::ui
