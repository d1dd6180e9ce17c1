#include "ui/panels/judge_output_panel.h"

#include "solver/problems/answers.h"
#include "solver/problems/catalogue.h"
#include "solver/search/general_search.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace dunzou::ui {
namespace {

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
    return {analysis.answer.status,
            analysis.route ? analysis.route->timeline().route() : Route{analysis.answer.score}};
}

} // namespace

JudgeOutputPanel::JudgeOutputPanel(Workspace& workspace)
    : workspace_(workspace), title_(plainLabel()), text_(textPane("judgeOutput", tr("The judge's output"))),
      copy_(makeAction(this, "copy-output", tr("Copy the &Output"), {},
                       [this] { copyOutput(workspace_.document.currentIndex(), 1); })),
      copyAll_(makeAction(this, "copy-all-output", tr("Copy the Output of &All Cases"), {},
                          [this] { copyOutput(0, workspace_.document.caseCount()); })) {
    title_->setForegroundRole(QPalette::PlaceholderText);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pushButtonFor(copy_, tr("Copy")));
    buttons->addWidget(pushButtonFor(copyAll_, tr("Copy All Cases")));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title_);
    layout->addWidget(text_, 1);
    layout->addLayout(buttons);

    connect(&workspace.solver, &LiveSolver::solved, this, &JudgeOutputPanel::request);
    connect(&workspace.problems, &Problems::targetChanged, this, &JudgeOutputPanel::request);
    connect(&workspace.solver, &LiveSolver::outdated, &worker_, &Worker::cancel);
    connect(&workspace.solver, &LiveSolver::becameLate, text_, &QPlainTextEdit::clear);
    showOutput(nullptr, {});
}

void JudgeOutputPanel::request() {
    constexpr std::size_t previewBytes = 6000;
    if (workspace_.solver.current() == nullptr)
        return;
    worker_.start([this, analysis = *workspace_.solver.current(), target = workspace_.problems.target(),
                   number = workspace_.document.currentIndex() + 1](const Job& job) {
        // A designer's document has no judge until one is chosen for it.
        const Problem* problem =
            target == dunzouFormat() ? nullptr : problemFor({analysis.map}, target, job.stop());
        const auto write = [&](TextSink& out) {
            if (problem != nullptr)
                writeAnswer(*problem, *analysis.terrain, solutionOf(analysis), number, out);
        };
        const auto [text, isWhole] = outputUpTo(previewBytes, write, job.stop());
        job.post([this, problem, shown = isWhole ? text.trimmed() : text + tr("… (Copy gives all of it)")] {
            showOutput(problem, shown);
        });
    });
}

void JudgeOutputPanel::showOutput(const Problem* problem, const QString& text) {
    problem_ = problem;
    setVisible(problem != nullptr);
    copy_->setVisible(problem != nullptr);
    copyAll_->setVisible(workspace_.document.caseCount() > 1 && problem == workspace_.problems.target());
    if (problem != nullptr)
        title_->setText(tr("Output for %1").arg(problem->title()));
    text_->setPlainText(text);
}

void JudgeOutputPanel::copyOutput(int first, int count) {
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
                if (!answerCase(*problem, *cases[i], first + i + 1, out, stop))
                    throw MemoryBoundReached();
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
