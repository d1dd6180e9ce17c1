#pragma once

#include <QOperatingSystemVersion>
#include <QStringList>

#include <chrono>
#include <stop_token>

namespace dunzou {

inline constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

using Duration = std::chrono::duration<double>;

struct Usage {
    Duration cpu{};
    Duration idle{}; ///< Spent asleep or blocked.
    Duration wall{};
    std::int64_t memory = 0; ///< Resident bytes at the peak; 0 where the system does not tell.
};

/// Started directly, with no shell in between, and with the user's own rights.
struct Program {
    QString path;
    QStringList arguments;
    QString folder;        ///< Where it runs; empty for the current one.
    QStringList variables; ///< Added to the environment, each as NAME=VALUE.
};

inline constexpr std::int64_t mebibyte = 1 << 20;
inline constexpr std::int64_t defaultMemoryLimit = 1024 * mebibyte;

struct Limits {
    Duration cpu{2};
    /// The guard against a program that waits for ever. Waiting for a busy processor does not count.
    Duration idle = 3 * cpu + Duration(4);
    std::int64_t memory = defaultMemoryLimit;
    std::int64_t stack = memory; ///< On Windows, the program itself says how much it gets.
    qsizetype output = 4 * mebibyte;
    qsizetype errors = 16'000; ///< Past this, only the end of its standard error is kept.
};

/// Stands for the part of standard error that was dropped.
inline constexpr QStringView gapInErrors = u"\n[…]\n";

struct ProcessResult {
    enum class End { Finished, NotStarted, Crashed, TimedOut, Idled, OutOfMemory, Flooded };

    End end = End::Finished;
    QByteArray output;
    QString errors;                ///< The beginning and the end of its standard error.
    QString detail;                ///< How it crashed, or why it did not start.
    bool touchedBadMemory = false; ///< It died of something that a wrong index brings.
    Usage usage;
};

/// Runs a program to its end or to a limit, and then kills whatever it has started. The input
/// is a file, as on a judge, and an exit code other than 0 counts as a crash. One program runs at a time,
/// whichever thread asks. On Windows, CR LF in what it prints is read as LF. Blocks, and throws Cancelled.
[[nodiscard]] ProcessResult runProcess(const Program& program, std::string_view input, const Limits& limits,
                                       const std::stop_token& stop = {});

/// Makes Ctrl+C and its like kill the running program too; being in a group of its own, it would not get
/// them.
void killProgramOnInterrupt();

} // namespace dunzou
