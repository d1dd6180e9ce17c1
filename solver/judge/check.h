#pragma once

#include "solver/problems/problem.h"

namespace dunzou {

struct Verdict {
    enum class Type { Accepted, WrongAnswer, BadFormat };

    Type type = Type::Accepted;
    int caseIndex = 0;
    int line = 0;      ///< Of the output, from 1.
    int firstLine = 0; ///< Where that case's output begins.
    QString cause;
    Path legalSteps;                 ///< The program's route, as far as it kept the rules.
    std::optional<Position> badStep; ///< Where it broke them.
    bool isLegalButWorse = false;    ///< It broke none, but is not the best.

    /// "case 2, line 7: (1,1) is a wall".
    [[nodiscard]] QString message() const;
};

/// A line of output for a message: in quotes, cut if it is long, and with unseen bytes spelled out.
[[nodiscard]] QString quotedLine(std::string_view line);

/// Judges a program's output. Any optimal route is accepted, by replaying it. Throws OutOfRoom if the right
/// answer cannot be found.
[[nodiscard]] Verdict checkOutput(const Cases& cases, const Problem& problem, std::string_view output,
                                  const std::stop_token& stop = {});

/// The damage or the seconds that an output states for each case, with -1 for no route and 0 for a
/// bare yes; right or not.
[[nodiscard]] std::vector<std::int64_t> statedAnswers(const Problem& problem, std::string_view output);

} // namespace dunzou
