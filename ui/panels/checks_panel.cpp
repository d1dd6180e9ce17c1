#include "ui/panels/checks_panel.h"

#include "solver/text/check_text.h"
#include "solver/text/text.h"
#include "ui/document/uses.h"
#include "ui/render/icons.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace dunzou::ui {

namespace {

QString summaryOfSoftLocks(const Checks::Result& result) {
    const SoftLocks& locks = result.softLocks;
    if (!locks.areAll)
        return ChecksPanel::tr(
            "Incomplete: the level has too many states for the memory bound, so it may have soft-locks.");
    if (locks.found.empty())
        return result.depth == Checks::Depth::Pieces && result.uses.areAll && !result.isWinnable
                   ? ChecksPanel::tr("The level cannot be won, so there is nothing to check.")
                   : ChecksPanel::tr("No soft-lock: no move leaves the player stuck.");
    QString text = ChecksPanel::tr("The player can get stuck: %1.").arg(softLockCount(locks.found.size()));
    if (result.losses.size() < std::ssize(locks.found))
        text += ' ' + ChecksPanel::tr("The first %1 are listed.").arg(result.losses.size());
    return locks.areQuickest
               ? text
               : text + ' ' + ChecksPanel::tr("Incomplete: there may be quicker ways into them.");
}

QString summaryOfUses(const Checks::Result& result) {
    if (result.depth != Checks::Depth::Pieces)
        return ChecksPanel::tr("Checking the pieces…");
    const auto count = [&](Use use) { return std::ranges::count(result.uses.known, use, &PieceUse::use); };
    QStringList sentences;
    if (!result.uses.known.empty())
        sentences << ChecksPanel::tr(
                         "Pieces: %1 required (framed), %2 optional (dotted), %3 unreachable (struck out).")
                         .arg(count(Use::Required))
                         .arg(count(Use::Optional))
                         .arg(count(Use::Unreachable));
    if (!result.uses.areAll && result.softLocks.areAll)
        sentences << ChecksPanel::tr(
            "Incomplete: the search met its memory bound, so some pieces are not listed.");
    return sentences.join(' ');
}

/// What skipping a piece costs against the level's own answer.
QString describeSkipping(const SkippingRoute& skipping, const Answer& best, const Level& map) {
    const Score score = skipping.solution.route.score;
    if (skipping.solution.status != Status::Solved)
        return skipping.solution.route.path.empty()
                   ? ChecksPanel::tr("Incomplete: no route that skips it was found within the memory bound.")
                   : ChecksPanel::tr(
                         "Incomplete: this route skips it with %1, but there may be a better one.")
                         .arg(inWords(score, map));
    if (skipping.ignoresPressure)
        return ChecksPanel::
            tr("This route skips it with %1, but none does so within the cap and the time limit, and ahead of any fire.")
                .arg(inWords(score, map));
    if (best.status != Status::Solved)
        return ChecksPanel::tr("This route skips it with %1.").arg(inWords(score, map));
    return score == best.score
               ? ChecksPanel::tr("Skipping it costs nothing: this route has %1 too.").arg(inWords(score, map))
               : ChecksPanel::tr("Skipping it costs %1: this route has %2.")
                     .arg(Text::ofChange(score - best.score, map.rules.unit), inWords(score, map));
}

} // namespace

void UseListModel::show(std::shared_ptr<const Checks::Result> result) {
    beginResetModel();
    result_ = std::move(result);
    endResetModel();
}

int UseListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !result_ ? 0 : static_cast<int>(result_->uses.known.size());
}

int UseListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant UseListModel::data(const QModelIndex& index, int role) const {
    const PieceUse& piece = result_->uses.known[index.row()];
    const Level& map = *result_->map;
    if (role == Qt::DisplayRole)
        return index.column() == 0 ? nameOf(piece, map) + ' ' + Text::of(piece.at, map.size())
                                   : nameOf(piece.use);
    if (role == Qt::DecorationRole && index.column() == 0)
        return pieceIcon(map.legend, map.symbolOf(piece.at, piece.guard));
    return {};
}

ChecksPanel::ChecksPanel(Workspace& workspace)
    : workspace_(workspace), useList_(rowList("useList", tr("Pieces and their use"), &uses_)) {
    softLocks_->setObjectName("softLockList");
    softLocks_->setAccessibleName(tr("Soft-locks"));
    softLocks_->setWordWrap(true);
    softLocks_->setSpacing(2);
    softLocks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    useList_->horizontalHeader()->setStretchLastSection(false);
    useList_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    useList_->horizontalHeader()->resizeSection(1, fontMetrics().horizontalAdvance(nameOf(Use::Unreachable)) +
                                                       16);
    detail_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    detail_->setAlignment(Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(softLockSummary_);
    layout->addWidget(softLocks_, 200);
    layout->addWidget(useSummary_);
    layout->addWidget(useList_, 300);
    layout->addWidget(detail_);
    layout->addStretch(1);

    connect(&workspace.checks, &Checks::changed, this, &ChecksPanel::refresh);
    connect(&workspace.solver, &LiveSolver::solved, this, &ChecksPanel::refresh);
    const auto playItem = [this](const QListWidgetItem* item) { playSoftLock(softLocks_->row(item)); };
    connect(softLocks_, &QListWidget::itemClicked, this, playItem);
    connect(softLocks_, &QListWidget::itemActivated, this, playItem);
    onRowChosen(useList_, [this](int row) { explainPiece(row); });
}

void ChecksPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ChecksPanel::hideEvent(QHideEvent* /*event*/) {
    worker_.cancel();
    uses_.show(nullptr);
    workspace_.overlays.demonstrate({});
    workspace_.overlays.setMarks(Overlays::MarkOwner::Checks, {});
}

void ChecksPanel::refresh() {
    if (!isVisible())
        return;
    Checks& checks = workspace_.checks;
    checks.want(Checks::Depth::Pieces);
    const Checks::Result* result = checks.result().get();
    if (result == nullptr)
        worker_.cancel();
    softLockSummary_->setText(!checks.failure().isEmpty() ? tr("The check failed: %1").arg(checks.failure())
                              : result != nullptr         ? summaryOfSoftLocks(*result)
                                                          : tr("Checking…"));
    useSummary_->setText(result != nullptr && checks.failure().isEmpty() ? summaryOfUses(*result)
                                                                         : QString());
    listSoftLocks(result);
    uses_.show(checks.result());
    // The lists keep their places while an edit is being checked.
    if (result != nullptr)
        softLocks_->setVisible(softLocks_->count() > 0);
    if (result != nullptr && result->depth == Checks::Depth::Pieces)
        useList_->setVisible(uses_.rowCount() > 0);
    detail_->setText(uses_.rowCount() > 0 ? tr("Choose an optional piece to see a route that skips it.")
                                          : QString());
    markCells();
}

void ChecksPanel::listSoftLocks(const Checks::Result* result) {
    const int chosen = softLocks_->currentRow();
    softLocks_->clear();
    for (int row = 0; result != nullptr && row < result->losses.size(); ++row) {
        const SoftLock& lock = result->softLocks.found[row];
        const Level& map = *result->map;
        new QListWidgetItem(pieceIcon(map.legend, map.cells[lock.at]),
                            tr("%1. %2 %3, after %4: %5.")
                                .arg(QString::number(row + 1),
                                     Text::pieceName(map.legend, map.cells[lock.at]),
                                     Text::of(lock.at, map.size()), Text::time(lock.seconds, map.rules.unit),
                                     result->losses[row]),
                            softLocks_);
    }
    softLocks_->setCurrentRow(chosen);
}

void ChecksPanel::markCells() {
    const std::shared_ptr<const Checks::Result>& result = workspace_.checks.result();
    if (!result)
        return;
    std::vector<Mark> marks;
    for (const PieceUse& piece : result->uses.known) {
        constexpr std::array styles{Mark::Style::Required, Mark::Style::Hint, Mark::Style::Unreachable};
        if (std::ssize(marks) + result->losses.size() < mostMarks)
            marks.push_back({piece.at, styles[static_cast<std::size_t>(piece.use)]});
    }
    for (int row = 0; row < result->losses.size(); ++row)
        marks.push_back({result->softLocks.found[row].at, Mark::Style::Badge, QString::number(row + 1)});
    workspace_.overlays.setMarks(Overlays::MarkOwner::Checks, std::move(marks));
}

void ChecksPanel::playSoftLock(int row) {
    if (row >= softLocks_->count())
        return;
    const std::shared_ptr<const Checks::Result> result = workspace_.checks.result();
    softLocks_->setCurrentRow(row);
    useList_->clearSelection();
    workspace_.state.reveal(result->softLocks.found[row].at);
    worker_.start([this, result, row](const Job& job) {
        job.post([this, result,
                  way = std::make_shared<const DrawnRoute>(
                      result->playable, result->softLocks.found[row].route(), job.stop())] {
            workspace_.overlays.demonstrate({result->playable, way});
            workspace_.playback.play();
            emit demonstrated();
        });
    });
}

void ChecksPanel::explainPiece(int row) {
    const LevelPointer map = workspace_.checks.result()->map;
    const PieceUse piece = workspace_.checks.result()->uses.known[row];
    const bool isTower = PlacedPiece{piece.at, piece.guard}.pieceIn(*map).tower.has_value();
    worker_.cancel();
    softLocks_->setCurrentRow(-1);
    workspace_.state.reveal(piece.at);
    if (piece.use != Use::Optional) {
        workspace_.overlays.demonstrate({});
        return detail_->setText(piece.use == Use::Required
                                    ? (isTower ? tr("Every winning route comes into its reach.")
                                               : tr("Every winning route enters its cell."))
                                : isTower ? tr("The hero can never stand where it reaches.")
                                          : tr("The hero can never get there."));
    }
    detail_->setText(tr("Solving…"));
    worker_.start([this, map, piece, analysis = *workspace_.solver.current()](const Job& job) {
        const SkippingRoute skipping = findRouteSkipping({piece.at, piece.guard}, *map, {job.stop()});
        Overlays::Demonstration shown{
            skipping.ignoresPressure
                ? Terrain::shared(std::make_shared<const Level>(withoutPressure(*map)), job.stop())
                : analysis.terrain};
        if (!skipping.solution.route.path.empty())
            shown.route =
                std::make_shared<const DrawnRoute>(shown.terrain, skipping.solution.route, job.stop());
        job.post([this, shown, text = describeSkipping(skipping, analysis.answer, *map)] {
            workspace_.overlays.demonstrate(shown);
            detail_->setText(text);
            emit demonstrated();
        });
    });
}

} // namespace dunzou::ui
