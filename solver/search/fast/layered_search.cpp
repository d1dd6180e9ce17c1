#include "solver/search/fast/layered_search.h"

#include "solver/rules/filled.h"

namespace dunzou {
namespace {

/// `Layers` is an unsigned type with a bit for each layer, and one more.
template <class Layers>
class LayeredSearch {
public:
    LayeredSearch(const Terrain& terrain, const StepTable& table, const SearchOptions& options)
        : terrain_(terrain), table_(table), stop_(options.stop),
          closed_(zeroed<Layers>(table.kinds.size(), stop_)),
          room_(std::min(terrain.level().size().area() * table.layerCount,
                         terrain.level().size().area() + options.memoryBound / sizeof(Visit))),
          visits_(std::make_unique_for_overwrite<Visits>(room_)) {
        preferHugePages(visits_.get(), room_ * sizeof(Visit));
    }

    std::optional<Route> run() {
        const int surcharge = terrain_.surchargeOn(terrain_.starts().front());
        for (const auto& [cell, target] : table_.starts) {
            closed_[cell] |= static_cast<Layers>(Layers{1} << target.layer);
            visits_[count_++] = {cell, target.row, noParent};
            if ((isWon_ = target.isWon))
                break;
        }
        const std::vector<int>& costs = table_.costs;
        const std::size_t firstTimed = !costs.empty() && costs.front() == 0 ? 1 : 0;
        std::vector<std::size_t> nextWave(costs.size());
        for (std::int64_t now = 0; now != noDeadline && terrain_.level().rules.isInTime(now + surcharge);) {
            for (std::size_t cost = firstTimed; cost < costs.size(); ++cost) {
                if (const std::size_t wave = nextWave[cost];
                    wave < waves_.size() && waves_[wave].second + costs[cost] == now) {
                    expand(cost, beginOf(wave), waves_[wave].end);
                    ++nextWave[cost];
                }
            }
            for (std::size_t done = beginOf(waves_.size()); firstTimed == 1 && done < count_ && !isWon_;) {
                const std::size_t first = std::exchange(done, count_);
                expand(0, first, done);
            }
            if (isWon_)
                return routeToLast({0, now + surcharge});
            if (count_ > beginOf(waves_.size()))
                waves_.push_back({count_, now});
            now = noDeadline;
            for (std::size_t cost = firstTimed; cost < costs.size(); ++cost) {
                if (nextWave[cost] < waves_.size())
                    now = std::min(now, waves_[nextWave[cost]].second + costs[cost]);
            }
        }
        return std::nullopt;
    }

private:
    using Cell = StepTable::Cell;
    using Edge = StepTable::Edge;
    static constexpr std::uint32_t noParent = ~std::uint32_t{0};

    struct Visit {
        Cell cell;
        std::uint32_t row;
        std::uint32_t parent;
    };
    using Visits = Visit[]; // NOLINT(modernize-avoid-c-arrays): a vector would clear it first.

    /// The visits of one second.
    struct Wave {
        std::size_t end;
        std::int64_t second;
    };

    [[nodiscard]] std::size_t beginOf(std::size_t wave) const { return wave == 0 ? 0 : waves_[wave - 1].end; }

    /// The cell that the edge leads onto. One that it cannot reach gives cell 0, which is blocked.
    [[nodiscard]] Cell cellAfter(Cell from, const Edge& edge) const {
        const Cell to = from + edge.offset;
        if (edge.shape == Edge::Shape::Plain) [[likely]]
            return to;
        if (edge.shape == Edge::Shape::NextFloor)
            return table_.liftedFrom(from);
        return table_.kinds[from + edge.across] == StepTable::blocked ||
                       table_.kinds[to - edge.across] == StepTable::blocked
                   ? 0
                   : to;
    }

    [[nodiscard]] const StepTable::Target& targetOf(Cell from, const Edge& edge) const {
        return table_.targets[edge.firstTarget + table_.kinds[cellAfter(from, edge)]];
    }

    [[nodiscard]] std::span<const Edge> edgesOf(const Visit& visit, std::size_t cost) const {
        const StepTable::Row& row = table_.rows[visit.row];
        const bool isPulled = row.pull && targetOf(visit.cell, *row.pull).layer != 0;
        const std::uint32_t* const first =
            &table_.firstEdge[cost * table_.rows.size() + (isPulled ? row.forcedRow : visit.row)];
        return {table_.edges.data() + first[0], table_.edges.data() + first[1]};
    }

    /// Tries these visits' edges of one cost, until one wins.
    void expand(std::size_t cost, std::size_t first, std::size_t end) {
        constexpr std::size_t block = 1 << 14;
        for (; first < end && !isWon_; first += block) {
            throwIfCancelled(stop_);
            isWon_ = expandBlock(cost, first, std::min(end, first + block));
        }
    }

    bool expandBlock(std::size_t cost, std::size_t first, std::size_t end) {
        // Plain pointers can stay in registers.
        const StepTable::Kind* const kinds = table_.kinds.data();
        const StepTable::Target* const targets = table_.targets.data();
        Layers* const closed = closed_.data();
        Visit* const visits = visits_.get();
        std::size_t count = count_;
        for (std::size_t index = first; index < end; ++index) {
            const Visit from = visits[index];
            for (const Edge& edge : edgesOf(from, cost)) {
                const Cell to = cellAfter(from.cell, edge);
                const StepTable::Target& target = targets[edge.firstTarget + kinds[to]];
                if (((closed[to] | 1U) & target.layersAsGood) != 0)
                    continue;
                if (count == room_)
                    throw MemoryBoundReached();
                visits[count++] = {to, target.row, static_cast<std::uint32_t>(index)};
                closed[to] |= static_cast<Layers>(Layers{1} << target.layer);
                if (target.isWon) {
                    count_ = count;
                    return true;
                }
            }
        }
        count_ = count;
        return false;
    }

    /// The cheapest edge between two visits is the one that was taken.
    [[nodiscard]] Action actionBetween(const Visit& from, const Visit& to) const {
        for (std::size_t cost = 0;; ++cost) {
            for (const Edge& edge : edgesOf(from, cost)) {
                if (const auto& target = targetOf(from.cell, edge);
                    cellAfter(from.cell, edge) == to.cell && target.layer != 0 && target.row == to.row)
                    return edge.action;
            }
        }
    }

    [[nodiscard]] Route routeToLast(Score score) const {
        Route route{score};
        for (Visit visit = visits_[count_ - 1];; visit = visits_[visit.parent]) {
            throwIfCancelled(stop_);
            route.path.push_back(table_.positionOf(visit.cell));
            if (visit.parent == noParent)
                break;
            route.actions.push_back(actionBetween(visits_[visit.parent], visit));
        }
        std::ranges::reverse(route.path);
        std::ranges::reverse(route.actions);
        return route;
    }

    const Terrain& terrain_;
    const StepTable& table_;
    std::stop_token stop_;
    std::vector<Layers> closed_;
    std::size_t room_;
    std::unique_ptr<Visits> visits_;
    std::size_t count_ = 0;
    std::vector<Wave> waves_;
    bool isWon_ = false; ///< The last visit is on a goal.
};

} // namespace

std::optional<Route> quickestByTable(const Terrain& terrain, const StepTable& table,
                                     const SearchOptions& options) {
    if (table.layerCount < 8)
        return LayeredSearch<std::uint8_t>(terrain, table, options).run();
    if (table.layerCount < 16)
        return LayeredSearch<std::uint16_t>(terrain, table, options).run();
    return LayeredSearch<std::uint64_t>(terrain, table, options).run();
}

} // namespace dunzou
