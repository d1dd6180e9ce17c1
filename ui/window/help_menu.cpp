#include "ui/dialogs/command_finder.h"
#include "ui/widgets/helpers.h"
#include "ui/window/inspector.h"
#include "ui/window/menus.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace dunzou::ui {
namespace {

void listKeys(const QMenu* menu, QTreeWidgetItem* section) {
    for (const QAction* action : menu->actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action))
            listKeys(submenu, section);
        else if (!action->shortcut().isEmpty() && action->isVisible())
            new QTreeWidgetItem(section,
                                {nameOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
    }
}

/// The menus' keys are read from the menus, so the sheet cannot fall behind.
void showShortcuts(QMainWindow* window) {
    QDialog dialog(window);
    dialog.setWindowTitle(Text::tr("Keyboard Shortcuts"));
    dialog.resize(640, 560);
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(dialog.windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setAlternatingRowColors(true);
    (new QVBoxLayout(&dialog))->addWidget(tree);

    auto* onMap = new QTreeWidgetItem(tree, {Text::tr("On the map")});
    for (const QStringList& row :
         {QStringList{Text::tr("Move the cursor; ten cells"), Text::tr("Arrows; Ctrl+arrows")},
          {Text::tr("Use the tool"), Text::tr("Click, or Enter")},
          {Text::tr("Drag the tool"), Text::tr("Drag, or hold Shift with the arrows")},
          {Text::tr("Brush a line from the last cell"), Text::tr("Shift+click, or Shift+Enter")},
          {Text::tr("Erase"), Text::tr("Right-drag, or Delete")},
          {Text::tr("Pick what is on a cell"), Text::tr("Alt+click, or Alt+Enter")},
          {Text::tr("Cancel"), "Esc"},
          {Text::tr("Pan"), Text::tr("Wheel, middle-drag, or Space+drag")},
          {Text::tr("Zoom"), Text::tr("Ctrl+wheel, or pinch")}})
        new QTreeWidgetItem(onMap, row);
    for (const QAction* title : window->menuBar()->actions())
        listKeys(QMenu::menuInAction(title), new QTreeWidgetItem(tree, {nameOf(*title)}));
    QFont bold = tree->font();
    bold.setBold(true);
    for (int i = 0; i < tree->topLevelItemCount(); ++i)
        tree->topLevelItem(i)->setFont(0, bold);
    tree->expandAll();
    tree->resizeColumnToContents(0);
    dialog.exec();
}

} // namespace

void fillHelpMenu(QMenu* menu, const Shell& shell) {
    makeAction(menu, "find-command", Text::tr("Find a &Command…"), {QString("Ctrl+Shift+P")}, [=] {
        if (QAction* command = findCommand(shell.window))
            command->trigger();
    });
    makeAction(menu, "show-start", Text::tr("&Start Page"), {},
               [=] { shell.window->findChild<Inspector*>()->showPage("start"); });
    makeAction(menu, "shortcuts", Text::tr("&Keyboard Shortcuts"), {Qt::Key_F1},
               [=] { showShortcuts(shell.window); });
    makeAction(menu, "about", Text::tr("&About Dunzou"), {}, [=] {
        QMessageBox::about(
            shell.window, "Dunzou",
            "Dunzou " + QCoreApplication::applicationVersion() + "\n\n" +
                Text::tr(
                    "A map editor and exact route solver for online judges' grid problems and maps of your own."));
    });
}

} // namespace dunzou::ui
