#pragma once

#include "solver/analysis/range.h"
#include "solver/rules/route.h"

namespace dunzou {

/// What the score of a level's best route should be.
struct Targets {
    std::optional<Range> damage;
    std::optional<Range> seconds;

    [[nodiscard]] bool isEmpty() const { return !damage && !seconds; }

    /// What must be added to the score to meet them.
    [[nodiscard]] Score offsetFor(Score score) const {
        return {damage ? damage->offsetFor(score.damage) : 0,
                seconds ? seconds->offsetFor(score.seconds) : 0};
    }

    [[nodiscard]] bool areMetBy(Score score) const { return offsetFor(score) == Score(); }

    /// How far the score is from them. Damage weighs more, since seconds are easier to mend afterwards.
    [[nodiscard]] std::int64_t gapTo(Score score) const {
        constexpr int weightOfDamage = 10;
        return weightOfDamage * std::abs(offsetFor(score).damage) + std::abs(offsetFor(score).seconds);
    }

    friend bool operator==(const Targets&, const Targets&) = default;
};

/// The largest end that a target may have.
inline constexpr int maxTarget = 999'999'999;

} // namespace dunzou
