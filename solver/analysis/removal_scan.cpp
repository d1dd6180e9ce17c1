#include "solver/analysis/removal_scan.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/towers.h"
#include "solver/rules/traits.h"
#include "solver/search/fast/kind_sets.h"
#include "solver/search/fast/score_field.h"
#include "solver/search/routes.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace dunzou {
namespace {

/// A cell that is quicker or safer without the piece, and what entering it then costs.
using Changes = std::unordered_map<Index, Score>;

/// One layer in which costs add up step by step: the map under every-second, or under once-per-kind the cells
/// that a set of kinds leaves open.
class Layer {
public:
    Layer(const Terrain& terrain, StepCosts costs, const std::stop_token& stop)
        : costs_(std::move(costs)), objective_(terrain.level().rules.objective),
          outward_(costs_, terrain.starts().front(), objective_, stop),
          back_(costs_, terrain.goals().front(), objective_, stop),
          goal_(costs_.lattice.indexOf(terrain.goals().front())), goalCost_(costs_.of(goal_)) {}

    [[nodiscard]] const StepCosts& costs() const { return costs_; }

    /// The best route with every piece in place.
    [[nodiscard]] std::optional<Score> best() const {
        return outward_.reaches(goal_) ? std::optional(outward_[goal_]) : std::nullopt;
    }

    /// The best walk from the start to a neighbour of the cell.
    [[nodiscard]] std::optional<Score> before(Index cell) const { return leastBeside(outward_, cell); }
    /// The best from the cell to the goal.
    [[nodiscard]] std::optional<Score> after(Index cell) const {
        const auto back = leastBeside(back_, cell);
        return back ? std::optional(*back + goalCost_) : std::nullopt;
    }

    /// No route through a cell within `range` of the centre costs less, whatever those cells cost.
    [[nodiscard]] std::optional<Score> boundAround(Position centre, int range) const {
        std::optional<Score> in;
        std::optional<Score> out;
        forEachRowInRange(costs_.lattice.size(), centre, range + 1, [&](int row, int left, int right) {
            for (Index cell = costs_.lattice.indexOf({row, left});
                 cell <= costs_.lattice.indexOf({row, right}); ++cell) {
                if (outward_.reaches(cell))
                    lower(in, outward_[cell]);
                if (back_.reaches(cell))
                    lower(out, back_[cell]);
            }
        });
        return in && out ? std::optional(*in + *out + goalCost_) : std::nullopt;
    }

    /// Offers the best route that gains by the changes, unless `isWanted(Score)` rules it out. That must hold
    /// of every score below one that it holds of. Only cells whose own best walk gets better are searched.
    template <class IsWanted, class Offer>
    void searchWith(const Changes& changes, IsWanted isWanted, Offer offer,
                    const std::stop_token& stop) const {
        // A route goes on from its last changed cell at the old costs.
        std::optional<Score> leastRest;
        for (const auto& [cell, cost] : changes) {
            if (const auto rest = after(cell))
                lower(leastRest, *rest);
        }
        using Entry = std::pair<std::pair<std::int64_t, std::int64_t>, Index>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        std::unordered_map<Index, Score> bettered;
        const auto reach = [&](Index cell, Score score) {
            if ((outward_.reaches(cell) && !isBetter(score, outward_[cell], objective_)) ||
                !isWanted(score + *leastRest))
                return;
            if (const auto [entry, isNew] = bettered.try_emplace(cell, score);
                isNew || isBetter(score, entry->second, objective_))
                queue.emplace(rank(entry->second = score, objective_), cell);
        };
        for (const auto& [cell, cost] : changes) {
            if (const auto entry = leastRest ? before(cell) : std::nullopt)
                reach(cell, *entry + cost);
        }
        while (!queue.empty()) {
            throwIfCancelled(stop);
            const auto [key, cell] = queue.top();
            queue.pop();
            const Score score = bettered.at(cell);
            if (key != rank(score, objective_))
                continue;
            if (const auto rest = after(cell))
                offer(score + *rest);
            for (const Index offset : costs_.lattice.offsets()) {
                if (const auto changed = changes.find(cell + offset); changed != changes.end())
                    reach(cell + offset, score + changed->second);
                else if (costs_.seconds[cell + offset] != 0)
                    reach(cell + offset, score + costs_.of(cell + offset));
            }
        }
    }

private:
    void lower(std::optional<Score>& least, Score score) const {
        if (!least || isBetter(score, *least, objective_))
            least = score;
    }

    [[nodiscard]] std::optional<Score> leastBeside(const ScoreField& field, Index cell) const {
        std::optional<Score> least;
        for (const Index offset : costs_.lattice.offsets()) {
            if (field.reaches(cell + offset))
                lower(least, field[cell + offset]);
        }
        return least;
    }

    StepCosts costs_;
    Objective objective_;
    ScoreField outward_;
    ScoreField back_;
    Index goal_;
    Score goalCost_;
};

class Scan {
public:
    Scan(const Terrain& terrain, Answer baseline, std::int64_t pieceCount, const std::stop_token& stop)
        : terrain_(terrain), level_(terrain.level()), rules_(level_.rules), baseline_(baseline), stop_(stop),
          floor_(level_.legend[level_.legend.floor()]), floorSeconds_(floor_.cost + floor_.fight),
          hasShadows_(std::ranges::any_of(terrain.level().legend.kinds(), [this](Symbol kind) {
              return level_.legend[kind].tower->needsSight;
          })) {
        // Growing would copy millions of them, with no chance to cancel.
        pieces_.reserve(pieceCount);
        preferHugePages(pieces_.data(), pieceCount * sizeof(Removal));
    }

    [[nodiscard]] bool applies() const {
        // A cap on the fastest route makes damage a second dimension, which a field does not have.
        const bool needsFront = terrain_.has(Feature::DamageEverySecond) &&
                                rules_.objective == Objective::Fastest && rules_.maxDamage;
        // The floor takes each piece's place, so the scan must support it too, even if the map has none yet.
        return terrain_.takes(Shortcut::RemovalScan) && supports(Shortcut::RemovalScan, featuresOf(floor_)) &&
               !needsFront && terrain_.starts() != terrain_.goals() && !floor_.wall && !floor_.tower &&
               !floor_.start && !floor_.goal;
    }

    /// The scan takes a piece if floor in its place makes nothing worse, leaves the ends as they are, and
    /// changes no shadow.
    bool take(Position at) {
        const Piece& piece = terrain_.pieceAt(at);
        const bool isTaken = at != terrain_.starts().front() &&
                             distance(at, terrain_.goals().front()) > rangeOf(at) &&
                             (piece.wall ? !hasShadows_ : piece.cost + piece.fight >= floorSeconds_);
        if (isTaken)
            pieces_.push_back({at, baseline_});
        return isTaken;
    }

    std::vector<Removal> run(const Progress& progress) && {
        if (terrain_.has(Feature::DamageEverySecond)) {
            perSecond_ = terrain_.towers()->damagePerSecond(stop_);
            scan(Layer(terrain_, StepCosts(terrain_, stop_), stop_));
        } else {
            scanEachSet(progress);
        }
        std::erase_if(pieces_, [this](const Removal& removal) { return removal.answer == baseline_; });
        return std::move(pieces_);
    }

private:
    [[nodiscard]] int rangeOf(Position at) const {
        return (level_.legend.kindBit(level_.cells[at]) & terrain_.harmful()) != 0
                   ? terrain_.pieceAt(at).tower->range
                   : 0;
    }

    /// If a walk of this score were the best.
    [[nodiscard]] Answer answerFor(Score walk) const {
        walk.seconds += terrain_.surchargeOn(terrain_.starts().front());
        if (!rules_.isInTime(walk.seconds))
            return {};
        return {statusFor(walk.damage, rules_), walk};
    }

    [[nodiscard]] bool beats(Score walk, const Answer& other) const {
        return isBetter(answerFor(walk), other, rules_.objective);
    }

    /// What entering the cell costs without the piece at `gone`; nothing if it stays closed.
    [[nodiscard]] std::optional<Score> costWithout(Position gone, Position at, const StepCosts& costs) const {
        const Piece& piece = at == gone ? floor_ : terrain_.pieceAt(at);
        const std::int64_t seconds = piece.cost + piece.fight;
        const Mask kind = level_.legend.kindBit(level_.cells[gone]) & terrain_.harmful();
        if (piece.wall)
            return std::nullopt;
        if (perSecond_)
            return Score{((*perSecond_)[at] - (kind != 0 ? terrain_.pieceAt(gone).tower->damage : 0)) *
                             seconds,
                         seconds};
        if (costs.seconds[costs.lattice.indexOf(at)] == 0) {
            const Mask barring = cover_->kindsAt(at) & ~allowed_;
            if (!includes(kind, barring) || (barring != 0 && towersReaching(level_, at, kind).size() > 1))
                return std::nullopt;
        }
        return Score{0, seconds};
    }

    /// Where time comes first, larger sets go first: if a set is too slow for every piece, so are its
    /// subsets.
    void scanEachSet(const Progress& progress) {
        cover_.emplace(terrain_, stop_);
        std::vector<Mask> sets = cover_->byDamage(cover_->kindsAt(terrain_.goals().front()));
        std::erase_if(
            sets, [this](Mask set) { return !beats({terrain_.level().legend.damageOf(set), 0}, baseline_); });
        if (timeComesFirst())
            std::ranges::reverse(sets);
        std::vector<Mask> tooSlow;
        for (std::int64_t done = 0; const Mask set : sets) {
            allowed_ = set;
            if (std::ranges::none_of(tooSlow, [set](Mask larger) { return includes(larger, set); }) &&
                !scan(Layer(terrain_, StepCosts(level_, cover_->openTo(set), stop_), stop_)) &&
                timeComesFirst())
                tooSlow.push_back(set);
            if (progress)
                progress(++done, std::ssize(sets));
        }
    }

    [[nodiscard]] bool timeComesFirst() const {
        return rules_.objective == Objective::Fastest && baseline_.status == Status::Solved;
    }

    /// Gives whether any walk in the layer was promising: one that would be better if its kinds cost the
    /// least that a set yet to come can.
    bool scan(const Layer& layer) {
        const Score paid{perSecond_ ? 0 : terrain_.level().legend.damageOf(allowed_), 0};
        const Score leastPaid = timeComesFirst() ? Score{} : paid;
        bool wasPromising = layer.best() && beats(leastPaid + *layer.best(), baseline_);
        const StepCosts& costs = layer.costs();
        for (Removal& removal : pieces_) {
            throwIfCancelled(stop_);
            const Position at = removal.at;
            const auto isWanted = [&](Score walk) { return beats(leastPaid + walk, removal.answer); };
            const auto offer = [&](Score walk) {
                wasPromising = wasPromising || isWanted(walk);
                if (beats(paid + walk, removal.answer))
                    removal.answer = answerFor(paid + walk);
            };
            const Index cell = costs.lattice.indexOf(at);
            if (const int range =
                    includes(allowed_, level_.legend.kindBit(level_.cells[at])) ? 0 : rangeOf(at);
                range == 0) {
                const auto before = layer.before(cell);
                const auto after = before ? layer.after(cell) : std::nullopt;
                if (const auto cost =
                        after && isWanted(*before + *after) ? costWithout(at, at, costs) : std::nullopt)
                    offer(*before + *cost + *after);
            } else if (const auto bound = layer.boundAround(at, range); bound && isWanted(*bound)) {
                Changes changes;
                for (const Position covered : cellsCovered(level_, at, *terrain_.pieceAt(at).tower)) {
                    const Index index = costs.lattice.indexOf(covered);
                    if (const auto cost = costWithout(at, covered, costs); cost && *cost != costs.of(index))
                        changes[index] = *cost;
                }
                layer.searchWith(changes, isWanted, offer, stop_);
            }
        }
        return wasPromising;
    }

    const Terrain& terrain_;
    const Level& level_;
    const Rules& rules_;
    Answer baseline_;
    std::stop_token stop_;
    const Piece& floor_;
    int floorSeconds_;
    bool hasShadows_;
    std::vector<Removal> pieces_; ///< With the best answer so far.
    std::shared_ptr<const Grid<std::uint32_t>> perSecond_;
    std::optional<KindSets> cover_;
    Mask allowed_ = 0;
};

} // namespace

std::optional<std::vector<Removal>> scanRemovals(const Terrain& terrain, Answer baseline, BitGrid& pieces,
                                                 const std::stop_token& stop, const Progress& progress) {
    Scan scan(terrain, baseline, pieces.count(), stop);
    if (!scan.applies())
        return std::nullopt;
    BitGrid left(pieces.size());
    pieces.forEach([&](Position at) {
        throwIfCancelled(stop);
        if (!scan.take(at))
            left.insert(at);
    });
    pieces = std::move(left);
    return std::move(scan).run(progress);
}

} // namespace dunzou
