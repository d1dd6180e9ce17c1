#pragma once

#include "solver/analysis/tuning/tune.h"
#include "solver/search/terrain.h"

#include <set>

namespace dunzou {

/// A level on its way to the targets.
struct Draft {
    Level level;
    std::set<Position> changed; ///< The cells in which it differs from the original.
    Route route;                ///< Empty unless it is solved.
    std::int64_t gap = unsolvedGap;

    static constexpr std::int64_t unsolvedGap = std::int64_t{1} << 50;

    [[nodiscard]] bool isSolved() const { return !route.path.empty(); }
};

/// What tuning may change of a level, and the solver that judges each draft within a budget.
class Workbench {
public:
    /// Refers to all three.
    Workbench(const Level& original, const TuneRequest& request, const SearchOptions& options);

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const Targets& targets() const { return request_.targets; }
    [[nodiscard]] const std::stop_token& stop() const { return options_.stop; }
    [[nodiscard]] const Draft& original() const { return original_; }

    /// The kinds that may be added, the weakest first.
    [[nodiscard]] const std::string& monsters() const { return monsters_; }
    [[nodiscard]] const std::string& towers() const { return towers_; }

    /// The towers and monsters that may be taken away.
    [[nodiscard]] const std::string& removable() const { return removable_; }

    /// The area of the request, and its cells that hold floor or one of those pieces, and no end or beat.
    [[nodiscard]] const BitGrid& area() const { return area_; }
    [[nodiscard]] const BitGrid& editable() const { return editable_; }

    void put(Symbol symbol, Position at, Draft& draft) const;

    /// Gives the draft its route and its gap.
    void solve(Draft& draft);

    /// In hundredths of a change. A change costs more beside another, and an added piece near an end.
    [[nodiscard]] std::int64_t costOf(const Draft& draft) const;

    /// True if it is proved to have no new soft-lock, and the request allows it.
    [[nodiscard]] bool accepts(const Draft& draft);

    /// An amount of work that takes a few tenths of a second.
    static constexpr std::int64_t brisk = 2'500'000;

    [[nodiscard]] std::int64_t work() const { return solves_ * workOfSolve_; }
    [[nodiscard]] int solves() const { return solves_; }
    [[nodiscard]] int budget() const { return budget_; }
    [[nodiscard]] bool isSpent() const { return solves_ >= budget_; }
    [[nodiscard]] bool metMemoryBound() const { return metMemoryBound_; }

    /// Of all drafts that missed the targets.
    [[nodiscard]] std::optional<Score> nearest() const { return nearest_; }

private:
    void choosePieces();
    void chooseCells();

    const TuneRequest& request_;
    const SearchOptions& options_;
    Terrain terrain_;
    Draft original_;
    std::optional<Path> softLocks_; ///< Nothing if they are past the memory bound.
    std::string monsters_;
    std::string towers_;
    std::string removable_;
    BitGrid area_;
    BitGrid editable_;
    int solves_ = 0;
    std::int64_t workOfSolve_;
    int budget_;
    bool metMemoryBound_ = false;
    std::optional<Score> nearest_;
};

} // namespace dunzou
