#pragma once

#include "ui/widgets/helpers.h"
#include "ui/workspace.h"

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
    QLabel* heading_ = plainLabel();
    QListWidget* list_ = new QListWidget;
};

} // namespace dunzou::ui
