#pragma once

#include "ui/panels/case_list_model.h"
#include "ui/panels/difficulty_plot.h"

#include <QTableView>

namespace dunzou::ui {

/// Every level's damage, time and route length, as a plot and a table. All are solved while it is in view.
/// Its action exports the table.
class DifficultyPanel : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void exportCsv();

    Workspace& workspace_;
    CaseListModel model_;
    DifficultyPlot* plot_;
    QTableView* table_;
};

} // namespace dunzou::ui
