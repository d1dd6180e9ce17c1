#include "ui/panels/problems_panel.h"

#include "solver/formats/format.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QFormLayout>

namespace dunzou::ui {

ProblemsPanel::ProblemsPanel(Workspace& workspace) : workspace_(workspace) {
    list_->setObjectName("problemList");
    list_->setAccessibleName(tr("Problems"));
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(48);
    auto* form = new QFormLayout;
    form->addRow(tr("Check as:"), target_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addLayout(form);
    layout->addWidget(list_);

    connect(target_, &QComboBox::activated, this,
            [this] { workspace_.problems.setTarget(target_->format()); });
    connect(&workspace.problems, &Problems::changed, this, &ProblemsPanel::showProblems);
    connect(&workspace.document, &Document::interrupted, this, &ProblemsPanel::markCells);
    const auto goToItem = [this](QListWidgetItem* item) { goTo(list_->row(item)); };
    connect(list_, &QListWidget::itemClicked, this, goToItem);
    connect(list_, &QListWidget::itemActivated, this, goToItem);
}

void ProblemsPanel::showProblems() {
    target_->choose(workspace_.problems.target());
    list_->clear();
    const QIcon blocking = icon("error");
    const QIcon minor = icon("note");
    for (const Misfit& misfit : workspace_.problems.list())
        new QListWidgetItem(misfit.severity == Misfit::Severity::Blocking ? blocking : minor,
                            describe(misfit), list_);
    if (list_->count() == 0)
        (new QListWidgetItem(tr("No problems."), list_))->setFlags(Qt::NoItemFlags);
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
