#pragma once

#include "solver/judge/check.h"
#include "solver/stress/contestant.h"

namespace dunzou {

/// One run of a program, judged.
struct Trial {
    enum class Outcome { Passed, WrongAnswer, BadFormat, Crash, TimeLimit, MemoryLimit, EndlessOutput };

    Cases cases;
    Outcome outcome = Outcome::Passed;
    Verdict verdict; ///< On its output, unless that was cut off.
    QString detail;
    std::string expected; ///< Only if it failed.
    int expectedLine = 0; ///< The line of that which answers to the verdict's.
    std::string actual;
    QString errors;
    bool touchedBadMemory = false;
    Usage usage;

    [[nodiscard]] bool failed() const { return outcome != Outcome::Passed; }
    [[nodiscard]] bool metALimit() const {
        return outcome == Outcome::TimeLimit || outcome == Outcome::MemoryLimit;
    }
    /// "Wrong answer: case 1, line 1: expected 1, found 0".
    [[nodiscard]] QString message() const;
};

/// The terms on which programs are judged. Everything here throws CannotRun and Cancelled.
struct Referee {
    const Problem* problem = nullptr;
    /// CPU time for a run. Without one it is 2 s, and more for a large map or a slow language.
    std::optional<Duration> timeLimit;
    std::int64_t memoryLimit = defaultMemoryLimit;
    /// If there is one, its output is the right one. Routes are then left unchecked, since ties may differ
    /// and its rules are unknown.
    const Contestant* reference = nullptr;
    std::stop_token stop;

    /// For cases that were not generated: throws if the problem's input cannot hold them.
    void requireFit(const Cases& cases) const;
    [[nodiscard]] Limits limitsFor(const Contestant& contestant, const Cases& cases) const;
    [[nodiscard]] Trial run(const Contestant& contestant, const Cases& cases, Limits limits) const;
    [[nodiscard]] Trial run(const Contestant& contestant, const Cases& cases) const;
    /// Judges output that is there already.
    [[nodiscard]] Trial judge(const Cases& cases, std::string output) const;
    [[nodiscard]] std::string rightOutput(const Cases& cases) const;
};

} // namespace dunzou
