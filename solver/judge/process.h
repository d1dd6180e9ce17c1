#pragma once

#include <QStringList>

#include <chrono>
#include <stop_token>

namespace dunzou {

using Seconds = std::chrono::duration<double>;

/// Started directly, with no shell in between, and with the user's own rights.
struct Program {
    QString path;
    QStringList arguments;
};

struct ProcessResult {
    enum class End { Finished, NotStarted, Crashed, TimedOut, Flooded };

    End end = End::Finished;
    QByteArray output;
    QString errors; ///< The beginning of its standard error.
    QString detail; ///< How it crashed, or why it did not start.
    Seconds time{};
};

/// Runs a program to its end or to a limit, and then kills whatever is left of its process group.
/// An exit code other than 0 counts as a crash. Blocks, and throws Cancelled.
[[nodiscard]] ProcessResult runProcess(const Program& program, std::string_view input, Seconds timeLimit,
                                       qsizetype outputLimit, const std::stop_token& stop = {});

/// Makes Ctrl+C and its like kill the running program too; being in a group of its own, it would not get
/// them.
void killProgramOnInterrupt();

} // namespace dunzou
