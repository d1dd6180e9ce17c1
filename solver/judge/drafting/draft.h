#pragma once

#include "solver/problems/problem.h"

#include <set>

namespace dunzou {

/// A problem file in the making: what a person says of a sample, in terms of what the sample shows.
struct ProblemDraft {
    /// What one number of a case means. The two of a start or a goal stand side by side.
    enum class Role {
        Rows,
        Columns,
        Size,
        Gauge,
        LimitAtMost,
        LimitBelow,
        StartRow,
        StartColumn,
        GoalRow,
        GoalColumn,
        Unused
    };
    enum class Goal { Symbols, Corner, Border };

    struct Number {
        std::int64_t example = 0; ///< In the sample's first case.
        Role role = Role::Unused;
        Range range;
    };
    /// With no numbers, the grid.
    using Line = std::vector<Number>;

    /// Something that holds in the sample, and that the statement may promise of every case.
    struct Promise {
        enum class Kind { Frame, GoalOnEdge, StartInCorner, StartOn, GoalOn };

        Kind kind;
        Symbol symbol = '\0'; ///< That of the frame, or the one under the end.
        bool isMade = true;

        [[nodiscard]] QString describe() const;
    };

    QString id;
    QString title;
    Problem::Count count = Problem::Count::One;
    int gap = 0;
    std::vector<Line> lines;
    bool isSpaced = false;
    Range cases{1, 1};
    Legend::Pieces pieces;
    std::set<Symbol> repeated; ///< Starts and goals of which a case may have several.
    bool startsInCorner = false;
    Goal goal = Goal::Symbols;
    bool startCosts = false;
    int extraSeconds = 0;
    int gauge = 0; ///< Unless a number gives it.
    std::string found = "{cost}";
    std::string none; ///< Empty if a route is promised.
    std::string move; ///< The lines of `{timeline}`.
    std::string fight;
    std::vector<Promise> promises;
    std::string sample;
};

/// The text of the problem file, for `parseProblem` to judge. Throws a Diagnostic if the numbers of a start
/// or a goal do not pair up.
[[nodiscard]] std::string problemFileOf(const ProblemDraft& draft);

} // namespace dunzou
