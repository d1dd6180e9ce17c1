#include "ui/panels/cases_panel.h"

#include "ui/dialogs/new_map_dialog.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace dunzou::ui {

CasesPanel::CasesPanel(Workspace& workspace)
    : document_(workspace.document), model_(workspace), list_(rowList("caseList", tr("Cases"), &model_)) {
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    list_->horizontalHeader()->setStretchLastSection(false);
    list_->horizontalHeader()->setSectionResizeMode(CaseListModel::NameColumn, QHeaderView::Stretch);
    list_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("00 · 0000 s") + 8);

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key,
                         const std::function<bool()>& isPossible, const std::function<void()>& trigger) {
        conditions_.emplace_back(makeAction(this, name, text, {key}, trigger), isPossible);
        if (!conditions_.back().first->icon().isNull())
            buttons->addWidget(buttonFor(conditions_.back().first));
    };
    const auto current = [this] { return document_.currentIndex(); };
    const auto hasRoom = [this] { return document_.caseCount() < maxCases; };
    const auto hasEarlier = [=] { return current() > 0; };
    const auto hasLater = [=, this] { return current() + 1 < document_.caseCount(); };
    add("add-case", tr("&Add Case"), QString("Ctrl+Shift+N"), hasRoom, [this, &workspace] {
        insert(tr("Add Case"),
               freshMap(document_.map().size(), workspace.file.origin().format, document_.map().legend));
    });
    add("duplicate-case", tr("&Duplicate Case"), QString("Ctrl+D"), hasRoom,
        [this] { insert(tr("Duplicate Case"), document_.map()); });
    add("rename-case", tr("Re&name Case"), Qt::Key_F2, [] { return true; }, [this] { rename(); });
    add("case-up", tr("Move Case &Up"), QString("Ctrl+Shift+PgUp"), hasEarlier,
        [=, this] { document_.moveCase(tr("Move Case"), current(), current() - 1); });
    add("case-down", tr("Move Case Do&wn"), QString("Ctrl+Shift+PgDown"), hasLater,
        [=, this] { document_.moveCase(tr("Move Case"), current(), current() + 1); });
    add(
        "delete-case", tr("De&lete Case"), QString("Ctrl+Del"), [this] { return document_.caseCount() > 1; },
        [=, this] {
            document_.replaceCases(tr("Delete Case"), current(), 1, {}, current() - (hasLater() ? 0 : 1));
        });
    add("previous-case", tr("&Previous Case"), QString("Ctrl+PgUp"), hasEarlier,
        [=, this] { document_.setCurrentIndex(current() - 1); });
    add("next-case", tr("Ne&xt Case"), QString("Ctrl+PgDown"), hasLater,
        [=, this] { document_.setCurrentIndex(current() + 1); });
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list_);
    layout->addLayout(buttons);

    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { document_.setCurrentIndex(index.row()); });
    connect(&document_, &Document::frameChanged, this, &CasesPanel::follow);
    follow();
}

void CasesPanel::insert(const QString& name, Level map) {
    const int index = document_.currentIndex() + 1;
    document_.replaceCases(name, index, 0, {std::make_shared<const Level>(std::move(map))}, index);
}

void CasesPanel::rename() {
    parentWidget()->show();
    list_->edit(model_.index(document_.currentIndex(), CaseListModel::NameColumn));
}

void CasesPanel::follow() {
    if (list_->currentIndex().row() != document_.currentIndex())
        list_->setCurrentIndex(model_.index(document_.currentIndex(), CaseListModel::NameColumn));
    for (const auto& [action, isPossible] : conditions_)
        action->setEnabled(isPossible());
}

} // namespace dunzou::ui
