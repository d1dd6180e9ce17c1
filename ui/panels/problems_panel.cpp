#include "ui/panels/problems_panel.h"

#include "solver/io/formats/format.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QVBoxLayout>

namespace dunzou::ui {

ProblemsPanel::ProblemsPanel(Workspace& workspace) : workspace_(workspace) {
    list_->setObjectName("problemList");
    list_->setAccessibleName(tr("Problems"));
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(48);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading_);
    layout->addWidget(list_);

    connect(&workspace.problems, &Problems::changed, this, &ProblemsPanel::showProblems);
    connect(&workspace.document, &Document::interrupted, this, &ProblemsPanel::markCells);
    const auto goToItem = [this](QListWidgetItem* item) { goTo(list_->row(item)); };
    connect(list_, &QListWidget::itemClicked, this, goToItem);
    connect(list_, &QListWidget::itemActivated, this, goToItem);
}

void ProblemsPanel::showProblems() {
    heading_->setText(
        (workspace_.problems.list().empty() ? tr("Everything fits %1.") : tr("What does not fit %1:"))
            .arg(workspace_.problems.target()->title()));
    list_->clear();
    const QIcon blocking = icon("error");
    const QIcon minor = icon("note");
    for (const Misfit& misfit : workspace_.problems.list())
        new QListWidgetItem(misfit.severity == Misfit::Severity::Blocking ? blocking : minor,
                            describe(misfit), list_);
    markCells();
}

void ProblemsPanel::markCells() {
    std::vector<Mark> marks;
    for (const Misfit& misfit : workspace_.problems.list()) {
        if (misfit.caseIndex != workspace_.document.currentIndex() ||
            misfit.severity == Misfit::Severity::EndsUnwritten)
            continue;
        for (const Position at : misfit.cells)
            marks.push_back({at, Mark::Style::Fault, "!"});
    }
    workspace_.overlays.setMarks(Overlays::MarkOwner::Problems, std::move(marks));
}

void ProblemsPanel::goTo(int row) {
    if (row >= std::ssize(workspace_.problems.list()))
        return;
    const Misfit misfit = workspace_.problems.list()[row];
    workspace_.document.setCurrentIndex(misfit.caseIndex);
    if (!misfit.cells.empty())
        workspace_.state.reveal(misfit.cells.front());
}

} // namespace dunzou::ui
