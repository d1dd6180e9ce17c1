#include "solver/analysis/backward_search.h"

#include "solver/rules/mechanics/forced_portals.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/optional_portals.h"
#include "solver/rules/mechanics/towers.h"
#include "solver/search/fast/least_seconds.h"

namespace dunzou {

namespace {

class BackwardSearch {
public:
    BackwardSearch(const Terrain& terrain, const BackwardQuery& query, const SearchOptions& options,
                   const std::function<void(const BackwardLabel&)>& report)
        : terrain_(terrain), level_(terrain.level()), query_(query), options_(options), report_(report),
          kinds_(needs_.addSet(query.payable || !terrain.has(Feature::DamageOncePerKind)
                                   ? 0
                                   : static_cast<int>(level_.legend.kinds().size()),
                               Better::Less)),
          keysNeeded_(needs_.addSet(static_cast<int>(level_.legend.keys().size()), Better::Less)),
          gaugeNeeded_(needs_.addCounter(level_.rules.gauge + query.spareGauge, Better::Less)),
          dominance_(level_.size().area() + StepList::groupCount, needs_,
                     query.keepsTradeOffs || terrain.layout().hasDeadlines, options.stop) {}

    void run() {
        const Score paid{level_.legend.damageOf(query_.payable.value_or(0)), 0};
        for (const Position at : goalCells(terrain_, options_.stop))
            queue_.push(rank(paid, query_.order), {{at, false, paid, query_.payable.value_or(0)}});
        const std::size_t tables = level_.size().area() * Dominance::bytesPerRecord;
        while (!queue_.empty()) {
            throwIfCancelled(options_.stop);
            if (dominance_.bytes() + queue_.bytes() > tables + options_.memoryBound)
                throw MemoryBoundReached();
            if (const auto [rest, isJump] = queue_.pop(); isJump) {
                offerFromPortals(rest);
            } else if (dominance_.insert(placeOf(rest.from), keyOf(rest))) {
                report_(rest);
                extend(rest);
            }
        }
    }

private:
    /// A jump onto the label's cell, whose cost it has already, waits its turn like any label.
    struct Entry {
        BackwardLabel rest;
        bool isJump = false;
    };

    [[nodiscard]] std::uint32_t placeOf(Position at) const { return level_.size().numberOf(at); }

    [[nodiscard]] DominanceKey keyOf(const BackwardLabel& rest) const {
        StateBits bits{};
        kinds_.set(bits, query_.payable ? 0 : rest.kinds);
        keysNeeded_.set(bits, rest.keysNeeded);
        gaugeNeeded_.set(bits, rest.gaugeNeeded);
        return {bits, query_.keepsTradeOffs ? rank(rest.score, query_.order).second : 0,
                static_cast<int>(std::min<std::int64_t>(rest.latestClock, std::numeric_limits<int>::max()))};
    }

    /// Puts the entering of its first cell in front of the label. False if no hero could then take it.
    bool prependEntry(BackwardLabel& rest, Action::Type action) const {
        const Symbol symbol = level_.cells[rest.from];
        const Piece& piece = level_.legend[symbol];
        const int seconds = action == Action::Type::Thrown ? 0 : piece.cost + piece.fight;
        rest.keysNeeded = (rest.keysNeeded & ~level_.legend.keyBit(symbol)) |
                          level_.legend.keyBit(piece.door.value_or(' '));
        rest.gaugeNeeded = (piece.refill ? 0 : rest.gaugeNeeded) + (piece.drain ? 1 : 0);
        rest.score.seconds += seconds;
        if (terrain_.has(Feature::DamageOncePerKind)) {
            const Mask fresh = towers_->kindsAt(rest.from, ~rest.kinds);
            if (fresh != 0 && query_.payable)
                return false;
            rest.kinds |= fresh;
            rest.score.damage += level_.legend.damageOf(fresh);
        } else if (towers_ != nullptr) {
            rest.score.damage += std::int64_t{(*towers_->damagePerSecond({}))[rest.from]} * seconds;
        }
        if (const std::int64_t deadline = terrain_.deadlineAt(rest.from); deadline < query_.horizon)
            rest.latestClock = std::min(rest.latestClock, deadline);
        rest.latestClock -= rest.latestClock == noDeadline ? 0 : seconds;
        return rest.gaugeNeeded <= level_.rules.gauge + query_.spareGauge;
    }

    void extend(BackwardLabel rest) {
        // A hero who stands free on a forced portal was thrown there.
        if (const auto thrower =
                forcedPortals_ != nullptr ? forcedPortals_->twinOf(rest.from) : std::nullopt) {
            if (!prependEntry(rest, Action::Type::Thrown))
                return;
            rest.from = *thrower;
            rest.isHeld = true;
            report_(rest);
            rest.isHeld = false;
        }
        if (!prependEntry(rest, Action::Type::Move))
            return;
        const DominanceKey key = keyOf(rest);
        for (const Position move : fourWays)
            offer(rest, key, rest.from + move);
        if (terrain_.pieceAt(rest.from).portal == Portal::Optional)
            queue_.push(rank(rest.score, query_.order), {rest, true});
    }

    void offer(BackwardLabel rest, const DominanceKey& key, Position from) {
        if (std::exchange(rest.from, from) != from && level_.isWalkable(from) && !terrain_.isGoal(from) &&
            query_.isUseful(rest) && !dominance_.dominates(placeOf(from), key))
            queue_.push(rank(rest.score, query_.order), {rest});
    }

    /// As in the forward search, one place stands for all portals of a symbol. That would hide the way by
    /// which a start on one fetches its own cell's key.
    void offerFromPortals(const BackwardLabel& rest) {
        const Symbol symbol = level_.cells[rest.from];
        const DominanceKey key = keyOf(rest);
        if (!level_.legend[symbol].key &&
            !dominance_.insert(static_cast<std::uint32_t>(level_.size().area() + symbol), key))
            return;
        for (const Position from : terrain_.find<OptionalPortals>()->groups().at(symbol))
            offer(rest, key, from);
    }

    const Terrain& terrain_;
    const Level& level_;
    const Towers* towers_ = terrain_.towers();
    const ForcedPortals* forcedPortals_ = terrain_.find<ForcedPortals>();
    const BackwardQuery& query_;
    SearchOptions options_;
    const std::function<void(const BackwardLabel&)>& report_;
    StateLayout needs_;
    StateField kinds_;
    StateField keysNeeded_;
    StateField gaugeNeeded_;
    Dominance dominance_;
    RankedQueue<Entry> queue_;
};

} // namespace

void searchBackwards(const Terrain& terrain, const BackwardQuery& query, const SearchOptions& options,
                     const std::function<void(const BackwardLabel&)>& report) {
    BackwardSearch(terrain, query, options, report).run();
}

LabelJoiner::LabelJoiner(const Terrain& terrain)
    : terrain_(terrain), keys_(terrain.find<Keys>()), gauge_(terrain.find<Gauge>()) {}

Mask LabelJoiner::keysLacking(const State& state, const BackwardLabel& rest) const {
    return rest.keysNeeded == 0 ? 0 : rest.keysNeeded & ~keys_->heldIn(state.bits);
}

bool LabelJoiner::lacksGauge(const State& state, const BackwardLabel& rest) const {
    return rest.gaugeNeeded > 0 && gauge_->leftIn(state.bits) < rest.gaugeNeeded;
}

} // namespace dunzou
