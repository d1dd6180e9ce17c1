#pragma once

#include "ui/panels/case_list_model.h"

#include <QTableView>

namespace dunzou::ui {

/// The file's cases. Its actions add, rename, reorder and delete them.
class CasesPanel : public QWidget {
    Q_OBJECT

public:
    explicit CasesPanel(Workspace& workspace);

private:
    void insert(const QString& name, Level map);
    void rename();
    void follow();

    Document& document_;
    CaseListModel model_;
    QTableView* list_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

} // namespace dunzou::ui
