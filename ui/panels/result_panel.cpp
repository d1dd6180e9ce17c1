#include "ui/panels/result_panel.h"

#include "solver/problems/answers.h"
#include "solver/problems/catalogue.h"
#include "solver/text/verdict_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace dunzou::ui {
namespace {

QString describeHits(const Replay& replay) {
    constexpr std::size_t mostListed = 8;
    const auto& attackers = replay.attackers();
    if (attackers.empty())
        return ResultPanel::tr("No tower hits the hero.");
    QStringList lines;
    for (const auto& [at, damage] : std::span(attackers).first(std::min(attackers.size(), mostListed))) {
        lines << ResultPanel::tr("%1 at %2 hits for %3")
                     .arg(Text::pieceName(replay.level().legend, replay.level().cells[at]).left(40),
                          Text::of(at), QString::number(damage));
    }
    if (attackers.size() > mostListed)
        lines << ResultPanel::tr("and %1 more towers").arg(attackers.size() - mostListed);
    return lines.join('\n');
}

QString describe(const Analysis& analysis) {
    if (analysis.route) {
        const Replay& replay = analysis.route->replay();
        const std::int64_t added = replay.score().seconds - replay.duration();
        return describeHits(replay) +
               (added == 0 ? QString()
                           : '\n' + ResultPanel::tr("The walk takes %1 s, and the rules add %2.")
                                        .arg(replay.duration())
                                        .arg(added));
    }
    const QString cause = explanation(*analysis.map, analysis.answer);
    return analysis.reachable ? cause + ' ' + ResultPanel::tr("What the hero can reach is shaded.") : cause;
}

/// What `write` writes, cut after about `limit` bytes; and whether it is whole.
std::pair<QString, bool> outputUpTo(std::size_t limit, const std::function<void(TextSink&)>& write,
                                    const std::stop_token& stop) {
    struct Enough {};
    std::string text;
    TextSink sink([&](std::string_view block) {
        throwIfCancelled(stop);
        text += block;
        if (text.size() > limit)
            throw Enough();
    });
    try {
        write(sink);
        sink.flush();
        return {QString::fromStdString(text), true};
    } catch (const Enough&) {
        return {QString::fromStdString(text.substr(0, text.rfind('\n') + 1)), false};
    }
}

Solution solutionOf(const Analysis& analysis) {
    Solution solution{analysis.answer.status, {analysis.answer.score, {}}};
    for (std::size_t step = 0; analysis.route && step < analysis.route->replay().steps().size(); ++step)
        solution.route.path.push_back(analysis.route->at(step));
    return solution;
}

} // namespace

ResultPanel::ResultPanel(Workspace& workspace)
    : workspace_(workspace), headline_(plainLabel("headline")), details_(plainLabel("details")),
      judgeTitle_(plainLabel()), judgeText_(textPane("judgeOutput", tr("The judge's output"))) {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    large.setBold(true);
    headline_->setFont(large);
    details_->setAlignment(Qt::AlignTop);

    auto* copy = new QPushButton(tr("Copy"));
    auto* copyAll = new QPushButton(tr("Copy All Cases"));
    copy->setObjectName("copyOutput");
    copyAll_ = copyAll;
    connect(copy, &QPushButton::clicked, this, [this] { copyOutput(workspace_.document.currentIndex(), 1); });
    connect(copyAll, &QPushButton::clicked, this, [this] { copyOutput(0, workspace_.document.caseCount()); });

    auto* judgeLayout = new QGridLayout(judgeBox_);
    judgeLayout->setContentsMargins({});
    judgeLayout->addWidget(judgeTitle_, 0, 0, 1, 2);
    judgeLayout->addWidget(judgeText_, 1, 0, 1, 2);
    judgeLayout->addWidget(copy, 2, 0);
    judgeLayout->addWidget(copyAll, 2, 1);
    judgeLayout->setRowStretch(1, 1);
    judgeTitle_->setForegroundRole(QPalette::PlaceholderText);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headline_);
    layout->addWidget(details_);
    layout->addWidget(judgeBox_, 1);
    layout->addStretch();

    connect(&workspace.solver, &LiveSolver::solved, this, &ResultPanel::showAnswer);
    connect(&workspace.solver, &LiveSolver::outdated, &worker_, &Worker::cancel);
    connect(&workspace.solver, &LiveSolver::becameLate, this, &ResultPanel::showLate);
    showLate();
}

void ResultPanel::showAnswer() {
    const Analysis& analysis = *workspace_.solver.current();
    headline_->setText(headline(analysis.answer));
    details_->setText(describe(analysis));
    details_->setEnabled(true);
    requestJudgeText();
}

void ResultPanel::showLate() {
    const auto& failure = workspace_.solver.failure();
    headline_->setText(failure ? tr("Solving failed") : tr("Solving…"));
    if (failure)
        details_->setText(*failure);
    details_->setEnabled(false);
    judgeText_->clear();
}

void ResultPanel::requestJudgeText() {
    constexpr std::size_t previewBytes = 6000;
    worker_.start([this, analysis = *workspace_.solver.current(), preferred = workspace_.file.origin().format,
                   number = workspace_.document.currentIndex() + 1](const Job& job) {
        const Problem* problem = problemFor({analysis.map}, preferred, job.stop());
        const auto write = [&](TextSink& out) {
            if (problem != nullptr)
                writeAnswer(*problem, *analysis.terrain, solutionOf(analysis), number, out);
        };
        job.post([this, problem, output = outputUpTo(previewBytes, write, job.stop())] {
            problem_ = problem;
            judgeBox_->setVisible(problem != nullptr);
            copyAll_->setVisible(workspace_.document.caseCount() > 1 &&
                                 problem == workspace_.file.origin().format);
            if (problem != nullptr)
                judgeTitle_->setText(tr("Output for %1").arg(problem->title()));
            judgeText_->setPlainText(output.second ? output.first.trimmed()
                                                   : output.first + tr("… (Copy gives all of it)"));
        });
    });
}

void ResultPanel::copyOutput(int first, int count) {
    const Cases cases(workspace_.document.cases().begin() + first,
                      workspace_.document.cases().begin() + first + count);
    if (problem_ == nullptr)
        return;
    std::pair<QString, bool> output;
    QString refusal = tr("It is too long; use dunzou-cli solve.");
    const auto solveAll = [&, problem = problem_](const std::stop_token& stop, const Progress& progress) {
        if (const Misfits misfits = findMisfits(cases, problem, stop);
            hasMisfit(misfits, Misfit::Severity::Blocking)) {
            refusal = dunzou::describe(misfits.front());
            return;
        }
        const auto write = [&](TextSink& out) {
            for (int i = 0; i < count; ++i) {
                const Terrain terrain(*cases[i], stop);
                writeAnswer(*problem, terrain, solveFor(*problem, terrain, {stop}), first + i + 1, out);
                progress(i, count);
            }
        };
        output = outputUpTo(maxFileBytes, write, stop);
    };
    if (!runWithProgress(this, tr("Solving…"), solveAll))
        return;
    if (output.second)
        QGuiApplication::clipboard()->setText(output.first);
    else
        warn(this, tr("The output cannot be copied."), refusal);
}

} // namespace dunzou::ui
