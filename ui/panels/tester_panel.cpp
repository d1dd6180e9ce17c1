#include "ui/panels/tester_panel.h"

#include "solver/stress/stress.h"
#include "ui/dialogs/test_terms_dialog.h"
#include "ui/widgets/helpers.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace dunzou::ui {
namespace {

Contestant contestantOf(const TestRequest& request, const std::stop_token& stop) {
    if (request.program.isEmpty())
        throw CannotRun{TesterPanel::tr("Choose a program first."), {}};
    return Contestant({request.program}, stop);
}

} // namespace

TesterPanel::TesterPanel(Workspace& workspace)
    : workspace_(workspace), runsOnSave_(checkField("runsOnSave", tr("Run again whenever it is saved"))),
      termsLabel_(plainLabel("terms")), progress_(new ProgressRow([this] {
          worker_.cancel();
          wasSavedMeanwhile_ = false;
          showOutcome(tr("Cancelled."));
      })),
      verdict_(plainLabel("verdict")), details_(plainLabel("explanation")) {
    QFont bold = verdict_->font();
    bold.setBold(true);
    verdict_->setFont(bold);
    details_->setTextFormat(Qt::RichText);
    for (QLabel* label : {verdict_, details_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    termsLabel_->setForegroundRole(QPalette::PlaceholderText);
    termsLabel_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(program_);
    addActions(program_->actions());
    makeButtons();
    for (QWidget* part :
         std::initializer_list<QWidget*>{judge_, termsLabel_, buttons_, progress_, runsOnSave_, verdict_,
                                         details_, playBoth_, switchProblem_})
        layout->addWidget(part);
    layout->addWidget(outputs_, 1);
    forgetTest();

    connect(&workspace.file, &FileState::originChanged, this,
            [this] { judge_->choose(workspace_.file.origin().format); });
    connect(judge_, &QComboBox::currentIndexChanged, this, &TesterPanel::forgetTest);
    connect(&workspace.document, &Document::wasReset, this, [this] {
        if (!isSearching_ || progress_->isHidden())
            forgetTest();
    });
    // The mistaken search is of the map as it was found.
    connect(&workspace.document, &Document::shownChanged, playBoth_, &QWidget::hide);
    connect(runsOnSave_, &QCheckBox::toggled, this, &TesterPanel::followSource);
    // The leave to run a program unasked is not leave to run another.
    connect(&workspace.program, &ChosenProgram::changed, this, [this] {
        runsOnSave_->setChecked(false);
        forgetTest();
    });
    connect(&source_, &FileWatch::changed, this, &TesterPanel::runAfterSave);
}

void TesterPanel::makeButtons() {
    QAction* find = makeAction(this, "findBug", tr("Find a &Bug"), {}, [this] { findBug(); });
    QAction* rerun = makeAction(this, "rerun", tr("&Run on This File"), {}, [this] {
        foundElsewhere_.clear();
        runOn(workspace_.document.cases());
    });
    QAction* paste = makeAction(this, "pasteOutput", tr("&Paste Output"), {}, [this] { judgePasted(); });
    QAction* terms = makeAction(this, "testTerms", tr("Li&mits and Reference…"), {},
                                [this] { setTerms(askForTerms(this, terms_).value_or(terms_)); });
    playBoth_->setObjectName("playBoth");
    connect(playBoth_, &QPushButton::clicked, this,
            [this] { workspace_.searchShow.showMistaken(mistaken_); });
    switchProblem_->setObjectName("switchProblem");
    connect(switchProblem_, &QPushButton::clicked, this, [this] {
        judge_->choose(suggested_);
        findBug();
    });
    auto* grid = new QGridLayout(buttons_);
    grid->setContentsMargins({});
    grid->addWidget(pushButtonFor(find), 0, 0);
    grid->addWidget(pushButtonFor(terms, tr("Limits…")), 0, 1);
    grid->addWidget(pushButtonFor(rerun), 1, 0);
    grid->addWidget(pushButtonFor(paste), 1, 1);
}

void TesterPanel::begin() {
    if (workspace_.program.path().isEmpty())
        program_->browse();
    findChild<QPushButton*>("findBug")->setFocus();
}

void TesterPanel::takeOver(const FindingPointer& finding, TesterPanel& finder) {
    const bool runsOnSave = finder.runsOnSave_->isChecked();
    finder.runsOnSave_->setChecked(false);
    worker_.cancel();
    workspace_.program.choose(finding->request.program);
    setTerms(finding->request.terms);
    runsOnSave_->setChecked(runsOnSave || runsOnSave_->isChecked());
    foundElsewhere_.clear();
    takenOver_ = workspace_.document.cases();
    showFinding(*finding);
}

bool TesterPanel::holdsOnlyAFinding() const {
    return workspace_.document.cases() == takenOver_ && workspace_.document.history().count() == 0 &&
           workspace_.file.origin().path.isEmpty();
}

void TesterPanel::setTerms(const TestTerms& terms) {
    terms_ = terms;
    termsLabel_->setText(terms.describe());
    termsLabel_->setVisible(!termsLabel_->text().isEmpty());
}

void TesterPanel::followSource() {
    const QString path = runsOnSave_->isChecked() ? workspace_.program.path() : QString();
    source_.follow({{path, DiskStamp::of(path)}});
    wasSavedMeanwhile_ = false;
}

void TesterPanel::findBug() {
    const auto search = [this](const TestRequest& request, const Referee& referee, const Job& job) {
        Contestant contestant = contestantOf(request, job.stop());
        return stress(contestant, referee,
                      {.progress = job.progress([this](int percent) { progress_->setPercent(percent); })});
    };
    start(search, true);
}

void TesterPanel::runOn(const Cases& cases) {
    start([cases](const TestRequest& request, const Referee& referee, const Job& job) {
        referee.requireFit(cases);
        Contestant contestant = contestantOf(request, job.stop());
        return retest(contestant, referee, cases);
    });
}

void TesterPanel::runAfterSave() {
    // Some editors take the file away for a moment.
    if (!QFileInfo::exists(workspace_.program.path()))
        return;
    if (progress_->isHidden())
        runOn(foundElsewhere_.empty() ? workspace_.document.cases() : foundElsewhere_);
    else
        wasSavedMeanwhile_ = true;
}

void TesterPanel::judgePasted() {
    start([cases = workspace_.document.cases(), text = QGuiApplication::clipboard()->text()](
              const TestRequest&, const Referee& referee, const Job&) {
        referee.requireFit(cases);
        Trial trial = referee.judge(cases, text.toStdString());
        Report report{.headline = trial.message()};
        if (trial.failed())
            report.failure = std::move(trial);
        return report;
    });
}

void TesterPanel::clearFinding() {
    playBoth_->hide();
    switchProblem_->hide();
    outputs_->showInput({});
    outputs_->showComparison(std::nullopt);
    outputs_->showMessages({});
    workspace_.overlays.setRival(nullptr);
    workspace_.overlays.setMarks(Overlays::MarkOwner::Tester, {});
}

void TesterPanel::forgetTest() {
    worker_.cancel();
    wasSavedMeanwhile_ = false;
    foundElsewhere_.clear();
    clearFinding();
    verdict_->clear();
    details_->setText(
        tr("Choose a source in C, C++, Java or Python, or an executable. It runs with your own rights."));
    setBusy(false);
    verdict_->hide();
}

void TesterPanel::start(const Test& test, bool isSearch) {
    clearFinding();
    isSearching_ = isSearch;
    verdict_->setText(tr("Running…"));
    details_->clear();
    setBusy(true);
    worker_.start([=, this, request = TestRequest{workspace_.program.path(), &judge_->problem(), terms_}](
                      const Job& job) {
        try {
            const TestTerms& terms = request.terms;
            const auto reference =
                terms.reference.isEmpty()
                    ? nullptr
                    : std::make_unique<Contestant>(QStringList{terms.reference}, job.stop());
            const Referee referee{request.problem, terms.timeLimit, terms.memoryLimit, reference.get(),
                                  job.stop()};
            const auto finding =
                std::make_shared<const Finding>(request, test(request, referee, job), job.stop());
            // Showing it opens a window or changes the case, which must not happen under the user's
            // hands.
            const auto show = [=, this, stop = job.stop()] {
                if (stop.stop_requested())
                    return;
                if (isSearch && finding->report.failure && finding->report.solvedInstead.empty()) {
                    foundElsewhere_ = finding->report.failure->cases;
                    emit found(finding);
                }
                showFinding(*finding);
            };
            job.post([=, this] { workspace_.idle.run(show); });
        } catch (const CannotRun& error) {
            job.post([=, this] {
                outputs_->showMessages(error.log);
                showOutcome(error.reason);
            });
        }
    });
}

void TesterPanel::showFinding(const Finding& finding) {
    const std::optional<Trial>& failure = finding.report.failure;
    const QString& program = finding.request.program;
    QStringList details = finding.report.lines().mid(1);
    if (!program.isEmpty())
        details.replaceInStrings(program + ':', QFileInfo(program).fileName() + ':');
    if (const auto& others = finding.report.solvedInstead; !others.empty()) {
        suggested_ = others.front();
        switchProblem_->setText(
            tr("Test It for %1").arg(suggested_->title().section(',', 0, 0).replace('&', "&&")));
        switchProblem_->show();
    }
    outputs_->showInput(finding.input);
    outputs_->showComparison(finding.comparison, !finding.request.terms.reference.isEmpty());
    outputs_->showMessages(failure ? failure->errors : QString());
    if (failure && workspace_.document.cases() == failure->cases) {
        workspace_.document.setCurrentIndex(failure->verdict.caseIndex);
        workspace_.overlays.setRival(finding.route);
        workspace_.overlays.setMarks(Overlays::MarkOwner::Tester, finding.marks);
        const auto& search = finding.report.mistakenSearch;
        if (const qsizetype line =
                search && search->parting ? details.indexOf(search->describeParting()) : -1;
            line >= 0 && failure->verdict.legalPart.path.empty())
            details[line] += ' ' + finding.caption;
        else if (!finding.caption.isEmpty())
            details.insert(std::max<qsizetype>(line, 0), finding.caption);
        mistaken_ = search ? search->log : nullptr;
        playBoth_->setVisible(search.has_value());
    } else if (failure && failure->cases == foundElsewhere_) {
        details << tr("The failing input has a window of its own.");
    }
    showOutcome(finding.report.headline, details);
}

void TesterPanel::showOutcome(const QString& verdict, const QStringList& details) {
    verdict_->setText(verdict);
    QString paragraphs;
    for (const QString& detail : details)
        paragraphs += "<p style='margin: 0 0 5px; white-space: pre-wrap'>" + detail.toHtmlEscaped() + "</p>";
    details_->setText(paragraphs);
    setBusy(false);
    emit finished();
    if (std::exchange(wasSavedMeanwhile_, false))
        runAfterSave();
}

void TesterPanel::setBusy(bool busy) {
    progress_->setPercent(0);
    buttons_->setVisible(!busy);
    progress_->setVisible(busy);
    verdict_->show();
    details_->setVisible(!details_->text().isEmpty());
}

} // namespace dunzou::ui
