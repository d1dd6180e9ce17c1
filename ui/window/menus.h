#pragma once

#include "ui/canvas/map_view.h"
#include "ui/window/files.h"

#include <QMainWindow>
#include <QMenu>

/// Each function fills one menu. Actions carry object names, by which the toolbar finds them.
namespace dunzou::ui {

/// The parts of a window that its actions work on.
struct Shell {
    QMainWindow* window;
    Workspace* workspace;
    MapView* view;
    Files* files;
};

void fillFileMenu(QMenu* menu, const Shell& shell);
void fillEditMenu(QMenu* menu, const Shell& shell);
/// Adds the action that takes up a tool, and is ticked while that is in hand.
void addToolAction(QMenu* menu, const Shell& shell, ToolId tool, const QString& name, const QString& text,
                   const QString& key);
void fillToolsMenu(QMenu* menu, const Shell& shell);
void fillMapMenu(QMenu* menu, const Shell& shell);
void fillJudgeMenu(QMenu* menu, const Shell& shell);
void fillViewMenu(QMenu* menu, const Shell& shell);
void fillHelpMenu(QMenu* menu, const Shell& shell);

void addExportActions(QMenu* menu, const Shell& shell);
void fillToolBar(QToolBar* bar, const Shell& shell);

/// Rows become a stamp; anything with a header, or too large for the map, goes to `Files::openText`.
void pasteText(const QString& text, const Shell& shell);

} // namespace dunzou::ui
