#pragma once

#include "solver/stress/trial.h"

namespace dunzou {

/// Shrinks a failure against the real program.
struct Reduction {
    const Referee& referee;
    const Contestant& contestant;
    std::function<Trial(const Cases& cases, const Limits& limits)> attempt;
    Usage usual; ///< Of the cheapest run that passed, which is little more than the program's start.
    Duration budget;
    bool ranOutOfTime = false;

    /// The smallest failure of the same kind that it finds.
    [[nodiscard]] Trial run(Trial failure);

    /// For trying inputs like the failure's without paying a whole time limit for each hang. If the failure
    /// met a limit, these are met by whatever takes noticeably longer than a small map should.
    [[nodiscard]] Limits tightLimits(const Trial& failure) const;

private:
    [[nodiscard]] Trial reduceHang(Trial failure);
    /// Begins with the case that is blamed, if that fails alone.
    void shrinkFirst(const Trial& failure, const std::function<bool(const Cases&)>& stillFails);
    void shrinkFor(Duration time, const Cases& cases, const std::function<bool(const Cases&)>& stillFails);
};

} // namespace dunzou
