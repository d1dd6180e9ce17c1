#include "ui/panels/what_if_panel.h"

#include "solver/text/verdict_text.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QHeaderView>

namespace dunzou::ui {
namespace {

constexpr std::size_t mostRows = 2000;

} // namespace

WhatIfPanel::WhatIfPanel(Workspace& workspace)
    : workspace_(workspace), progress_(new ProgressRow([this] { reset(); })),
      summary_(plainLabel("whatIfSummary")) {
    start_->setObjectName("startWhatIf");
    start_->setText(tr("Find What Matters"));
    QTableView* list = rowList("whatIfList", tr("Pieces that matter"), &rows_);
    list->horizontalHeader()->setStretchLastSection(false);
    list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary_);
    layout->addWidget(start_);
    layout->addWidget(progress_);
    layout->addWidget(list, 1);

    connect(&workspace.solver, &LiveSolver::solved, this, [this] {
        start_->setEnabled(workspace_.solver.current()->answer.status != Status::MissingEnds);
    });
    connect(start_, &QPushButton::clicked, this, &WhatIfPanel::start);
    connect(&workspace.document, &Document::shownChanged, this, &WhatIfPanel::reset);
    onRowChosen(list, [this](int row) { workspace_.state.reveal(marks_[row].at); });
    reset();
}

void WhatIfPanel::reset() {
    worker_.cancel();
    rows_.setRowCount(0);
    if (!std::exchange(marks_, {}).empty())
        workspace_.overlays.setMarks(Overlays::MarkOwner::WhatIf, {});
    progress_->hide();
    start_->show();
    summary_->setText(tr("How would the answer change without each piece?"));
}

void WhatIfPanel::showFailure(const QString& reason) {
    reset();
    summary_->setText(tr("The search failed: %1").arg(reason));
    emit finished();
}

void WhatIfPanel::start() {
    reset();
    start_->hide();
    progress_->setPercent(0);
    progress_->show();
    worker_.start([this, map = workspace_.document.shown()](const Job& job) {
        // With any other mechanic, a way through the walls need not be a route.
        if (const Terrain terrain(*map, job.stop());
            terrain.hasStart() && terrain.hasGoal() && terrain.hasOnlyWalls() && !map->rules.timeLimit) {
            if (const auto blocked = fewestCellsToClear(terrain, job.stop()); !blocked.empty())
                job.post([this, blocked] { showCellsToClear(blocked); });
        }
        const Progress progress = job.progress([this](int percent) { progress_->setPercent(percent); });
        job.post([this, result = whatIf(*map, {job.stop()}, progress)] {
            showRemovals(result);
            progress_->hide();
            start_->show();
            emit finished();
        });
    });
}

void WhatIfPanel::showCellsToClear(const std::vector<Position>& cells) {
    summary_->setText(
        tr("No route. Clearing %1 would open one, and no fewer will.").arg(Text::cells(std::ssize(cells))));
    for (const Position at : cells)
        addRow(at, tr("clear it"), "×");
    workspace_.overlays.setMarks(Overlays::MarkOwner::WhatIf, marks_);
}

void WhatIfPanel::showRemovals(const WhatIf& result) {
    if (marks_.empty()) {
        summary_->setText(
            tr("Pieces that matter: %1 of %2.").arg(result.removals.size()).arg(result.piecesTried));
    }
    int place = 0;
    for (const auto& [at, answer] :
         std::span(result.removals).first(std::min(result.removals.size(), mostRows))) {
        const bool comparable = answer.status == result.baseline.status;
        addRow(at, comparable ? Text::ofChange(answer.score - result.baseline.score) : headline(answer),
               QString("#%1").arg(++place));
    }
    workspace_.overlays.setMarks(Overlays::MarkOwner::WhatIf, marks_);
}

void WhatIfPanel::addRow(Position at, const QString& effect, const QString& label) {
    const Level& map = *workspace_.document.shown();
    auto* piece = new QStandardItem(pieceIcon(map.legend, map.cells[at]), label + "  " + Text::of(at));
    piece->setToolTip(plainToolTip(Text::pieceName(map.legend, map.cells[at])));
    rows_.appendRow({piece, new QStandardItem(effect)});
    marks_.push_back({at, Mark::Style::Hint, label});
}

} // namespace dunzou::ui
