#include "ui/panels/difficulty_panel.h"

#include "ui/dialogs/prompts.h"
#include "ui/document/uses.h"
#include "ui/export/difficulty_csv.h"
#include "ui/widgets/helpers.h"

#include <QDir>
#include <QHeaderView>
#include <QVBoxLayout>

namespace dunzou::ui {

DifficultyPanel::DifficultyPanel(Workspace& workspace)
    : workspace_(workspace), model_(workspace), plot_(new DifficultyPlot(workspace)),
      table_(rowList("difficultyTable", tr("Every level's answer"), &model_)) {
    QHeaderView* header = table_->horizontalHeader();
    header->show();
    header->setStretchLastSection(false);
    header->setHighlightSections(false);
    header->setSectionResizeMode(CaseListModel::NameColumn, QHeaderView::Stretch);
    for (int column = CaseListModel::DamageColumn; column < CaseListModel::ColumnCount; ++column)
        header->resizeSection(
            column, std::max(header->sectionSizeHint(column), fontMetrics().horizontalAdvance("0000000")));

    QAction* save = makeAction(this, "export-difficulty", tr("Export the &Difficulty Table…"), {},
                               [this] { exportCsv(); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plot_);
    layout->addWidget(table_, 1);
    layout->addWidget(pushButtonFor(save, tr("Export as CSV…")));

    onRowChosen(table_, [this](int row) { workspace_.document.setCurrentIndex(row); });
    connect(&workspace.document, &Document::interrupted, this, &DifficultyPanel::refresh);
}

void DifficultyPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void DifficultyPanel::refresh() {
    if (!isVisible())
        return;
    const Document& document = workspace_.document;
    const bool showsDamage = std::ranges::any_of(
        document.cases(), [](const LevelPointer& level) { return hasDamage(level->legend); });
    plot_->setShowsDamage(showsDamage);
    table_->setColumnHidden(CaseListModel::DamageColumn, !showsDamage);
    table_->setCurrentIndex(model_.index(document.currentIndex(), CaseListModel::NameColumn));
    for (int index = 0; index < document.caseCount(); ++index)
        workspace_.answers.request(index);
}

void DifficultyPanel::exportCsv() {
    const Destination table = askWhereToExport(this, workspace_.file, tr("Table as CSV"), "csv");
    std::vector<Answers::Entry> levels(workspace_.answers.count());
    for (int index = 0; index < workspace_.answers.count(); ++index)
        levels[index] = workspace_.answers[index];

    const auto write = [&](const std::stop_token& stop, const Progress& progress) {
        const std::string text = difficultyCsv(std::move(levels), stop, progress);
        throwIfCancelled(stop);
        table.write(text);
    };
    if (!table.path.isEmpty())
        runWithProgress(this, Text::tr("Exporting…"), write);
}

} // namespace dunzou::ui
