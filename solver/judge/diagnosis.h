#pragma once

#include "solver/judge/mistakes.h"
#include "solver/judge/trial.h"

#include <deque>

namespace dunzou {

/// Remembers what a program answered, to find the one known mistake that accounts for all of it.
class Diagnosis {
public:
    explicit Diagnosis(const Problem& problem) : problem_(problem) {}

    void observe(const Trial& trial);

    /// Null unless exactly one mistake gives the program's answers, and passes and fails with it, on every
    /// run.
    [[nodiscard]] const Mistake* likelyMistake(const std::stop_token& stop) const;

private:
    struct Observation {
        Cases cases;
        bool failed;
        std::vector<std::int64_t> answers;
        std::string output; ///< Kept only if it is short.
    };

    [[nodiscard]] bool explains(const Mistake& mistake, const MoveOrder& order,
                                const std::stop_token& stop) const;

    /// Whether it printed a right answer to the maps as the mistake misreads them.
    [[nodiscard]] bool isRightAsMisread(const Observation& seen, const Mistake& mistake) const;

    const Problem& problem_;
    std::deque<Observation> observations_; ///< Newest first: those are the small, telling ones.
};

} // namespace dunzou
