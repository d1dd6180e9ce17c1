#include "ui/panels/tester_panel.h"

#include "solver/judge/route_check.h"
#include "solver/judge/stress.h"
#include "solver/text/excerpt.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>
#include <QTextBlock>

namespace dunzou::ui {
namespace {

/// Shows the text around a line, which is highlighted unless it is 0.
void showAround(QPlainTextEdit* pane, std::string_view text, int line) {
    const Excerpt excerpt = excerptAround(text, line, 400);
    pane->setPlainText(excerpt.text);
    QList<QTextEdit::ExtraSelection> highlights;
    if (const QTextBlock block = pane->document()->findBlockByNumber(excerpt.lineIndex);
        line > 0 && block.isValid()) {
        QTextEdit::ExtraSelection fault{QTextCursor(block), {}};
        fault.format.setBackground(QColor(224, 58, 76, 70));
        fault.format.setProperty(QTextFormat::FullWidthSelection, true);
        highlights << fault;
        pane->setTextCursor(fault.cursor);
    }
    pane->setExtraSelections(highlights);
}

} // namespace

TesterPanel::TesterPanel(Workspace& workspace)
    : workspace_(workspace), progress_(new ProgressRow([this] {
          worker_.cancel();
          showOutcome(tr("Cancelled."));
      })),
      verdict_(plainLabel("verdict")), expected_(textPane("expected", tr("Expected"))),
      actual_(textPane("actual", tr("Actual"))) {
    verdict_->setText(
        tr("Choose an executable, a C++ source or a Python script. It runs with your own rights."));
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeControls());
    layout->addWidget(judge_);
    layout->addWidget(buttons_);
    layout->addWidget(progress_);
    layout->addWidget(verdict_);
    for (QPlainTextEdit* pane : {expected_, actual_}) {
        layout->addWidget(faintLabel(pane->accessibleName()));
        layout->addWidget(pane, 1);
    }
    connect(&workspace.file, &FileState::originChanged, this,
            [this] { judge_->choose(workspace_.file.origin().format); });
}

QLayout* TesterPanel::makeControls() {
    path_->setObjectName("programPath");
    path_->setAccessibleName(tr("Your program"));
    path_->setPlaceholderText(tr("Your program"));
    path_->setText(QSettings().value("program").toString());
    auto* buttonRow = new QGridLayout(buttons_);
    buttonRow->setContentsMargins({});
    QAction* find = makeAction(this, "findBug", tr("Find a &Bug"), {}, [this] { findBug(); });
    QAction* rerun = makeAction(this, "rerun", tr("&Run on This File"), {}, [this] {
        judgeOpenFile([path = path_->text()](const Cases& cases, const Problem& problem,
                                             const std::stop_token& stop) {
            return runTrial(PreparedProgram(path, stop).program(), cases, problem, defaultTimeLimit, stop);
        });
    });
    QAction* paste = makeAction(this, "pasteOutput", tr("&Paste Output"), {}, [this] {
        judgeOpenFile([text = QGuiApplication::clipboard()->text()](
                          const Cases& cases, const Problem& problem, const std::stop_token& stop) {
            return judgeTrial(cases, problem, text.toStdString(), stop);
        });
    });

    buttonRow->addWidget(pushButtonFor(find), 0, 0, 1, 2);
    buttonRow->addWidget(pushButtonFor(rerun), 1, 0);
    buttonRow->addWidget(pushButtonFor(paste), 1, 1);

    auto* row = new QHBoxLayout;
    row->addWidget(path_, 1);
    QAction* choose = makeAction(this, "browse", tr("Choose a Program…"), {}, [this] { browse(); });
    choose->setIcon(icon("open"));
    row->addWidget(buttonFor(choose));
    return row;
}

void TesterPanel::begin() {
    if (path_->text().isEmpty())
        browse();
    findChild<QPushButton*>("findBug")->setFocus();
}

void TesterPanel::browse() {
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Your program"), path_->text());
        !path.isEmpty())
        path_->setText(path);
}

void TesterPanel::findBug() {
    start([this, path = path_->text()](const Job& job, const Problem& problem) {
        const StressReport report =
            stress(PreparedProgram(path, job.stop()).program(),
                   {.problem = &problem, .stop = job.stop(), .progress = job.progress([this](int percent) {
                        progress_->setPercent(percent);
                    })});
        return Finding{report.failure.value_or(Trial{}), report.summary(), report.failure.has_value()};
    });
}

void TesterPanel::judgeOpenFile(
    const std::function<Trial(const Cases&, const Problem&, const std::stop_token&)>& judge) {
    start([judge, cases = workspace_.document.cases()](const Job& job, const Problem& problem) {
        if (const Misfits misfits = findMisfits(cases, &problem, job.stop());
            hasMisfit(misfits, Misfit::Severity::Blocking))
            throw CannotRun{
                tr("%1 cannot hold this file: %2").arg(problem.title(), describe(misfits.front())), {}};
        const Trial trial = judge(cases, problem, job.stop());
        return Finding{trial, trial.message()};
    });
}

void TesterPanel::start(const Search& search) {
    QSettings().setValue("program", path_->text());
    showAround(expected_, {}, 0);
    showAround(actual_, {}, 0);
    workspace_.overlays.setRival(nullptr);
    workspace_.overlays.setMarks(Overlays::MarkOwner::Tester, {});
    verdict_->setText(tr("Running…"));
    setBusy(true);
    worker_.start([this, search, problem = &judge_->problem()](const Job& job) {
        try {
            Finding finding = search(job, *problem);
            Verdict& verdict = finding.trial.verdict;
            RoutePointer route;
            if (!verdict.legalSteps.empty()) {
                const LevelPointer& map = finding.trial.cases[verdict.caseIndex];
                route =
                    std::make_shared<const DrawnRoute>(Terrain::shared(map, job.stop()), verdict.legalSteps);
                if (verdict.isLegalButWorse)
                    verdict.badStep = firstStepAstray(*map, verdict.legalSteps, job.stop());
            }
            // Showing it changes the document or its case, which must not happen under the user's hands.
            const auto show = [=, this, stop = job.stop()] {
                if (stop.stop_requested())
                    return;
                if (finding.isNewInput)
                    emit foundInput(finding.trial.cases, problem);
                showFinding(finding, route);
            };
            job.post([=, this] { workspace_.idle.run(show); });
        } catch (const CannotRun& error) {
            job.post([=, this] {
                showAround(actual_, error.log.toStdString(), 0);
                showOutcome(error.reason);
            });
        }
    });
}

void TesterPanel::showFinding(const Finding& finding, const RoutePointer& route) {
    const Trial& trial = finding.trial;
    showAround(expected_, trial.expected, trial.verdict.line);
    showAround(actual_, trial.actual + trial.errors.toStdString(), trial.verdict.line);
    // The document may be another by now, or the user may have kept the old one.
    if (trial.failed() && workspace_.document.cases() == trial.cases) {
        workspace_.document.setCurrentIndex(trial.verdict.caseIndex);
        workspace_.overlays.setRival(route);
        if (trial.verdict.badStep)
            workspace_.overlays.setMarks(Overlays::MarkOwner::Tester,
                                         {{*trial.verdict.badStep, Mark::Style::Fault, "×"}});
        if (route) {
            showOutcome(finding.summary + '\n' + tr("Your route is dotted, and × marks its first bad step."));
            return;
        }
    }
    showOutcome(finding.summary);
}

void TesterPanel::showOutcome(const QString& verdict) {
    verdict_->setText(verdict);
    setBusy(false);
    emit finished();
}

void TesterPanel::setBusy(bool busy) {
    progress_->setPercent(0);
    buttons_->setVisible(!busy);
    progress_->setVisible(busy);
}

} // namespace dunzou::ui
