#include "ui/solving/checks.h"

#include "solver/text/check_text.h"

namespace dunzou::ui {

using namespace std::chrono_literals;

namespace {

Checks::Result checkSoftLocks(const LevelPointer& map, const std::stop_token& stop) {
    constexpr std::size_t mostDescribed = 200;
    Checks::Result result{.map = map, .softLocks = findSoftLocks(*map, {stop})};
    const std::vector<SoftLock>& found = result.softLocks.found;
    if (!found.empty())
        result.playable = Terrain::shared(std::make_shared<const Level>(withoutPressure(*map)), stop);
    for (const SoftLock& lock : std::span(found).first(std::min(found.size(), mostDescribed))) {
        throwIfCancelled(stop);
        result.losses << describeLoss(*result.playable, lock.route());
    }
    return result;
}

Checks::Result withUses(Checks::Result result, const std::stop_token& stop) {
    result.depth = Checks::Depth::Pieces;
    result.uses.areAll = result.softLocks.areAll;
    std::shared_ptr<const PlayGraph> graph = result.softLocks.graph;
    try {
        if (!graph && result.uses.areAll)
            graph = std::make_shared<const PlayGraph>(std::make_shared<const CheckedLevel>(*result.map, stop),
                                                      SearchOptions{stop});
    } catch (const MemoryBoundReached&) {
        result.uses.areAll = false;
    }
    result.isWinnable = graph && !graph->winningPath().empty();
    if (result.isWinnable)
        result.uses = findPieceUses(*result.map, *graph, {stop});
    std::ranges::stable_sort(result.uses.known, {}, [](const PieceUse& piece) {
        return std::pair(piece.use != Use::Required, piece.use == Use::Optional);
    });
    return result;
}

} // namespace

Checks::Checks(const LiveSolver& solver, const FileState& file) : solver_(solver) {
    holdingBack_.setSingleShot(true);
    connect(&holdingBack_, &QTimer::timeout, this, &Checks::check);
    connect(&solver, &LiveSolver::solved, this,
            [this, &file] { want(file.isForJudge() ? Depth::None : Depth::SoftLocks); });
    connect(&solver, &LiveSolver::outdated, this, [this] {
        holdingBack_.stop();
        worker_.cancel();
        wanted_ = Depth::None;
        failure_.clear();
        result_.reset();
        emit changed();
    });
}

void Checks::want(Depth depth) {
    const Analysis* analysis = solver_.current();
    if (analysis == nullptr || depth <= wanted_)
        return;
    wanted_ = depth;
    // On a large map, the check would take a core from painting, and be cancelled by the stroke's next cell.
    holdingBack_.start(analysis->map->size().area() <= 64 * 64 ? 0ms : 150ms);
}

void Checks::fail(const QString& reason) {
    failure_ = reason;
    emit changed();
}

void Checks::check() {
    worker_.start([this, map = solver_.current()->map, known = result_, depth = wanted_](const Job& job) {
        const auto post = [&](Result result) {
            const auto shared = std::make_shared<const Result>(std::move(result));
            job.post([this, shared] {
                result_ = shared;
                emit changed();
            });
            return shared;
        };
        const std::shared_ptr<const Result> first = known ? known : post(checkSoftLocks(map, job.stop()));
        if (depth == Depth::Pieces)
            post(withUses(*first, job.stop()));
    });
}

} // namespace dunzou::ui
