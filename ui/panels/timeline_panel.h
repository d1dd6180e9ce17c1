#pragma once

#include "ui/panels/event_list_model.h"
#include "ui/panels/scrubber.h"
#include "ui/workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QTableView>

namespace dunzou::ui {

/// A slim bar that plays the route, and opens to show the damage over time and every event. Its actions play,
/// pause and step.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

private:
    void makeControls();
    void setOpen(bool isOpen);
    void followPlayhead();

    Workspace& workspace_;
    EventListModel events_;
    QTableView* list_;
    QLabel* clock_;
    Scrubber* scrubber_;
    QHBoxLayout* bar_ = new QHBoxLayout;
    QHBoxLayout* drawer_ = new QHBoxLayout;
    QAction* play_ = nullptr;
    QAction* open_ = nullptr;
    bool showsPause_ = false;
    bool following_ = false;
};

} // namespace dunzou::ui
