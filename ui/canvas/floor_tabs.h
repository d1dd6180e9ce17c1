#pragma once

#include "ui/workspace.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace dunzou::ui {

/// A tab for each floor, hidden while there is only one. The floor in view follows the playhead.
class FloorTabs : public QWidget {
    Q_OBJECT

public:
    explicit FloorTabs(Workspace& workspace);

private:
    void refresh();
    void followPlayhead();

    Workspace& workspace_;
    QTabBar* tabs_;
    QLabel* ghost_;
    double second_ = 0; ///< The playhead and the duration when they were last seen.
    std::int64_t duration_ = 0;
};

} // namespace dunzou::ui
