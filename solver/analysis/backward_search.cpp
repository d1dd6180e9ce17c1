#include "solver/analysis/backward_search.h"

#include "solver/rules/mechanics/forced_portals.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/optional_portals.h"
#include "solver/rules/mechanics/towers.h"

namespace dunzou {

namespace {

/// The rest of a route, from a cell that the hero stands on to a goal: what it costs, and what it asks of
/// him.
struct BackwardLabel {
    Position from;
    bool isHeld = false; ///< He has just walked onto a forced portal.
    Score score;
    Mask kinds = 0; ///< The kinds that it pays under once-per-kind, as if none were paid before.
    Mask keysNeeded = 0;
    int gaugeNeeded = 0;
    std::int64_t latestClock = noDeadline; ///< To set out at, or the fire wins.
};

class BackwardSearch {
public:
    BackwardSearch(const Terrain& terrain, const Grid<std::vector<Label>>& forward,
                   const SearchOptions& options, const OnRouteThrough& onRoute)
        : terrain_(terrain), level_(terrain.level()), forward_(forward), options_(options), onRoute_(onRoute),
          kinds_(needs_.addSet(maxTowerKinds, Better::Less)),
          keysNeeded_(needs_.addSet(maxKeys, Better::Less)),
          gaugeNeeded_(needs_.addCounter(level_.rules.gauge, Better::Less)),
          dominance_(level_.size().area() + StepList::groupCount, needs_, true, options.stop) {}

    void run() {
        terrain_.walkable().forEach([this](Position at) {
            if (terrain_.isGoal(at))
                queue_.push({}, {at});
        });
        const std::size_t tables = level_.size().area() * Dominance::bytesPerRecord;
        while (!queue_.empty()) {
            throwIfCancelled(options_.stop);
            if (dominance_.bytes() + queue_.bytes() > tables + options_.memoryBound)
                throw MemoryBoundReached();
            if (const BackwardLabel rest = queue_.pop(); dominance_.insert(placeOf(rest.from), keyOf(rest))) {
                join(rest);
                extend(rest);
            }
        }
    }

private:
    [[nodiscard]] std::uint32_t placeOf(Position at) const { return level_.size().numberOf(at); }

    [[nodiscard]] DominanceKey keyOf(const BackwardLabel& rest) const {
        StateBits bits{};
        kinds_.set(bits, rest.kinds);
        keysNeeded_.set(bits, rest.keysNeeded);
        gaugeNeeded_.set(bits, rest.gaugeNeeded);
        return {bits, rest.score.damage,
                static_cast<int>(std::min<std::int64_t>(rest.latestClock, std::numeric_limits<int>::max()))};
    }

    void join(const BackwardLabel& rest) const {
        for (const Label& label : forward_[rest.from]) {
            const State& state = label.state;
            if (state.score.seconds > rest.latestClock ||
                terrain_.forcedStep(state).has_value() != rest.isHeld ||
                (keys_ != nullptr && !includes(keys_->heldIn(state.bits), rest.keysNeeded)) ||
                (gauge_ != nullptr && gauge_->leftIn(state.bits) < rest.gaugeNeeded))
                continue;
            const Mask paidTwice = towers_ != nullptr ? rest.kinds & towers_->paidIn(state.bits) : 0;
            onRoute_(rest.from, label.score() + rest.score - Score{level_.legend.damageOf(paidTwice), 0});
        }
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
            rest.kinds |= fresh;
            rest.score.damage += level_.legend.damageOf(fresh);
        } else if (towers_ != nullptr) {
            rest.score.damage += std::int64_t{(*towers_->damagePerSecond({}))[rest.from]} * seconds;
        }
        rest.latestClock = std::min(rest.latestClock, terrain_.deadlineAt(rest.from));
        rest.latestClock -= rest.latestClock == noDeadline ? 0 : seconds;
        return rest.gaugeNeeded <= level_.rules.gauge && rest.latestClock >= 0;
    }

    void extend(BackwardLabel rest) {
        // A hero who stands free on a forced portal was thrown there.
        if (const auto thrower =
                forcedPortals_ != nullptr ? forcedPortals_->twinOf(rest.from) : std::nullopt) {
            if (!prependEntry(rest, Action::Type::Thrown))
                return;
            rest.from = *thrower;
            rest.isHeld = true;
            join(rest);
            rest.isHeld = false;
        }
        const Position entered = rest.from;
        if (!prependEntry(rest, Action::Type::Move))
            return;
        const DominanceKey key = keyOf(rest);
        const auto offerFrom = [&](Position from) {
            rest.from = from;
            if (from != entered && level_.isWalkable(from) && !terrain_.isGoal(from) &&
                !dominance_.dominates(placeOf(from), key))
                queue_.push(rank(rest.score, Objective::Fastest), rest);
        };
        for (const Position move : fourWays)
            offerFrom(entered + move);
        // As in the forward search, one place stands for all portals of a symbol. That would hide the way by
        // which a start on one fetches its own cell's key.
        const Piece& piece = terrain_.pieceAt(entered);
        const Symbol symbol = level_.cells[entered];
        if (piece.portal == Portal::Optional &&
            (piece.key || dominance_.insert(static_cast<std::uint32_t>(level_.size().area() + symbol), key)))
            std::ranges::for_each(terrain_.find<OptionalPortals>()->groups().at(symbol), offerFrom);
    }

    const Terrain& terrain_;
    const Level& level_;
    const Keys* keys_ = terrain_.find<Keys>();
    const Gauge* gauge_ = terrain_.find<Gauge>();
    const Towers* towers_ = terrain_.towers();
    const ForcedPortals* forcedPortals_ = terrain_.find<ForcedPortals>();
    const Grid<std::vector<Label>>& forward_;
    SearchOptions options_;
    const OnRouteThrough& onRoute_;
    StateLayout needs_;
    StateField kinds_;
    StateField keysNeeded_;
    StateField gaugeNeeded_;
    Dominance dominance_;
    RankedQueue<BackwardLabel> queue_;
};

} // namespace

void joinByBackwardSearch(const Terrain& terrain, const Grid<std::vector<Label>>& forward,
                          const SearchOptions& options, const OnRouteThrough& onRoute) {
    BackwardSearch(terrain, forward, options, onRoute).run();
}

} // namespace dunzou
