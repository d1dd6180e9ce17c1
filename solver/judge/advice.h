#pragma once

#include "solver/problems/problem.h"

namespace dunzou {

/// What a student is told about a mistake.
struct Advice {
    QString description;
    QString remedy; ///< One sentence on how to mend it.
};

/// A problem's own words for its pieces and its gauge.
class Words {
public:
    struct Gauge {
        QString remembered; ///< "whether a wall has been broken yet".
        QString unit;       ///< "broken wall".
        QString index;      ///< A variable's name for it.
    };

    explicit Words(const Problem& problem) : problem_(problem) {}

    [[nodiscard]] const Problem& problem() const { return problem_; }
    /// The pieces that pass the test, as in "guard (x)".
    template <class Test>
    [[nodiscard]] QString of(Test test) const {
        return ofSymbols(symbolsWhere(problem_.legend().pieces(), test));
    }
    [[nodiscard]] Gauge gauge() const;

private:
    [[nodiscard]] QString ofSymbols(const std::string& symbols) const;

    const Problem& problem_;
};

/// The remedy for a visited array that lacks this index.
[[nodiscard]] QString indexedBy(const QString& index);

} // namespace dunzou
