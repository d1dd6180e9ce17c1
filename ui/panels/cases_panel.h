#pragma once

#include "ui/panels/case_list.h"

#include <QLabel>

namespace dunzou::ui {

/// The file's cases or levels. Its actions add, rename, reorder, copy and delete them.
class CasesPanel : public QWidget {
    Q_OBJECT

public:
    explicit CasesPanel(Workspace& workspace);

    /// After those that are selected.
    void insert(const QString& name, const Cases& cases);

private:
    struct Command {
        QAction* action;
        QString forLevels;
        QString forCases;
        std::function<bool()> isPossible;
    };

    void addCommands();
    void addBlank();
    void refresh();

    Workspace& workspace_;
    QLabel* heading_;
    CaseList* list_;
    std::vector<Command> commands_;
};

} // namespace dunzou::ui
