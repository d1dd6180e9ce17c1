#include "ui/window/main_window.h"

#include "ui/canvas/stage.h"
#include "ui/panels/answer_bar.h"
#include "ui/panels/cases_panel.h"
#include "ui/panels/checks_panel.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/judge_output_panel.h"
#include "ui/panels/link_row.h"
#include "ui/panels/palette_panel.h"
#include "ui/panels/sharing_button.h"
#include "ui/panels/tester_panel.h"
#include "ui/panels/timeline_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/helpers.h"
#include "ui/window/status_bar.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace dunzou::ui {
namespace {

constexpr QSize comfortableSize(1400, 880);
constexpr const char* geometrySetting = "window/geometry";
constexpr const char* columnsSetting = "window/columns";
constexpr const char* hiddenSetting = "window/hidden";
constexpr std::array optionalParts{"side-bar", "inspector", "toolbar"};

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(*this, workspace), view_(new MapView(workspace)),
      inspector_(new Inspector(workspace, *view_)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    columns_->addWidget(buildSideBar());
    columns_->addWidget(buildCentre());
    columns_->addWidget(inspector_);
    columns_->setStretchFactor(1, 1);
    columns_->setChildrenCollapsible(false);
    setCentralWidget(columns_);
    presentation_ = new Presentation(*this, *columns_->widget(1), workspace.document);
    buildMenus();
    setStatusBar(new StatusBar(workspace, *view_));
    restoreLayout();
    view_->setFocus();

    connect(&workspace.file, &FileState::originChanged, this, &MainWindow::showTitle);
    connect(&workspace.document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&files_, &Files::panelMatters, this, &MainWindow::showPanel);
    connect(&workspace.proposals, &Proposals::started, this, [this] { showPanel("tune"); });
    showTitle();
}

QWidget* MainWindow::buildSideBar() {
    auto* side = new QWidget;
    side->setObjectName("side-bar");
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->addWidget(new PalettePanel(workspace_));
    layout->addWidget(new CasesPanel(workspace_), 1);
    return side;
}

QWidget* MainWindow::buildCentre() {
    auto* notes = new Banner("note");
    auto* walk = new Banner("walkReport");
    connect(&files_, &Files::noted, notes, &Banner::say);
    connect(&workspace_.sharing, &Sharing::refused, notes, &Banner::say);
    connect(&workspace_.overlays.artLoader(), &ArtLoader::noted, notes, &Banner::say);
    connect(&workspace_.solver, &LiveSolver::failed, notes,
            [=](const QString& reason) { notes->say(tr("Solving failed: %1").arg(reason)); });
    connect(&workspace_.overlays, &Overlays::heatFailed, notes,
            [=](const QString& reason) { notes->say(tr("The heatmap failed: %1").arg(reason)); });
    connect(&workspace_.state, &ToolState::noted, notes, [=](const QString& note) { notes->say(note); });
    const auto showHint = [=, this] { walk->say(workspace_.walk.report() + workspace_.tools.tool().hint()); };
    connect(&workspace_.walk, &Walk::changed, walk, showHint);
    connect(&workspace_.tools, &Toolbox::activeChanged, walk, showHint);
    connect(walk, &Banner::dismissed, &workspace_.tools, &Toolbox::escape);

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* answer = new AnswerBar(workspace_);
    connect(answer, &AnswerBar::softLocksChosen, this, [this] {
        showPanel("checks");
        findChild<ChecksPanel*>()->playSoftLock(0);
    });
    layout->addWidget(answer);
    layout->addWidget(notes);
    layout->addWidget(walk);
    layout->addWidget(new Stage(workspace_, *view_));
    layout->addWidget(new TimelinePanel(workspace_));
    return centre;
}

void MainWindow::buildMenus() {
    fillFileMenu(menuBar()->addMenu(tr("&File")), shell());
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), shell());
    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(view, shell());
    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    fillToolsMenu(tools, shell());
    tools->addMenu(findChild<PalettePanel*>()->menu());
    QMenu* map = menuBar()->addMenu(tr("&Map"));
    fillMapMenu(map, shell());
    makeAction(map, "edit-rules", tr("Rul&es"), {QString("Ctrl+U")}, [this] { showPanel("rules"); });
    QAction* meanings =
        makeAction(map, "edit-meanings", tr("Meanings"), {}, [this] { showPanel("meanings"); });
    meanings->setVisible(false);
    connect(&workspace_.document, &Document::interrupted, meanings,
            [=, this] { meanings->setVisible(workspace_.document.map().source != nullptr); });
    map->addActions(findChild<LinkRow*>()->actions());
    map->addMenu(findChild<SharingButton*>()->menu());
    makeAction(map, "find-what-matters", tr("What &If"), {}, [this] { showPanel("what-if"); });
    makeAction(map, "show-checks", tr("&Checks"), {}, [this] { showPanel("checks"); });
    makeAction(map, "show-tune", tr("&Tune…"), {}, [this] { showPanel("tune"); });
    map->addSeparator();
    map->addActions(findChild<CasesPanel*>()->actions());
    addPlayActions(menuBar()->addMenu(tr("&Play")));
    addJudgeActions(menuBar()->addMenu(tr("&Judge")));
    map->insertAction(findChild<QAction*>("show-tune"), findChild<QAction*>("generate"));
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), shell());

    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    fillToolBar(bar, shell());
    addLayoutActions(view);
}

void MainWindow::addLayoutActions(QMenu* menu) {
    menu->addSeparator();
    makeAction(menu, "show-result", tr("R&esult"), {}, [this] { showPanel("result"); });
    makeAction(menu, "show-difficulty", tr("&Difficulty Curve"), {}, [this] { showPanel("difficulty"); });
    const auto addToggle = [&](const QString& part, const QString& text, const QList<QKeySequence>& keys) {
        auto* widget = findChild<QWidget*>(part);
        QAction* action =
            makeAction(menu, "toggle-" + part, text, keys, [=] { widget->setVisible(widget->isHidden()); });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(!widget->isHidden()); });
    };
    addToggle("side-bar", tr("Side &Bar"), {Qt::Key_F9});
    addToggle("inspector", tr("I&nspector"), {Qt::Key_F10});
    addToggle("toolbar", tr("Toolbar"), {});
    makeAction(menu, "reset-layout", tr("Reset Layout"), {}, [this] { resetLayout(); });
}

void MainWindow::addPlayActions(QMenu* menu) {
    menu->addActions(findChild<TimelinePanel*>()->actions());
    makeAction(menu, "show-events", tr("Show the &Events"), {QString("Ctrl+L")}, [this] {
        showPanel("result");
        findChild<EventsPanel*>()->setFocus();
    });
    menu->addActions(findChild<AnswerBar*>()->actions());
    menu->addSeparator();
    addToolAction(menu, shell(), ToolId::Walk, "walk", tr("&Try It Yourself"), "T");
    QAction* watch = makeAction(menu, "watch-search", tr("&Watch the Search"), {QString("Ctrl+F")},
                                [this] { showPanel(workspace_.searchShow.isOn() ? "result" : "search"); });
    watch->setCheckable(true);
    connect(&workspace_.searchShow, &SearchShow::changed, watch,
            [=, this] { watch->setChecked(workspace_.searchShow.isOn()); });
    menu->addMenu(findChild<QMenu*>("visitLines"));
    menu->addAction(presentation_->action());
}

void MainWindow::addJudgeActions(QMenu* menu) {
    auto* tester = findChild<TesterPanel*>();
    makeAction(menu, "test-program", tr("&Test My Program…"), {QString("Ctrl+T")}, [=, this] {
        showPanel("tester");
        tester->begin();
    });
    for (QAction* action : tester->actions()) {
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this] { showPanel("tester"); });
    }
    menu->addSeparator();
    menu->addActions(findChild<JudgeOutputPanel*>()->actions());
    makeAction(menu, "show-problems", tr("What Does Not &Fit"), {}, [this] { showPanel("problems"); });
    menu->addSeparator();
    fillJudgeMenu(menu, shell());
}

bool MainWindow::isFirstLaunch() {
    return !QSettings().contains(geometrySetting);
}

void MainWindow::showAtLaunch() {
    if (!isFirstLaunch() || size() == comfortableSize)
        show();
    else
        showMaximized();
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometrySetting).toByteArray()))
        resize(comfortableSize.boundedTo(screen()->availableSize() - QSize(16, 48)));
    resetLayout();
    columns_->restoreState(settings.value(columnsSetting).toByteArray());
    for (const QString& name : settings.value(hiddenSetting).toStringList()) {
        if (auto* part = findChild<QWidget*>(name))
            part->hide();
    }
}

void MainWindow::saveLayout() const {
    QStringList hidden;
    for (const char* name : optionalParts) {
        if (findChild<QWidget*>(name)->isHidden())
            hidden << name;
    }
    QSettings settings;
    settings.setValue(geometrySetting, saveGeometry());
    settings.setValue(columnsSetting, columns_->saveState());
    settings.setValue(hiddenSetting, hidden);
}

void MainWindow::resetLayout() {
    const int sideBarWidth = std::min(240, width() / 5);
    const int inspectorWidth = std::min(330, width() * 7 / 25);
    for (const char* name : optionalParts)
        findChild<QWidget*>(name)->show();
    columns_->setSizes({sideBarWidth, width() - sideBarWidth - inspectorWidth, inspectorWidth});
}

void MainWindow::showPanel(const QString& name) {
    inspector_->showPage(name);
    inspector_->setVisible(!presentation_->action()->isChecked());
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
    presentation_->end();
    saveLayout();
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
