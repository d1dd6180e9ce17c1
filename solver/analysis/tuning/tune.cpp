#include "solver/analysis/tuning/tune.h"

#include "solver/analysis/tuning/experiments.h"
#include "solver/rules/traits.h"

namespace dunzou {

namespace {

constexpr int mostAttempts = 24;

/// A piece that left one cell and came to another has moved.
std::vector<Change> changesIn(const Draft& draft, const Level& original) {
    const Symbol floor = original.legend.floor();
    std::vector<Change> changes;
    changes.reserve(draft.changed.size());
    for (const Position at : draft.changed)
        changes.push_back({at, original.cells[at], draft.level.cells[at]});
    std::set<Position> left;
    for (Change& added : changes) {
        for (const Change& removed : changes) {
            const bool fits = added.before == floor && removed.after == floor &&
                              removed.before == added.after && !left.contains(removed.at);
            if (fits &&
                (!added.movedFrom || distance(removed.at, added.at) < distance(*added.movedFrom, added.at)))
                added.movedFrom = removed.at;
        }
        if (added.movedFrom)
            left.insert(*added.movedFrom);
    }
    std::erase_if(changes, [&](const Change& change) { return left.contains(change.at); });
    return changes;
}

/// A greedy search with restarts. Each round makes a few experiments, and keeps the draft that closes most of
/// the gap for what its changes cost.
class Tuner {
public:
    Tuner(const Level& level, const TuneRequest& request, const SearchOptions& options,
          const Progress& progress)
        : request_(request), progress_(progress), bench_(level, request, options), random_(request.seed) {}

    Tuning run() {
        const Draft& original = bench_.original();
        if (const Tuning::Failure failure = whyHopeless(); failure != Tuning::Failure::None)
            return {.failure = failure, .nearest = bench_.nearest()};
        if (original.gap == 0 && bench_.accepts(original))
            found_.push_back(original);
        for (; attempt_ < mostAttempts && original.gap > 0 && !bench_.isSpent() && !hasEnough(); ++attempt_) {
            // Pieces come nearer to the ends only once nothing else has worked.
            const int roomy = std::min(static_cast<int>(original.route.path.size()) / 5, 4);
            const bool isHardPressed =
                found_.empty() && (attempt_ >= mostAttempts / 2 || bench_.solves() > bench_.budget() / 2);
            Experiments experiments(bench_, random_, isHardPressed ? 0 : roomy);
            if (std::optional<Draft> draft = descend(experiments))
                keep(withoutSpareChanges(std::move(*draft)));
        }
        return result();
    }

private:
    [[nodiscard]] Tuning::Failure whyHopeless() const {
        using enum Tuning::Failure;
        const Draft& original = bench_.original();
        const Terrain& terrain = bench_.terrain();
        if (terrain.fault() || !terrain.hasStart() || !terrain.hasGoal())
            return Unsolved;
        if (!original.isSolved() || bench_.metMemoryBound())
            return None;
        const Score wanted = request_.targets.offsetFor(original.route.score);
        if (wanted.damage > 0 && bench_.towers().empty() && terrain.harmful() == 0)
            return NoTowers;
        return wanted.seconds > 0 && bench_.towers().empty() && bench_.monsters().empty() ? NoPieces : None;
    }

    /// A few more than are wanted give a choice, as long as they come cheaply.
    [[nodiscard]] bool hasEnough() const {
        const int wanted = request_.mostProposals;
        return successes_ >= 2 * wanted + 2 ||
               (std::ssize(found_) >= wanted && bench_.work() > Workbench::brisk) ||
               (!found_.empty() && bench_.work() > 2 * Workbench::brisk);
    }

    void report() const {
        constexpr std::int64_t total = 1000;
        if (progress_)
            progress_(
                std::min(std::max({total * bench_.solves() / bench_.budget(), total * attempt_ / mostAttempts,
                                   total * successes_ / (2 * request_.mostProposals + 2)}),
                         total),
                total);
    }

    std::optional<Draft> descend(Experiments& experiments) {
        constexpr int experimentsPerRound = 6;
        constexpr int mostVainRounds = 3;
        Draft draft = bench_.original();
        int kicksLeft = 2;
        for (int vainRounds = 0; draft.gap > 0;) {
            if (bench_.isSpent())
                return std::nullopt;
            const std::int64_t cost = bench_.costOf(draft);
            std::optional<Draft> best;
            std::optional<Draft> latest;
            std::pair<std::int64_t, std::int64_t> bestGainAndPrice(0, 1);
            const auto consider = [&](const Draft& tried) {
                const std::int64_t gain = std::min<std::int64_t>(draft.gap - tried.gap, maxTarget);
                const std::int64_t price =
                    gain > 0 ? std::max<std::int64_t>(bench_.costOf(tried) - cost, 50) : 1;
                if (gain > 0 && gain * bestGainAndPrice.second > bestGainAndPrice.first * price) {
                    best = tried;
                    bestGainAndPrice = {gain, price};
                } else if (!best && tried.isSolved() && tried.route.score != draft.route.score) {
                    latest = tried;
                }
            };
            for (int made = 0; made < experimentsPerRound && !bench_.isSpent(); ++made) {
                experiments.run(draft, consider);
                report();
            }
            if (best) {
                draft = std::move(*best);
                vainRounds = 0;
            } else if (++vainRounds == mostVainRounds) {
                // Some targets lie behind a step that is too far, such as 4 from 5 by way of 0.
                if (!latest || kicksLeft-- == 0)
                    return std::nullopt;
                draft = std::move(*latest);
                vainRounds = 0;
            }
        }
        return draft;
    }

    Draft withoutSpareChanges(Draft draft) {
        for (const Position at : std::set(draft.changed)) {
            Draft fewer = draft;
            bench_.put(bench_.original().level.cells[at], at, fewer);
            bench_.solve(fewer);
            if (fewer.gap == 0)
                draft = std::move(fewer);
        }
        return draft;
    }

    void keep(Draft draft) {
        const bool isKnown = std::ranges::count(found_, draft.changed, &Draft::changed) > 0;
        const bool isGood = isKnown || bench_.accepts(draft);
        successes_ += isGood ? 1 : 0;
        if (isGood && !isKnown)
            found_.push_back(std::move(draft));
    }

    Tuning result() {
        using enum Tuning::Failure;
        if (found_.empty())
            return {.failure = bench_.metMemoryBound() ? Incomplete
                               : bench_.nearest()      ? NotFound
                                                       : Unsolved,
                    .nearest = bench_.nearest()};
        std::ranges::stable_sort(found_, {}, [this](const Draft& draft) { return bench_.costOf(draft); });
        found_.resize(std::min<std::size_t>(found_.size(), request_.mostProposals));
        Tuning tuning;
        for (const Draft& draft : found_)
            tuning.proposals.push_back({draft.level, draft.route, changesIn(draft, bench_.original().level)});
        return tuning;
    }

    const TuneRequest& request_;
    const Progress& progress_;
    Workbench bench_;
    Random random_;
    std::vector<Draft> found_;
    int attempt_ = 0;
    int successes_ = 0;
};

} // namespace

bool isTunable(Symbol symbol, const Legend& legend) {
    const Piece& ground = legend[legend.floor()];
    Piece piece = legend[symbol];
    if (symbol == legend.floor() || (piece.fight == 0 && !piece.tower))
        return false;
    piece.wall = piece.wall && !piece.tower;
    piece.tower.reset();
    piece.cost = ground.cost;
    piece.fight = ground.fight;
    piece.once = ground.once;
    piece.fireproof = ground.fireproof;
    return actAlike(piece, ground);
}

Tuning tune(const Level& level, const TuneRequest& request, const SearchOptions& options,
            const Progress& progress) {
    return Tuner(level, request, options, progress).run();
}

} // namespace dunzou
