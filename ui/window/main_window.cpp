#include "ui/window/main_window.h"

#include "ui/canvas/legend_strip.h"
#include "ui/canvas/overview.h"
#include "ui/panels/cases_panel.h"
#include "ui/panels/front_panel.h"
#include "ui/panels/palette_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/tester_panel.h"
#include "ui/panels/timeline_panel.h"
#include "ui/panels/what_if_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/helpers.h"
#include "ui/window/status_bar.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace dunzou::ui {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(*this, workspace), view_(new MapView(workspace)) {
    setAcceptDrops(true);
    buildCentre();
    buildPanels();
    buildMenus();
    setStatusBar(new StatusBar(workspace, *view_));

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(QSize(1400, 880).boundedTo(screen()->availableSize() - QSize(16, 48)));
    resetLayout();
    restoreState(QSettings().value("window/layout").toByteArray());
    view_->setFocus();

    connect(&workspace.file, &FileState::originChanged, this, &MainWindow::showTitle);
    connect(&workspace.document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&files_, &Files::problemsMatter, this, [this] { showPanel("problems"); });
    showTitle();
}

void MainWindow::buildCentre() {
    auto* notes = new Banner("note");
    auto* walk = new Banner("walkReport");
    connect(&files_, &Files::noted, notes, &Banner::say);
    connect(&workspace_.solver, &LiveSolver::failed, notes,
            [=](const QString& reason) { notes->say(tr("Solving failed: %1").arg(reason)); });
    connect(&workspace_.overlays, &Overlays::heatFailed, notes,
            [=](const QString& reason) { notes->say(tr("The heatmap failed: %1").arg(reason)); });
    connect(&workspace_.walk, &Walk::changed, walk, [=, this] { walk->say(workspace_.walk.report()); });
    connect(walk, &Banner::dismissed, &workspace_.tools, &Toolbox::escape);

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notes);
    layout->addWidget(walk);
    layout->addWidget(view_, 1);
    layout->addWidget(new LegendStrip(workspace_.overlays));
    setCentralWidget(centre);
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* panel) {
    auto* added = new QDockWidget(title, this);
    added->setObjectName(name);
    added->setWidget(panel);
    docks_ << added;
    return added;
}

QDockWidget* MainWindow::dock(const QString& name) const {
    return findChild<QDockWidget*>(name, Qt::FindDirectChildrenOnly);
}

void MainWindow::buildPanels() {
    addPanel("palette", tr("Palette"), new PalettePanel(workspace_));
    addPanel("cases", tr("Cases"), new CasesPanel(workspace_));
    addPanel("overview", tr("Overview"), new Overview(workspace_.overlays, *view_));
    addPanel("result", tr("Result"), scrollable(new ResultPanel(workspace_)));
    auto* front = new FrontPanel(workspace_);
    connect(addPanel("front", tr("Trade-off"), front), &QDockWidget::visibilityChanged, front,
            &FrontPanel::setInView);
    addPanel("what-if", tr("What If"), new WhatIfPanel(workspace_));
    addPanel("rules", tr("Rules"), scrollable(new RulesPanel(workspace_)));
    QDockWidget* problems = addPanel("problems", tr("Problems"), new ProblemsPanel(workspace_));
    connect(&workspace_.problems, &Problems::changed, problems, [=, this] {
        const std::size_t count = workspace_.problems.list().size();
        problems->setWindowTitle(tr("Problems") + (count > 0 ? QString(" (%1)").arg(count) : QString()));
    });
    addPanel("timeline", tr("Timeline"), new TimelinePanel(workspace_));
    auto* tester = new TesterPanel(workspace_);
    addPanel("tester", tr("Test My Program"), tester);
    connect(tester, &TesterPanel::foundInput, this, [this](const Cases& cases, Format format) {
        files_.openUntitled(cases, format, tr("Failing input"));
    });
}

void MainWindow::buildMenus() {
    fillFileMenu(menuBar()->addMenu(tr("&File")), shell());
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), shell());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(view, shell());
    QMenu* panels = view->addMenu(tr("Pa&nels"));
    for (QDockWidget* each : docks_)
        panels->addAction(each->toggleViewAction());
    makeAction(view, "reset-layout", tr("Reset Layout"), {}, [this] { resetLayout(); });

    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    fillToolsMenu(tools, shell());
    tools->addMenu(findChild<PalettePanel*>()->menu());

    QMenu* map = menuBar()->addMenu(tr("&Map"));
    fillMapMenu(map, shell());
    makeAction(map, "edit-rules", tr("Rul&es"), {QString("Ctrl+U")}, [this] { showPanel("rules"); });
    map->addSeparator();
    map->addActions(findChild<CasesPanel*>()->actions());

    menuBar()->addMenu(tr("&Play"))->addActions(findChild<TimelinePanel*>()->actions());

    QMenu* judge = menuBar()->addMenu(tr("&Judge"));
    makeAction(judge, "test-program", tr("&Test My Program…"), {QString("Ctrl+T")}, [this] {
        showPanel("tester");
        resizeDocks({dock("tester")}, {std::max(dock("tester")->height(), 200)}, Qt::Vertical);
        findChild<TesterPanel*>()->begin();
    });
    fillJudgeMenu(judge, shell());
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), shell());

    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    fillToolBar(bar, shell());
    panels->addAction(bar->toggleViewAction());
}

void MainWindow::resetLayout() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    for (QDockWidget* each : docks_) {
        each->setFloating(false);
        removeDockWidget(each);
    }
    // Each group is a stack of tabs, with its first in front.
    const auto place = [this](Qt::DockWidgetArea area, const QStringList& names) {
        addDockWidget(area, dock(names.first()));
        for (const QString& name : names.mid(1))
            tabifyDockWidget(dock(names.first()), dock(name));
        for (const QString& name : names)
            dock(name)->show();
        dock(names.first())->raise();
    };
    place(Qt::LeftDockWidgetArea, {"palette"});
    place(Qt::LeftDockWidgetArea, {"cases", "overview"});
    place(Qt::RightDockWidgetArea, {"result", "rules"});
    place(Qt::RightDockWidgetArea, {"front", "what-if", "problems"});
    place(Qt::BottomDockWidgetArea, {"timeline", "tester"});
    dock("tester")->hide();
    resizeDocks({dock("palette"), dock("result")}, {250, 310}, Qt::Horizontal);
    resizeDocks({dock("palette"), dock("cases")}, {340, height() - 430}, Qt::Vertical);
    resizeDocks({dock("result"), dock("front"), dock("timeline")}, {height() * 2 / 5, height() * 3 / 10, 125},
                Qt::Vertical);
    for (QToolBar* bar : findChildren<QToolBar*>())
        bar->show();
}

void MainWindow::showPanel(const QString& name) {
    dock(name)->show();
    dock(name)->raise();
}

void MainWindow::showTitle() {
    setWindowTitle(workspace_.file.displayName() + "[*] — Dunzou");
    setWindowModified(workspace_.document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_.mayDiscard()) {
        event->ignore();
        return;
    }
    files_.recovery().discard();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState());
    emit closed();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    // Later, because a dialog inside the drop would hold up the program that it came from.
    const auto take = [this, urls, text = event->mimeData()->text()] {
        if (urls.size() > 1)
            emit files_.noted(tr("Drop one file at a time."));
        else if (urls.value(0).isLocalFile())
            files_.open(urls.first().toLocalFile());
        else
            pasteText(text, shell());
    };
    QTimer::singleShot(0, this, [this, take] { workspace_.idle.run(take); });
    event->acceptProposedAction();
}

} // namespace dunzou::ui
