#pragma once

#include "ui/panels/event_list_model.h"
#include "ui/workspace.h"

#include <QTableView>
#include <QTimer>

namespace dunzou::ui {

/// Lists all that happens on the played route. The current row follows the playhead, and the other way round.
class EventsPanel : public QWidget {
    Q_OBJECT

public:
    explicit EventsPanel(Workspace& workspace);

private:
    void showRoute();
    void followPlayhead();

    Workspace& workspace_;
    EventListModel events_;
    QTableView* list_;
    QTimer pause_;
    bool isFollowing_ = false;
};

} // namespace dunzou::ui
