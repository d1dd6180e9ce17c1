#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QDir>

namespace dunzou::ui {

void fillFileMenu(QMenu* menu, const Shell& shell) {
    Files* files = shell.files;
    makeAction(menu, "new", Text::tr("&New Map…"), {QKeySequence::New}, [=] { files->create(); });
    makeAction(menu, "new-window", Text::tr("New &Window"), {QString("Ctrl+Alt+N")},
               [=] { emit files->windowWanted(); });
    makeAction(menu, "open", Text::tr("&Open…"), {QKeySequence::Open}, [=] { files->chooseAndOpen(); });
    makeAction(menu, "open-tiled", Text::tr("Open a &Tiled Map…"), {},
               [=] { files->chooseAndOpenTiledMap(); });
    makeAction(menu, "open-symbols", Text::tr("Open as S&ymbols…"), {},
               [=] { files->chooseAndOpen(symbolsFormat()); });
    makeAction(menu, "add-levels", Text::tr("Add &Levels from Files…"), {}, [=] { files->chooseAndAdd(); });

    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [=] {
        recent->clear();
        for (const QString& path : Files::recentPaths())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), files,
                              [=] { files->open(path); });
        if (recent->isEmpty())
            recent->addAction(Text::tr("None yet"))->setEnabled(false);
    });
    makeAction(menu, "examples", Text::tr("Open E&xamples"), {}, [=] { files->openExamples(); });

    menu->addSeparator();
    makeAction(menu, "save", Text::tr("&Save"), {QKeySequence::Save}, [=] { files->save(); });
    makeAction(menu, "save-as", Text::tr("Save &As…"), {QString("Ctrl+Shift+S")},
               [=] { files->saveAs(shell.workspace->problems.target()); });
    menu->addSeparator();
    addExportActions(menu, shell);
    menu->addSeparator();
    makeAction(menu, "quit", Text::tr("&Quit"), {QString("Ctrl+Q")}, [] { QApplication::closeAllWindows(); });
}

} // namespace dunzou::ui
