#pragma once

#include "solver/stress/crash_site.h"
#include "solver/stress/diagnosis.h"

/// The everyday mistakes, which belong to no mechanic. Each is told by an experiment on the program.
/// With a reference, whose answers may be the wrong ones, only those are sought that need no expected output.
namespace dunzou {

/// A mistake that has been shown.
struct Cause {
    QString id;
    QString description;
    QString remedy;                   ///< Empty where the description says it.
    const Mistake* mistake = nullptr; ///< The wrong solver that acts like the program, if there is one.

    [[nodiscard]] static Cause of(const Mistake& mistake, const Problem& problem) {
        const auto [description, remedy] = mistake.advise(Words(problem));
        return {mistake.id, description, remedy, &mistake};
    }
};

/// What is known of a program once its failure is small.
struct Evidence {
    const Referee& referee;
    Contestant& contestant;
    const Trial& failure;
    const std::optional<CrashSite>& site;
    std::int64_t largestRightAnswer = -1; ///< Of all the runs that passed; -1 if none did.
    Limits limits;                        ///< Those of the probe.
    Probe probe;
    Random& random;
};

/// Those of reading and printing, which spoil a program whatever its search does.
[[nodiscard]] std::optional<Cause> slipInInputOrOutput(const Evidence& evidence);

/// Those that hang on a map's shape or size. Their signs are fainter, so try the mechanics' mistakes first.
[[nodiscard]] std::optional<Cause> slipInSizes(const Evidence& evidence);

/// A map of digits that is read as text and compared with numbers.
[[nodiscard]] std::optional<Cause> characterAgainstNumber(const Evidence& evidence);
/// Those of a search that its answers do not show, but the work that it does.
[[nodiscard]] std::optional<Cause> slipInWork(const Evidence& evidence);

/// Whether even the shrunk failure is larger than the maps on which a wrong idea shows.
[[nodiscard]] bool isLarge(const Trial& failure);

} // namespace dunzou
