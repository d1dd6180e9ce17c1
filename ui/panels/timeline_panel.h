#pragma once

#include "ui/workspace.h"

#include <QHBoxLayout>
#include <QLabel>

namespace dunzou::ui {

/// The timeline below the map, with the controls that play it and the hero's figures at the second shown. Its
/// actions play, pause and step.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

private:
    [[nodiscard]] QHBoxLayout* makeControls();
    void followPlayhead();

    Workspace& workspace_;
    QLabel* clock_;
    QAction* play_ = nullptr;
    bool showsPause_ = false;
};

} // namespace dunzou::ui
