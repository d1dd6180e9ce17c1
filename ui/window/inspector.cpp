#include "ui/window/inspector.h"

#include "ui/canvas/overview.h"
#include "ui/panels/checks_panel.h"
#include "ui/panels/difficulty_panel.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/front_panel.h"
#include "ui/panels/judge_output_panel.h"
#include "ui/panels/meanings_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/search_panel.h"
#include "ui/panels/start_page.h"
#include "ui/panels/tester_panel.h"
#include "ui/panels/tune_panel.h"
#include "ui/panels/what_if_panel.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QVBoxLayout>

namespace dunzou::ui {
namespace {

QWidget* resultPage(Workspace& workspace) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(10);
    layout->addWidget(new ResultPanel(workspace));
    layout->addWidget(new FrontPanel(workspace));
    layout->addWidget(new JudgeOutputPanel(workspace), 1);
    layout->addWidget(new EventsPanel(workspace), 1);
    layout->addStretch();
    return scrollable(page);
}

} // namespace

Inspector::Inspector(Workspace& workspace, MapView& view) : workspace_(workspace) {
    setObjectName("inspector");
    tabs_->setAccessibleName(tr("Inspector"));
    addStartPage(view);
    addPage("result", tr("Result"), resultPage(workspace));
    addPage("rules", tr("Rules"), scrollable(new RulesPanel(workspace)));
    addMeaningsPage();
    addPage("what-if", tr("What If"), new WhatIfPanel(workspace));
    addDesignPages();
    const int difficultyTab = addPage("difficulty", tr("Difficulty"), new DifficultyPanel(workspace));
    addSearchPage();
    testerTab_ = addPage("tester", tr("Test"), scrollable(new TesterPanel(workspace)));
    problemsTab_ = addPage("problems", {}, new ProblemsPanel(workspace));

    auto* overview = new Overview(workspace, view);
    overview->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs_, 1);
    layout->addWidget(overview);

    connect(
        &view, &MapView::viewChanged, this, [=, &view] { overview->setVisible(!view.showsWholeMap()); },
        Qt::QueuedConnection);
    connect(&workspace.document, &Document::casesChanged, this,
            [=, this] { tabs_->setTabVisible(difficultyTab, workspace_.document.caseCount() > 1); });
    connect(&workspace.problems, &Problems::changed, this, &Inspector::showProblemsTab);
    connect(&workspace.problems, &Problems::targetChanged, this, [this] {
        tabs_->setTabVisible(testerTab_, workspace_.problems.target()->problem() != nullptr ||
                                             tabs_->currentIndex() == testerTab_);
    });
    connect(tabs_, &PageTabs::currentChanged, this, &Inspector::showProblemsTab);
    tabs_->setCurrentIndex(1);
    tabs_->setTabVisible(testerTab_, false);
    showProblemsTab();
}

void Inspector::addStartPage(MapView& view) {
    auto* page = new StartPage;
    const int tab = addPage("start", tr("Start", "the first page"), scrollable(page));
    // The page stays if the job is cancelled, and goes once there is something else to look at.
    connect(&workspace_.file, &FileState::originChanged, this, [=, this, &view] {
        if (tabs_->currentIndex() == tab) {
            view.setFocus();
            showPage("result");
        }
    });
    connect(tabs_, &PageTabs::currentChanged, this,
            [=, this](int current) { tabs_->setTabVisible(tab, current == tab); });
    connect(page, &StartPage::chosen, this,
            [this](const QString& action) { window()->findChild<QAction*>(action)->trigger(); });
}

void Inspector::addDesignPages() {
    const int checksTab = addPage("checks", tr("Checks"), new ChecksPanel(workspace_));
    const int tuneTab = addPage("tune", tr("Tune"), new TunePanel(workspace_));
    const auto offerTabs = [=, this] {
        tabs_->setTabVisible(checksTab, !workspace_.file.isForJudge() || tabs_->currentIndex() == checksTab);
        tabs_->setTabVisible(tuneTab, tabs_->currentIndex() == tuneTab);
    };
    connect(tabs_, &PageTabs::currentChanged, this, offerTabs);
    connect(&workspace_.file, &FileState::originChanged, this, offerTabs);
}

void Inspector::addMeaningsPage() {
    const int tab = addPage("meanings", tr("Meanings"), new MeaningsPanel(workspace_));
    tabs_->setTabVisible(tab, false);
    connect(&workspace_.document, &Document::interrupted, this, [=, this] {
        const bool hasMeanings = workspace_.document.map().source != nullptr;
        if (!hasMeanings && tabs_->currentIndex() == tab)
            showPage("result");
        tabs_->setTabVisible(tab, hasMeanings);
    });
}

void Inspector::addSearchPage() {
    const int tab = addPage("search", tr("Search"), new SearchPanel(workspace_));
    tabs_->setTabVisible(tab, false);
    connect(&workspace_.searchShow, &SearchShow::wanted, this, [this] { showPage("search"); });
    // The map shows searches for as long as this page is in front. It takes the place of What If, whose marks
    // the map then leaves out.
    connect(tabs_, &PageTabs::currentChanged, this, [=, this](int current) {
        if (workspace_.searchShow.isOn() == (current == tab))
            return;
        workspace_.searchShow.setOn(current == tab);
        tabs_->setTabVisible(tab, current == tab);
        tabs_->setTabVisible(tabs_->indexOf(findChild<QWidget*>("what-if")), current != tab);
    });
}

int Inspector::addPage(const QString& name, const QString& title, QWidget* page) {
    page->setObjectName(name);
    return tabs_->addPage(page, title);
}

void Inspector::showPage(const QString& name) {
    const int index = tabs_->indexOf(findChild<QWidget*>(name));
    tabs_->setTabVisible(index, true);
    tabs_->setCurrentIndex(index);
}

void Inspector::showProblemsTab() {
    // The tab in front stays, so that mending the last problem does not pull it away.
    const std::size_t count = workspace_.problems.list().size();
    tabs_->setTitle(problemsTab_, count == 1 ? tr("1 problem") : tr("%1 problems").arg(count),
                    count > 0 ? icon("error") : QIcon());
    tabs_->setTabVisible(problemsTab_, count > 0 || tabs_->currentIndex() == problemsTab_);
}

} // namespace dunzou::ui
