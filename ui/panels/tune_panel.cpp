#include "ui/panels/tune_panel.h"

#include "solver/text/tuning_text.h"
#include "ui/document/uses.h"
#include "ui/widgets/helpers.h"

#include <QFormLayout>

namespace dunzou::ui {

TunePanel::TunePanel(Workspace& workspace)
    : workspace_(workspace), seed_(numberField("tuneSeed", tr("Seed"), std::numeric_limits<int>::max())),
      progress_(new ProgressRow([this] { workspace_.proposals.clear(); })),
      summary_(plainLabel("tuneSummary")) {
    Proposals* proposals = &workspace.proposals;
    seed_->setValue(proposals->seed());
    seed_->setToolTip(tr("The same seed gives the same proposals"));
    start_->setObjectName("startTuning");
    start_->setText(tr("Propose Changes"));
    list_->setObjectName("proposalList");
    list_->setAccessibleName(tr("Proposals"));
    list_->setWordWrap(true);
    list_->setSpacing(3);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    accept_->setObjectName("acceptProposal");
    accept_->setText(tr("Accept"));

    auto* seedRow = new QFormLayout;
    seedRow->addRow(tr("Seed:"), seed_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(faintLabel(tr("The best route should have")));
    layout->addWidget(targets_);
    layout->addLayout(seedRow);
    layout->addWidget(start_);
    layout->addWidget(progress_);
    layout->addWidget(summary_);
    layout->addWidget(list_, 1000);
    layout->addWidget(accept_);
    layout->addStretch(1);

    connect(seed_, &QSpinBox::valueChanged, proposals, &Proposals::setSeed);
    connect(start_, &QPushButton::clicked, this, [=, this] {
        finishTyping();
        if (targets_->targets().isEmpty())
            return summary_->setText(tr("Give a range of damage, of seconds or of both first."));
        list_->show();
        list_->setFocus();
        proposals->start(targets_->targets(), workspace_.state.selection());
    });
    connect(targets_, &TargetFields::edited, this, [=, this] {
        proposals->clear();
        refreshControls();
    });
    connect(proposals, &Proposals::started, this, [=, this] {
        showTargets(proposals->targets());
        progress_->setPercent(0);
    });
    connect(proposals, &Proposals::progressed, progress_, &ProgressRow::setPercent);
    connect(proposals, &Proposals::changed, this, &TunePanel::listProposals);
    connect(list_, &QListWidget::currentRowChanged, this, [=](int row) {
        if (row >= 0 && row < std::ssize(proposals->list()))
            proposals->show(row);
    });
    connect(accept_, &QPushButton::clicked, this, [=, this] { proposals->accept(list_->currentRow()); });
    connect(&workspace.state, &ToolState::changed, this, &TunePanel::refreshControls);
    connect(&workspace.solver, &LiveSolver::solved, this, [this] {
        if (isVisible())
            showTargets(targets_->targets());
    });
    listProposals();
}

void TunePanel::showEvent(QShowEvent* /*event*/) {
    showTargets(targets_->targets());
}

void TunePanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        workspace_.proposals.clear();
}

void TunePanel::showTargets(const Targets& targets) {
    const Analysis* analysis = workspace_.solver.current();
    targets_->setTargets(targets, analysis != nullptr ? analysis->answer.score : Score());
    targets_->setUnit(workspace_.document.map().rules.unit);
    refreshControls();
}

void TunePanel::refreshControls() {
    const Proposals& proposals = workspace_.proposals;
    const QRect selection = workspace_.state.selection();
    const bool isOnTarget = proposals.list().size() == 1 && proposals.list().front().changes.empty();
    const bool offers = !proposals.list().empty() && !isOnTarget;

    start_->setVisible(!proposals.isSearching());
    progress_->setVisible(proposals.isSearching());
    list_->setVisible(offers || proposals.isSearching());
    accept_->setVisible(offers);
    summary_->setText(
        !proposals.failure().isEmpty() ? proposals.failure()
        : isOnTarget                   ? tr("The level meets these targets already.")
        : offers                       ? tr("The map shows the chosen proposal and its route.")
        : selection.isEmpty()
            ? tr("Only towers and monsters will change. Select an area to keep the changes within it.")
            : tr("Only towers and monsters will change, within the selection of %1.")
                  .arg(Text::of(sizeOf(selection))));
}

void TunePanel::listProposals() {
    constexpr int mostSpelledOut = 6;
    const Level& map = workspace_.document.map();
    list_->clear();
    for (const Proposal& proposal : workspace_.proposals.list()) {
        QStringList lines{
            tr("%1, after %2").arg(inWords(proposal.route.score, map), changeCount(proposal.changes.size()))};
        for (const Change& change : proposal.changes)
            lines << "• " + describe(change, map);
        auto* item = new QListWidgetItem(
            (lines.mid(0, 1 + mostSpelledOut) + QStringList(lines.size() > 1 + mostSpelledOut ? 1 : 0, "…"))
                .join('\n'),
            list_);
        item->setToolTip(plainToolTip(lines.mid(0, 40).join('\n')));
    }
    refreshControls();
    list_->setCurrentRow(0);
}

} // namespace dunzou::ui
