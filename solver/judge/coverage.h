#pragma once

#include "solver/judge/generate.h"

#include <QStringList>

namespace dunzou {

/// "key (a-f): dense".
[[nodiscard]] QString titleOf(const Mix& mix, const Problem& problem);

/// The kinds of map that a program has been tried on. It goes by what the maps hold, not by what they were
/// meant to be.
class Coverage {
public:
    void add(const Cases& cases, const Problem& problem);
    void add(Extreme extreme) { extremes_.insert(extreme); }

    [[nodiscard]] const std::set<Mix>& mixes() const { return mixes_; }
    /// A few sentences. Requires a case.
    [[nodiscard]] QStringList describe(const Problem& problem) const;

private:
    std::set<Mix> mixes_;
    std::set<Extreme> extremes_;
    std::optional<Size> smallest_;
    Size largest_;
};

} // namespace dunzou
