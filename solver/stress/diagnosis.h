#pragma once

#include "solver/judge/aiming.h"
#include "solver/stress/trial.h"

#include <deque>
#include <unordered_set>

namespace dunzou {

/// Runs the program on one file of cases.
using Probe = std::function<Trial(const Cases& cases)>;

/// Remembers what a program answered, to find the one mistake of a mechanic that accounts for all of it.
class Diagnosis {
public:
    Diagnosis(const Problem& problem, std::stop_token stop) : problem_(problem), stop_(std::move(stop)) {}

    void observe(const Trial& trial);

    /// A mistake is named only if it can give each of the program's answers by some way of breaking ties, if
    /// several of those are wrong, and if no other fits as well. `probe` must `observe` its trials.
    [[nodiscard]] const Mistake* likelyMistake(const Probe& probe, Random& random);
    /// The ties with which the mistake gives what the program gave for the failure's case, if any do.
    [[nodiscard]] std::optional<Ties> tiesThatRepeat(const Mistake& mistake, const Trial& failure) const;

private:
    struct Observation {
        LevelPointer map;
        std::int64_t answer;
    };

    [[nodiscard]] std::int64_t comparable(std::int64_t answer, const LevelPointer& map) const;
    [[nodiscard]] std::int64_t answerOf(const Mistake& mistake, const LevelPointer& map, int ties) const;
    [[nodiscard]] std::optional<Ties> tiesThatGive(const Mistake& mistake, const Observation& seen) const;
    [[nodiscard]] bool canGive(const Mistake& mistake, const Observation& seen) const {
        return tiesThatGive(mistake, seen).has_value();
    }
    [[nodiscard]] bool hasEverMoved() const;
    [[nodiscard]] bool isWrong(const Observation& seen) const;
    [[nodiscard]] bool isWellShown(const Target& target) const;
    [[nodiscard]] std::size_t answersMatchedInOneOrder(const Mistake& mistake) const;
    /// Probes until the cases or the suspects run out.
    void tryOn(const Cases& cases, const Probe& probe);
    void dropCleared();
    [[nodiscard]] Cases casesThatPartSuspects(Random& random) const;

    const Problem& problem_;
    std::stop_token stop_;
    std::deque<Observation> observations_; ///< Newest first: those are the small, telling ones.
    std::unordered_set<std::string> inputsSeen_;
    std::size_t weighed_ = 0; ///< How many of the oldest observations the suspects have been held against.
    std::vector<const Target*> suspects_;
};

} // namespace dunzou
