#pragma once

#include "solver/search/block_list.h"
#include "solver/search/fast/level_queue.h"
#include "solver/search/fast/step_costs.h"
#include "solver/search/search_options.h"

namespace dunzou {

/// Bi-objective A* (BOA*, Hernández and others, 2020) over cells. Labels leave the open list in the order of
/// the objective's first measure, so each is at least as costly in that measure as all that were expanded on
/// its cell. It is therefore dominated unless its second measure is below all of theirs, and one number a
/// cell is enough to tell. The heuristics are the exact costs to the goal in each measure alone.
class BoaStar {
public:
    struct Query {
        Position from;
        std::optional<Position> to; ///< Without it, the Pareto-optimal scores of every cell are listed.
        Objective order = Objective::Safest;
        std::int64_t maxDamage = 0;
    };

    struct Label {
        Index cell = 0;
        Score score;
    };

    BoaStar(const StepCosts& costs, const Query& query, const SearchOptions& options);

    /// The next Pareto-optimal score, in the query's order. Nothing when all are listed or memory runs out.
    [[nodiscard]] std::optional<Label> next();

    /// The path of the label that `next` gave last.
    [[nodiscard]] Path lastPath() const;

    /// Counts what the caller keeps against the memory bound.
    void charge(std::size_t bytes) { chargedBytes_ += bytes; }
    [[nodiscard]] bool isOutOfMemory() const;

private:
    struct Link {
        Index cell;
        std::uint32_t previous;
    };
    /// A partial route. Its measures include the least that the rest of the way can cost, and its place in
    /// the open list tells the first.
    struct Entry {
        std::int64_t second;
        Link step;

        friend bool operator<(const Entry& a, const Entry& b) {
            return std::tie(a.second, a.step.cell, a.step.previous) <
                   std::tie(b.second, b.step.cell, b.step.previous);
        }
    };
    struct CellState {
        Score toGo;
        std::int64_t leastSecond; ///< An entry must be below it, so 0 closes the cell.
    };

    void estimateCostsToGo(Position to);
    /// Fills `due_` with the entries that come next. False if there are none.
    bool takeDue();
    void offer(Link step, Score score);
    [[nodiscard]] bool isDominated(Index cell, std::int64_t second) const;

    const StepCosts& costs_;
    Query query_;
    SearchOptions options_;
    std::optional<Index> goal_;
    std::vector<CellState> cells_;
    BlockList<Link> steps_;
    /// The open list has a bucket for each first measure. The one in hand is sorted by the second, and joins
    /// the buckets of that.
    LevelQueue<Entry> byFirst_;
    std::vector<Entry> joining_;
    std::vector<Entry> scratch_;
    std::size_t joined_ = 0;
    LevelQueue<Entry> bySecond_;
    std::vector<Entry> due_;
    std::size_t queued_ = 0;
    std::size_t chargedBytes_ = 0;
};

} // namespace dunzou
