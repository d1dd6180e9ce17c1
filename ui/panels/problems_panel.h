#pragma once

#include "ui/workspace.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace dunzou::ui {

/// What keeps the file from being legal for its judge. The cells are marked, and a click goes to one.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

private:
    void showProblems();
    void markCells();
    void goTo(int row);

    Workspace& workspace_;
    QComboBox* target_ = new QComboBox;
    QListWidget* list_ = new QListWidget;
};

} // namespace dunzou::ui
