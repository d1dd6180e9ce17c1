#include "ui/panels/result_panel.h"

#include "ui/document/uses.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace dunzou::ui {
namespace {

constexpr std::size_t mostRows = 100;

QString describe(const Analysis& analysis, const QString& cause, std::size_t encounters) {
    if (!analysis.route)
        return analysis.reachable ? (cause + ' ' + Text::tr("What the hero can reach is outlined.")).trimmed()
                                  : cause;
    const Timeline& timeline = analysis.route->timeline();
    const auto waits = std::ranges::count(timeline.steps(), Action::Type::Wait,
                                          [](const Timeline::Step& step) { return step.action.type; });
    QStringList sentences{Text::tr("Steps: %1.").arg(std::ssize(timeline.steps()) - 1 - waits)};
    if (analysis.answer.status == Status::Incomplete)
        sentences.prepend(cause);
    if (waits > 0)
        sentences << Text::tr("He waits for %1.").arg(Text::time(waits, Unit::Seconds));
    if (const std::int64_t added = timeline.score().seconds - timeline.duration(); added != 0)
        sentences << Text::tr("The walk takes %1, and the rules add %2.")
                         .arg(Text::time(timeline.duration(), analysis.map->rules.unit))
                         .arg(added);
    if (timeline.attackers().empty() && analysis.terrain->harmful() != 0)
        sentences << Text::tr("No tower hits the hero.");
    if (encounters > mostRows)
        sentences << Text::tr("The first %1 pieces on the way:").arg(mostRows);
    else if (encounters > 0)
        sentences << Text::tr("On the way:");
    return sentences.join(' ');
}

std::vector<Encounter> cellsNamedBy(const std::vector<Blockage>& blockages) {
    std::vector<Encounter> named;
    for (const Blockage& blockage : blockages) {
        if (blockage.target)
            named.push_back({*blockage.target, blockage.cause == Blockage::Cause::InVain
                                                   ? Text::tr("no help")
                                                   : Text::tr("out of reach")});
        if (blockage.at && std::ranges::count(named, *blockage.at, &Encounter::at) == 0)
            named.push_back({*blockage.at, Text::tr("stops him")});
    }
    return named;
}

} // namespace

ResultPanel::ResultPanel(Workspace& workspace)
    : workspace_(workspace), details_(plainLabel("details")),
      list_(rowList("encounterList", tr("Pieces on the way"), &rows_)) {
    list_->horizontalHeader()->setStretchLastSection(false);
    list_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->horizontalHeader()->setDefaultSectionSize(
        fontMetrics().horizontalAdvance(Text::tr("hits for %1").arg(100'000)));
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    list_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(details_);
    layout->addWidget(list_);

    onRowChosen(list_, [this](int row) { workspace_.state.reveal(encounters_[row].at); });
    connect(&workspace.solver, &LiveSolver::solved, this, &ResultPanel::request);
    connect(&workspace.diagnosis, &Diagnosis::arrived, this, &ResultPanel::request);
    connect(&workspace.overlays, &Overlays::routeChosen, this, &ResultPanel::request);
    connect(&workspace.solver, &LiveSolver::outdated, &worker_, &Worker::cancel);
    connect(&workspace.solver, &LiveSolver::becameLate, this, [this] { setEnabled(false); });
}

void ResultPanel::request() {
    if (workspace_.solver.current() == nullptr)
        return;
    Analysis analysis = *workspace_.solver.current();
    if (const RoutePointer& chosen = workspace_.overlays.chosenRoute())
        analysis.route = chosen;
    if (!analysis.route)
        return showResult(analysis, cellsNamedBy(workspace_.diagnosis.blockages()));
    worker_.start([this, analysis](const Job& job) {
        job.post(
            [this, analysis, found = encountersOf(analysis.route->timeline(), mostRows + 1, job.stop())] {
                showResult(analysis, found);
            });
    });
}

void ResultPanel::showResult(const Analysis& analysis, std::vector<Encounter> encounters) {
    constexpr int mostInSight = 5;
    const Level& map = *analysis.map;
    details_->setText(describe(analysis, workspace_.diagnosis.explanation(), encounters.size()));
    encounters.resize(std::min(encounters.size(), mostRows));
    encounters_ = std::move(encounters);
    rows_.setRowCount(0);
    for (const auto& [at, effect, guard] : encounters_) {
        const Symbol symbol = map.symbolOf(at, guard);
        rows_.appendRow({new QStandardItem(pieceIcon(map.legend, symbol),
                                           guard > 0 ? Text::guardName(map, guard)
                                                     : Text::pieceName(map.legend, symbol) + ' ' +
                                                           Text::of(at, map.size())),
                         new QStandardItem(effect)});
        QStandardItem* name = rows_.item(rows_.rowCount() - 1);
        name->setToolTip(plainToolTip(name->text()));
    }
    list_->setVisible(!encounters_.empty());
    list_->setFixedHeight(std::min(rows_.rowCount(), mostInSight) *
                              list_->verticalHeader()->defaultSectionSize() +
                          2 * list_->frameWidth());
    setEnabled(true);
}

} // namespace dunzou::ui
