#include "ui/panels/what_if_panel.h"

#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/widgets/helpers.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace dunzou::ui {

WhatIfPanel::WhatIfPanel(Workspace& workspace)
    : workspace_(workspace), summary_(plainLabel("whatIfSummary")) {
    progress_->setAccessibleName(Text::tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    QSizePolicy keepsRoom = progress_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(keepsRoom);
    QLabel* question = faintLabel(tr("How would the answer change without each piece?"));
    question->setWordWrap(true);
    QTableView* list = rowList("whatIfList", tr("Pieces that matter"), &rows_);
    list->horizontalHeader()->setStretchLastSection(false);
    list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(question);
    layout->addWidget(summary_);
    layout->addWidget(progress_);
    layout->addWidget(list, 1);

    connect(&workspace.solver, &LiveSolver::solved, this, &WhatIfPanel::start);
    connect(&workspace.document, &Document::shownChanged, this, &WhatIfPanel::reset);
    onRowChosen(list, [this](int row) { workspace_.state.reveal(rows_.cellOf(row)); });
    reset();
}

void WhatIfPanel::showEvent(QShowEvent* /*event*/) {
    start();
}

void WhatIfPanel::hideEvent(QHideEvent* /*event*/) {
    reset();
}

void WhatIfPanel::reset() {
    worker_.cancel();
    if (rows_.rowCount() > 0)
        workspace_.overlays.setMarks(Overlays::MarkOwner::WhatIf, {});
    rows_.clear();
    progress_->hide();
    summary_->setText(tr("Searching…"));
}

void WhatIfPanel::showFailure(const QString& reason) {
    reset();
    summary_->setText(tr("The search failed: %1").arg(reason));
    emit finished();
}

void WhatIfPanel::start() {
    const Analysis* analysis = workspace_.solver.current();
    if (!isVisible() || analysis == nullptr)
        return;
    reset();
    if (analysis->answer.status == Status::MissingEnds || analysis->answer.status == Status::Faulty)
        return summary_->setText(workspace_.diagnosis.explanation());
    progress_->setValue(0);
    progress_->show();
    worker_.start([this, map = workspace_.document.shown()](const Job& job) {
        // With any other mechanic, a way through the walls need not be a route.
        if (const Terrain terrain(*map, job.stop());
            terrain.hasStart() && terrain.hasGoal() && terrain.takes(Shortcut::WallsDecide)) {
            if (const auto blocked = fewestCellsToClear(terrain, job.stop()); !blocked.empty())
                job.post([this, map, blocked] { showCellsToClear(map, blocked); });
        }
        const Progress progress = job.progress([this](int percent) { progress_->setValue(percent); });
        job.post([this, map,
                  result = std::make_shared<const WhatIf>(
                      whatIf(Terrain(*map, job.stop()), {job.stop()}, progress))] {
            showRemovals(map, result);
            progress_->hide();
            emit finished();
        });
    });
}

void WhatIfPanel::showCellsToClear(const LevelPointer& map, const std::vector<Position>& cells) {
    summary_->setText(
        tr("No route. Clearing %1 would open one, and no fewer will.").arg(Text::cells(std::ssize(cells))));
    rows_.setCellsToClear(map, cells);
    markRows();
}

void WhatIfPanel::showRemovals(const LevelPointer& map, const std::shared_ptr<const WhatIf>& result) {
    const QString found =
        rows_.hasCellsToClear() ? summary_->text()
        : result->isComplete()
            ? tr("Pieces that matter: %1 of %2.").arg(result->removals.size()).arg(result->piecesTried)
        : result->removals.empty() ? QString()
                                   : tr("Pieces known to matter: %1.").arg(result->removals.size());
    summary_->setText((found + ' ' + whatIsUnsettled(*result)).trimmed());
    rows_.setResult(map, result);
    markRows();
}

void WhatIfPanel::markRows() {
    std::vector<Mark> marks(std::min(rows_.rowCount(), mostMarks));
    for (int row = 0; row < std::ssize(marks); ++row)
        marks[row] = {rows_.cellOf(row), Mark::Style::Hint, rows_.labelOf(row)};
    workspace_.overlays.setMarks(Overlays::MarkOwner::WhatIf, std::move(marks));
}

} // namespace dunzou::ui
