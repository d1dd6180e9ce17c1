#pragma once

#include "solver/stress/crash_site.h"
#include "solver/stress/diagnosis.h"

/// The everyday mistakes, which belong to no mechanic. Each is told by an experiment on the program.
namespace dunzou {

/// A mistake that has been shown.
struct Cause {
    QString id;
    QString description;
};

/// What is known of a program once its failure is small.
struct Evidence {
    const Referee& referee;
    const Contestant& contestant;
    const Trial& failure;
    const std::optional<CrashSite>& site;
    std::int64_t largestRightAnswer = -1; ///< Of all the runs that passed; -1 if none did.
    Probe probe;
    Random& random;
};

/// Those of reading and printing, which spoil a program whatever its search does.
[[nodiscard]] std::optional<Cause> slipInInputOrOutput(const Evidence& evidence);

/// Those that hang on a map's shape or size. Their signs are fainter, so try the mechanics' mistakes first.
[[nodiscard]] std::optional<Cause> slipInSizes(const Evidence& evidence);

/// Whether even the shrunk failure is larger than the maps on which a wrong idea shows.
[[nodiscard]] bool isLarge(const Trial& failure);

} // namespace dunzou
