#include "ui/panels/cases_panel.h"

#include "ui/dialogs/new_map_dialog.h"
#include "ui/widgets/helpers.h"

#include <QHBoxLayout>

namespace dunzou::ui {

CasesPanel::CasesPanel(Workspace& workspace)
    : workspace_(workspace), heading_(headingLabel({})), list_(new CaseList(workspace)) {
    addCommands();
    heading_->setWordWrap(false);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 0, 0);
    top->addWidget(heading_, 1);
    for (const char* name : {"add-case", "duplicate-case", "rename-case", "delete-case"})
        top->addWidget(buttonFor(findChild<QAction*>(name)));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(list_);

    connect(&workspace.document, &Document::frameChanged, this, &CasesPanel::refresh);
    connect(&workspace.file, &FileState::originChanged, this, &CasesPanel::refresh);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CasesPanel::refresh);
    refresh();
}

void CasesPanel::addCommands() {
    Document* document = &workspace_.document;
    const auto add = [this](const QString& name, const QString& forLevels, const QString& forCases,
                            const QString& key, const std::function<bool()>& isPossible,
                            const std::function<void()>& trigger) {
        commands_.push_back(
            {makeAction(this, name, forLevels, {key}, trigger), forLevels, forCases, isPossible});
    };
    const auto always = [] { return true; };
    add("add-case", tr("&Add Level"), tr("&Add Case"), "Ctrl+Shift+N", always, [this] { addBlank(); });
    add("duplicate-case", tr("&Duplicate Levels"), tr("&Duplicate Cases"), "Ctrl+D", always,
        [this] { insert(tr("Duplicate"), list_->chosenCases()); });
    add("rename-case", tr("Re&name Level"), tr("Re&name Case"), "F2", always, [this] {
        parentWidget()->show();
        list_->edit(list_->currentIndex().siblingAtColumn(CaseListModel::NameColumn));
    });
    add("copy-cases", tr("&Copy Levels"), tr("&Copy Cases"), "Ctrl+Alt+C", always,
        [this] { list_->copyChosen(); });
    add(
        "delete-case", tr("De&lete Levels"), tr("De&lete Cases"), "Ctrl+Del",
        [=, this] { return std::ssize(list_->chosenRows()) < document->caseCount(); },
        [this] { list_->deleteChosen(); });
    add(
        "case-up", tr("Move Levels &Up"), tr("Move Cases &Up"), "Ctrl+Shift+PgUp",
        [this] { return list_->chosenRows().front() > 0; },
        [this] { list_->moveChosenTo(list_->chosenRows().front() - 1); });
    add(
        "case-down", tr("Move Levels Do&wn"), tr("Move Cases Do&wn"), "Ctrl+Shift+PgDown",
        [=, this] { return list_->chosenRows().back() + 1 < document->caseCount(); },
        [this] { list_->moveChosenTo(list_->chosenRows().back() + 2); });
    add(
        "previous-case", tr("&Previous Level"), tr("&Previous Case"), "Ctrl+PgUp",
        [=] { return document->currentIndex() > 0; },
        [=] { document->setCurrentIndex(document->currentIndex() - 1); });
    add(
        "next-case", tr("Ne&xt Level"), tr("Ne&xt Case"), "Ctrl+PgDown",
        [=] { return document->currentIndex() + 1 < document->caseCount(); },
        [=] { document->setCurrentIndex(document->currentIndex() + 1); });
}

void CasesPanel::insert(const QString& name, const Cases& cases) {
    list_->insertAt(name, list_->chosenRows().back() + 1, cases);
}

void CasesPanel::addBlank() {
    const Document& document = workspace_.document;
    const bool shares = document.shared() && !workspace_.file.isForJudge();
    Level map = freshMap(document.map().size(), workspace_.file.origin().format,
                         shares ? document.shared()->legend : document.map().legend);
    map.rules = shares ? document.shared()->rules : map.rules;
    insert(nameOf(*commands_.front().action), {std::make_shared<const Level>(std::move(map))});
}

void CasesPanel::refresh() {
    const bool isForJudge = workspace_.file.isForJudge();
    heading_->setText(
        (isForJudge ? tr("Cases (%1)") : tr("Levels (%1)")).arg(workspace_.document.caseCount()));
    for (const auto& [action, forLevels, forCases, isPossible] : commands_) {
        retitle(action, isForJudge ? forCases : forLevels);
        action->setEnabled(isPossible());
    }
}

} // namespace dunzou::ui
