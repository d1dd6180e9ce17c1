#pragma once

#include "solver/judge/check.h"
#include "solver/judge/process.h"

#include <QTemporaryDir>

namespace dunzou {

inline constexpr Seconds defaultTimeLimit{2};

/// The program cannot be compiled or started, so there is nothing to judge.
struct CannotRun {
    QString reason;
    QString log;
};

/// One run of a program, judged.
struct Trial {
    enum class Outcome { Passed, WrongAnswer, BadFormat, Crash, TimeLimit, EndlessOutput };

    Cases cases;
    Outcome outcome = Outcome::Passed;
    Verdict verdict; ///< On whatever it printed, even if it then crashed.
    QString detail;
    std::string expected;
    std::string actual;
    QString errors;
    Seconds time{};

    [[nodiscard]] bool failed() const { return outcome != Outcome::Passed; }
    /// "Wrong answer: case 1, line 1: expected 1, found 0".
    [[nodiscard]] QString message() const;
};

/// Judges output that is there already.
[[nodiscard]] Trial judgeTrial(const Cases& cases, const Problem& problem, std::string output,
                               const std::stop_token& stop = {});

/// Throws CannotRun and Cancelled.
[[nodiscard]] Trial runTrial(const Program& program, const Cases& cases, const Problem& problem,
                             Seconds timeLimit, const std::stop_token& stop = {});

/// A file made runnable: C++ is compiled with $CXX or `c++`, Python goes to `python3`, and the rest runs as
/// it is.
class PreparedProgram {
public:
    /// Throws CannotRun and Cancelled.
    PreparedProgram(const QString& path, const std::stop_token& stop);

    [[nodiscard]] const Program& program() const { return program_; }

private:
    QTemporaryDir folder_;
    Program program_;
};

} // namespace dunzou
