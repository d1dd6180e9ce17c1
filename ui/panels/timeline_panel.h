#pragma once

#include "ui/panels/event_list_model.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QTableView>

namespace dunzou::ui {

/// Plays the route. Its actions play, pause and step.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

private:
    [[nodiscard]] QLayout* makeControls();
    void followPlayhead();

    Workspace& workspace_;
    EventListModel events_;
    QTableView* list_;
    QLabel* clock_;
    QAction* play_ = nullptr;
    bool showsPause_ = false;
    bool following_ = false;
};

} // namespace dunzou::ui
