#pragma once

#include "solver/search/fast/step_costs.h"

namespace dunzou {

/// The best score of a walk from one cell to each other, by the objective. The first cell costs nothing.
/// O(cells), and O(log cells) more for each step that does 64 damage or more.
class ScoreField {
public:
    ScoreField(const StepCosts& costs, Position from, Objective objective, const std::stop_token& stop);

    [[nodiscard]] bool reaches(Index cell) const { return seconds_[cell] != unreached; }
    /// Requires that it reaches the cell.
    [[nodiscard]] Score operator[](Index cell) const {
        return {damage_.empty() ? 0 : damage_[cell], seconds_[cell] - 1};
    }

private:
    static constexpr std::uint32_t unreached = 0;

    std::vector<std::uint32_t> seconds_; ///< One more than they are.
    std::vector<std::int64_t> damage_;   ///< Empty when only time counts.
};

/// The best route by damage and time, in the objective's order.
[[nodiscard]] std::optional<Route> bestRoute(const StepCosts& costs, Position start, Position goal,
                                             Objective objective, const std::stop_token& stop);

} // namespace dunzou
