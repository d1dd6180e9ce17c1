#include "solver/search/fast/layered_search.h"

#include "solver/search/fast/closed_layers.h"

namespace dunzou {
namespace {

/// A state that the search has reached, in one word, since there may be tens of millions.
class Visit {
    static constexpr int parentShift = StepTable::cellBits + StepTable::rowBits;

public:
    static constexpr std::uint32_t noParent = (1U << (64 - parentShift)) - 1;

    Visit() = default;
    Visit(StepTable::Cell cell, std::uint32_t row, std::uint64_t parent)
        : bits_(parent << parentShift | std::uint64_t{cell} << StepTable::rowBits | row) {}

    [[nodiscard]] std::uint32_t row() const { return bits_ & ((1U << StepTable::rowBits) - 1); }
    [[nodiscard]] StepTable::Cell cell() const {
        return bits_ >> StepTable::rowBits & ((1U << StepTable::cellBits) - 1);
    }
    [[nodiscard]] std::size_t parent() const { return bits_ >> parentShift; }

private:
    std::uint64_t bits_;
};

template <class Closed>
class LayeredSearch {
public:
    LayeredSearch(const Terrain& terrain, const StepTable& table, bool needsPath,
                  const SearchOptions& options)
        : terrain_(terrain), table_(table), needsPath_(needsPath), stop_(options.stop), closed_(table, stop_),
          room_(std::min({terrain.level().size().area() * table.layerCount,
                          terrain.level().size().area() + options.memoryBound / sizeof(Visit),
                          std::size_t{Visit::noParent}})),
          visits_(std::make_unique_for_overwrite<Visits>(room_ + table.mostEdges + 1)) {
        preferHugePages(visits_.get(), room_ * sizeof(Visit));
    }

    /// The seconds of the quickest route, with what the rules add.
    std::optional<std::int64_t> run() {
        for (const auto& [cell, target] : table_.starts) {
            std::ignore = closed_.view().claim(cell, target);
            visits_[count_++] = {cell, target.row, Visit::noParent};
            isWon_ = target.isWon;
            if (isWon_)
                break;
        }
        const std::optional<TimeLimit>& limit = terrain_.level().rules.timeLimit;
        const std::int64_t first = terrain_.surchargeOn(terrain_.starts().front());
        const std::int64_t last = limit ? limit->mostSeconds() : noDeadline - 1;
        return table_.costs.size() == 1 && table_.costs.front() > 0 ? runWithOneCost(first, last)
                                                                    : runWithCosts(first, last);
    }

    /// Requires that `run` found a route.
    void trace(Route& route) const {
        for (Visit visit = visits_[count_ - 1];; visit = visits_[visit.parent()]) {
            throwIfCancelled(stop_);
            route.path.push_back(table_.positionOf(visit.cell()));
            if (visit.parent() == Visit::noParent)
                break;
            traceEdge(visits_[visit.parent()], visit, route);
        }
        std::ranges::reverse(route.path);
        std::ranges::reverse(route.actions);
    }

private:
    using Cell = StepTable::Cell;
    using Edge = StepTable::Edge;
    using Visits = Visit[]; // NOLINT(modernize-avoid-c-arrays): a vector would clear it first.

    struct Wave {
        std::size_t begin;
        std::size_t end;
        std::int64_t second;
    };

    /// A ring that is written twice holds each entry where the larger ring looks for it.
    static std::vector<Wave> doubled(const std::vector<Wave>& ring) {
        std::vector<Wave> twice = ring;
        twice.insert(twice.end(), ring.begin(), ring.end());
        return twice;
    }

    /// Plain breadth-first search.
    std::optional<std::int64_t> runWithOneCost(std::int64_t now, std::int64_t last) {
        const int cost = table_.costs.front();
        for (std::size_t begin = 0; !isWon_ && begin < count_ && (now += cost) <= last;) {
            // Only a path needs the earlier waves, and without them the queue stays in the cache.
            if (!needsPath_ && begin > 4 * (count_ - begin) + 1024)
                count_ = std::copy(&visits_[std::exchange(begin, 0)], &visits_[count_], visits_.get()) -
                         visits_.get();
            const std::size_t end = count_;
            expand(0, std::exchange(begin, end), end);
        }
        return isWon_ && now <= last ? std::optional(now) : std::nullopt;
    }

    std::optional<std::int64_t> runWithCosts(std::int64_t now, std::int64_t last) {
        const std::vector<int>& costs = table_.costs;
        const std::size_t firstTimed = !costs.empty() && costs.front() == 0 ? 1 : 0;
        // A wave is the visits of one second. It is kept until the dearest edges have been tried from it.
        std::vector<Wave> waves(16);
        std::size_t waveCount = 0;
        std::array<std::size_t, StepTable::mostCosts> nextWave{};
        const auto waveOf = [&](std::size_t number) -> Wave& { return waves[number & (waves.size() - 1)]; };
        for (std::size_t begin = 0; now <= last; begin = count_) {
            for (std::size_t cost = firstTimed; cost < costs.size(); ++cost) {
                if (const Wave& wave = waveOf(nextWave[cost]);
                    nextWave[cost] < waveCount && wave.second + costs[cost] == now) {
                    expand(cost, wave.begin, wave.end);
                    ++nextWave[cost];
                }
            }
            if (firstTimed == 1)
                expand(0, begin, count_);
            if (isWon_)
                return now;
            if (firstTimed == costs.size())
                break;
            if (waveCount - nextWave[costs.size() - 1] == waves.size())
                waves = doubled(waves);
            waveOf(waveCount) = {begin, count_, now};
            waveCount += count_ > begin ? 1 : 0;
            now = noDeadline;
            for (std::size_t cost = firstTimed; cost < costs.size(); ++cost)
                now = nextWave[cost] < waveCount ? std::min(now, waveOf(nextWave[cost]).second + costs[cost])
                                                 : now;
        }
        return std::nullopt;
    }

    /// The cell that the edge leads onto. One that it cannot reach gives cell 0, which is blocked.
    [[nodiscard]] Cell cellAfter(Cell from, const Edge& edge) const {
        const Cell to = from + edge.offset;
        if (!edge.needsOpenCorners) [[likely]]
            return to;
        return table_.kinds[from + edge.across] == StepTable::blocked ||
                       table_.kinds[to - edge.across] == StepTable::blocked
                   ? 0
                   : to;
    }

    [[nodiscard]] const StepTable::Target& targetOf(Cell from, const Edge& edge) const {
        return table_.targets[edge.firstTarget + table_.kinds[cellAfter(from, edge)]];
    }

    [[nodiscard]] std::uint32_t rowOf(const Visit& visit) const {
        const StepTable::Row& row = table_.rows[visit.row()];
        return row.pull && targetOf(visit.cell(), *row.pull).layer != 0 ? row.forcedRow : visit.row();
    }

    /// Tries these visits' edges of one cost, until one wins. The end may move on meanwhile.
    void expand(std::size_t cost, std::size_t first, const std::size_t& end) {
        constexpr std::size_t block = 1 << 14;
        while (first < end && !isWon_) {
            throwIfCancelled(stop_);
            const std::size_t next = std::min(end, first + block);
            isWon_ = expandBlock(cost, std::exchange(first, next), next);
        }
    }

    [[gnu::always_inline]] bool expandBlock(std::size_t cost, std::size_t first, std::size_t end) {
        // Plain pointers can stay in registers.
        const StepTable::Kind* const kinds = table_.kinds.data();
        const StepTable::Target* const targets = table_.targets.data();
        const std::uint32_t* const firstEdge = &table_.firstEdge[cost * table_.rows.size()];
        const Edge* const edges = table_.edges.data();
        const bool hasPulls = table_.hasPulls;
        const auto closed = closed_.view();
        Visit* const visits = visits_.get();
        Visit* next = visits + count_;
        const Visit* const full = visits + room_;
        for (std::size_t index = first; index < end; ++index) {
            const Cell from = visits[index].cell();
            const std::uint32_t row = hasPulls ? rowOf(visits[index]) : visits[index].row();
            for (const Edge *edge = edges + firstEdge[row], *last = edges + firstEdge[row + 1]; edge != last;
                 ++edge) {
                Cell to = from + edge->offset;
                StepTable::Target target;
                if constexpr (std::is_same_v<Closed, ClosedBytes>) {
                    // Every step is written down, but only a new one is counted. The first to win is new.
                    target = targets[edge->firstTarget + kinds[to]];
                    *next = {to, target.row, index};
                    next += closed.claim(to, target);
                } else {
                    if (closed.surelyBeats(to, *edge))
                        continue;
                    to = cellAfter(from, *edge);
                    const StepTable::Target* found = &targets[edge->firstTarget + kinds[to]];
                    if (found->throws) {
                        to = table_.liftedFrom(to);
                        found = &targets[found->row + kinds[to]];
                    }
                    target = *found;
                    if (!closed.claim(to, target))
                        continue;
                    *next++ = {to, target.row, index};
                }
                if (target.isWon) [[unlikely]] {
                    count_ = next - visits;
                    return true;
                }
            }
            if (next > full)
                throw MemoryBoundReached();
        }
        count_ = next - visits;
        return false;
    }

    /// Adds, backwards, the actions between two visits, and any lift. The cheapest edge is the one that was
    /// taken.
    void traceEdge(const Visit& from, const Visit& to, Route& route) const {
        for (std::size_t place = rowOf(from);; place += table_.rows.size()) {
            for (const Edge& edge : std::span(table_.edges)
                                        .first(table_.firstEdge[place + 1])
                                        .subspan(table_.firstEdge[place])) {
                const Cell entered = cellAfter(from.cell(), edge);
                const StepTable::Target& first = targetOf(from.cell(), edge);
                const Cell landed = first.throws ? table_.liftedFrom(entered) : entered;
                const StepTable::Target& last =
                    first.throws ? table_.targets[first.row + table_.kinds[landed]] : first;
                if (landed != to.cell() || last.layer == 0 || last.row != to.row())
                    continue;
                if (first.throws)
                    route.add({{Action::Type::Thrown, 0}, table_.positionOf(entered)});
                route.actions.push_back(edge.action);
                return;
            }
        }
    }

    const Terrain& terrain_;
    const StepTable& table_;
    bool needsPath_;
    std::stop_token stop_;
    Closed closed_;
    std::size_t room_;
    std::unique_ptr<Visits> visits_;
    std::size_t count_ = 0;
    bool isWon_ = false; ///< The last visit is on a goal.
};

template <class Closed>
std::optional<Route> quickestWith(const Terrain& terrain, const StepTable& table, bool needsPath,
                                  const SearchOptions& options) {
    LayeredSearch<Closed> search(terrain, table, needsPath, options);
    const std::optional<std::int64_t> seconds = search.run();
    if (!seconds)
        return std::nullopt;
    Route route{{0, *seconds}};
    if (needsPath)
        search.trace(route);
    return route;
}

} // namespace

std::optional<Route> quickestByTable(const Terrain& terrain, const StepTable& table, bool needsPath,
                                     const SearchOptions& options) {
    const auto search = ClosedBytes::suits(table) ? quickestWith<ClosedBytes>
                        : table.layerCount < 8    ? quickestWith<ClosedBits<std::uint8_t>>
                        : table.layerCount < 16   ? quickestWith<ClosedBits<std::uint16_t>>
                                                  : quickestWith<ClosedBits<std::uint64_t>>;
    return search(terrain, table, needsPath, options);
}

} // namespace dunzou
