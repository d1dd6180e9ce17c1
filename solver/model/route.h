#pragma once

#include "solver/model/geometry.h"
#include "solver/model/rules.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace dunzou {

/// What a walk costs.
struct Score {
    std::int64_t damage = 0;
    std::int64_t seconds = 0;

    friend constexpr Score operator+(Score a, Score b) {
        return {a.damage + b.damage, a.seconds + b.seconds};
    }
    friend constexpr Score operator-(Score a, Score b) {
        return {a.damage - b.damage, a.seconds - b.seconds};
    }
    friend constexpr bool operator==(Score, Score) = default;
};

/// The score's two parts in the order in which the objective compares them.
[[nodiscard]] constexpr std::pair<std::int64_t, std::int64_t> rank(Score score, Objective objective) {
    return objective == Objective::Safest ? std::pair{score.damage, score.seconds}
                                          : std::pair{score.seconds, score.damage};
}

[[nodiscard]] constexpr bool isBetter(Score a, Score b, Objective objective) {
    return rank(a, objective) < rank(b, objective);
}

/// The cells walked, start and goal included.
using Path = std::vector<Position>;

struct Route {
    Score score;
    Path path;

    friend bool operator==(const Route&, const Route&) = default;
};

} // namespace dunzou
