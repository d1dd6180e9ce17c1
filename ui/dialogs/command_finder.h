#pragma once

#include <QAction>
#include <QMainWindow>

namespace dunzou::ui {

/// Lists the commands of the window's menus that hold every word typed, and gives the one chosen, or null.
[[nodiscard]] QAction* findCommand(QMainWindow* window);

} // namespace dunzou::ui
