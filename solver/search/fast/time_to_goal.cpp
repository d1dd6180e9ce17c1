#include "solver/search/fast/time_to_goal.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/mechanics/deadly_towers.h"
#include "solver/search/fast/level_queue.h"

#include <algorithm>

namespace dunzou {

namespace {

/// A longer time counts as this one, which keeps every sum of two within 32 bits.
constexpr std::int32_t longestEstimate = 500'000'000;
constexpr std::int32_t noTour = 2 * longestEstimate + 1;

/// Dijkstra's algorithm, backwards. A cell falls due once it has been paid for too, so the first offer to it
/// is the best.
class BackwardSpread {
public:
    BackwardSpread(const Terrain& terrain, const std::stop_token& stop)
        : terrain_(terrain), size_(terrain.level().size()), stop_(stop),
          seconds_(size_, filled(size_.area(), noWayToGoal, stop)),
          portals_(terrain.symbolsWhere([](const Piece& piece) { return piece.portal != Portal::None; })) {
        if (const auto* deadly = terrain.find<DeadlyTowers>())
            deadly_ = &deadly->cover(stop);
        for (const Move& move : terrain.level().rules.moves)
            cheapestMove_ = std::min(cheapestMove_, move.run > 1 ? 0 : move.cost);
    }

    template <class IsTarget>
    Grid<std::int32_t> from(IsTarget isTarget) && {
        for (const Position at : seconds_.positions()) {
            if (at.column == 0)
                throwIfCancelled(stop_);
            if (isTarget(at))
                offer(at);
        }
        for (Path due; queue_.takeDue(due);) {
            for (const Position at : due) {
                throwIfCancelled(stop_);
                for (const Way& way : terrain_.ways()) {
                    if (const Position from = at - way.offset;
                        way.isVertical() ? size_.contains(from) : size_.containsBeside(at, from))
                        offer(from);
                }
            }
        }
        return std::move(seconds_);
    }

private:
    /// A cell that cannot be entered gets its seconds too, since the hero may start on it.
    void offer(Position at) {
        if (seconds_[at] != noWayToGoal)
            return;
        seconds_[at] = static_cast<std::int32_t>(std::min<std::int64_t>(queue_.level(), longestEstimate));
        const Piece& piece = terrain_.pieceAt(at);
        if (!piece.wall && (deadly_ == nullptr || !deadly_->contains(at))) {
            const int whole = piece.cost * cheapestMove_ + piece.fight;
            queue_.push(piece.once || piece.spends ? std::min(whole, cheapestMove_) : whole, at);
        }
        // Throws and jumps count as free.
        if (const Position below{(at.row + size_.rows - size_.rowsPerFloor()) % size_.rows, at.column};
            size_.floors > 1 && !piece.wall && terrain_.pieceAt(below).lift)
            offer(below);
        if (const Symbol symbol = terrain_.level().cells[at];
            piece.portal != Portal::None && std::erase(portals_, symbol) > 0)
            forEachCellWith(symbol, terrain_.level().cells, stop_, [this](Position other) { offer(other); });
    }

    const Terrain& terrain_;
    Size size_;
    std::stop_token stop_;
    Grid<std::int32_t> seconds_;
    std::string portals_; ///< Those that were not reached yet.
    const BitGrid* deadly_ = nullptr;
    int cheapestMove_ = maxStepSeconds;
    LevelQueue<Position> queue_;
};

std::int32_t orNoTour(std::int32_t seconds) {
    return seconds == noWayToGoal ? noTour : seconds;
}

} // namespace

TimeToGoal::TimeToGoal(const Terrain& terrain, const SearchOptions& options)
    : toGoal_(BackwardSpread(terrain, options.stop).from([&](Position at) { return terrain.isGoal(at); })),
      collectables_(terrain.find<Collectables>()) {
    const std::size_t count = collectables_ != nullptr ? collectables_->cells().size() : 0;
    if (count == 0 ||
        count * sizeof(std::int32_t) * std::max(std::size_t{2} << count, toGoal_.size().area()) >
            std::max<std::size_t>(options.memoryBound, 1 << 16)) {
        collectables_ = nullptr;
        return;
    }
    for (const Position thing : collectables_->cells())
        toThing_.push_back(
            BackwardSpread(terrain, options.stop).from([=](Position at) { return at == thing; }));
    planTours(options.stop);
}

void TimeToGoal::planTours(const std::stop_token& stop) {
    const Path& things = collectables_->cells();
    const std::size_t count = things.size();
    // The seconds to each thing from each other.
    std::vector<std::int32_t> legs;
    for (const Grid<std::int32_t>& toThing : toThing_) {
        for (const Position from : things)
            legs.push_back(orNoTour(toThing[from]));
    }
    tours_ = filled(count << count, noTour, stop);
    std::ranges::transform(things, tours_.begin(), [this](Position at) { return orNoTour(toGoal_[at]); });
    for (Mask left = 1; left < Mask{1} << count; ++left) {
        throwIfCancelled(stop);
        std::int32_t* const best = &tours_[left * count];
        for (Mask others = left; others != 0; others &= others - 1) {
            const int next = std::countr_zero(others);
            const std::int32_t rest = tours_[(left ^ Mask{1} << next) * count + next];
            for (std::size_t from = 0; from < count; ++from)
                best[from] = std::min(best[from], legs[next * count + from] + rest);
        }
        for (std::size_t from = 0; from < count; ++from)
            best[from] = best[from] < noTour ? std::min(best[from], longestEstimate) : noTour;
    }
}

std::int64_t TimeToGoal::tourFrom(const State& state) const {
    const Mask left = collectables_->leftIn(state.bits);
    std::int32_t best = left == 0 ? orNoTour(toGoal_[state.at]) : noTour;
    forEachBit(left, [&](int next) {
        best = std::min(best, orNoTour(toThing_[next][state.at]) +
                                  tours_[(left ^ Mask{1} << next) * toThing_.size() + next]);
    });
    return best < noTour ? std::min(best, longestEstimate) : noWayToGoal;
}

} // namespace dunzou
