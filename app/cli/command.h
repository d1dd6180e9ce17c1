#pragma once

#include "solver/analysis/tuning/targets.h"
#include "solver/problems/catalogue.h"
#include "solver/text/console.h"

#include <QCommandLineParser>

/// What the subcommands share.
namespace dunzou::cli {

inline constexpr int exitDone = 0;
inline constexpr int exitNegative = 1; ///< The command did its work, and the answer is no.
inline constexpr int exitBadInput = 2;
inline constexpr int exitIncomplete = 3;

/// Ends the command: the message goes to standard error.
struct Failure {
    QString message;
    bool isBadUsage = false; ///< So nothing is known of what each argument was meant to be.
    int exitCode = exitBadInput;
};

struct Command {
    const char* name;
    const char* operands;
    QString (*summary)();
    const char* examples;
    void (*addOptions)(QCommandLineParser& parser);
    int (*run)(const QCommandLineParser& parser);
    /// Reports a Failure and gives the exit code, where a judge's protocol sets its own.
    int (*fail)(const QCommandLineParser& parser, const Failure& failure) = nullptr;
    /// Leaves out or respells what a judge passes and the parser would not take.
    QStringList (*sift)(QStringList arguments) = nullptr;
};

// Each is defined in the file of its name, and listed in main.cpp.
extern const Command solveCommand;
extern const Command inspectCommand;
extern const Command tuneCommand;
extern const Command convertCommand;
extern const Command checkCommand;
extern const Command validateCommand;
extern const Command generateCommand;
extern const Command stressCommand;
extern const Command problemsCommand;

/// Kattis hands a validator whatever flags the problem has. Where the arguments ask for its protocol, this
/// drops the options that are not ours.
[[nodiscard]] QStringList withoutKattisFlags(QStringList arguments);
/// Options that testlib's programs take, and that change nothing here.
void addIgnoredOptions(QCommandLineParser& parser, const QStringList& names);

[[noreturn]] void failUsage(const QString& message);
[[noreturn]] void failOption(const QCommandLineParser& parser, const QString& option,
                             const QString& expected);

/// The operands, of which there must be from `least` to `most`.
[[nodiscard]] QStringList operands(const QCommandLineParser& parser, qsizetype least, qsizetype most);
/// The one optional FILE operand; "-" for standard input.
[[nodiscard]] QString inputPath(const QCommandLineParser& parser);
[[nodiscard]] QString displayName(const QString& path);

[[nodiscard]] std::optional<std::int64_t>
integerOption(const QCommandLineParser& parser, const QString& option, std::int64_t least, std::int64_t most);
/// A row and a column, or a number of each, and perhaps a third number for floors.
struct Numbers {
    int rows = 0;
    int columns = 0;
    std::optional<int> floors;
};

/// Whole numbers with a separator between them, as in 3,4 or 10x20x2.
[[nodiscard]] std::optional<Numbers> numbersOption(const QCommandLineParser& parser, const QString& option,
                                                   QChar separator, const QString& expected);
/// Null if the option is not given.
[[nodiscard]] Format formatOption(const QCommandLineParser& parser, const QString& option = "format");

void addFormatOption(QCommandLineParser& parser);
/// For `readInput` and `placeEnds`.
void addMapOptions(QCommandLineParser& parser);

/// `--format` for one of the judges, and `--seed`.
void addJudgeOptions(QCommandLineParser& parser);
[[nodiscard]] const Problem& problemOption(const QCommandLineParser& parser);
[[nodiscard]] std::uint64_t seedOption(const QCommandLineParser& parser);

void addTargetOptions(QCommandLineParser& parser);
[[nodiscard]] Targets targetOptions(const QCommandLineParser& parser);

/// Reads FILE as `--format`, `--piece` and `--layer` say, prints its notes, and fails on its error. A caller
/// that has looked the format up already gives it in `options`.
[[nodiscard]] MapFile readInput(const QCommandLineParser& parser, ReadOptions options = {});
/// Names the other formats that would answer the file otherwise, if there are any.
void printRivals(const MapFile& file, const QString& path);
/// Says so on standard error unless the result is complete, and gives the exit code.
[[nodiscard]] int exitCodeFor(bool isComplete);

/// Applies `--start` and `--goal` to every case; true if that changed any.
bool placeEnds(const QCommandLineParser& parser, Cases& cases);

/// Applies `change(Level&)` to a copy of every case; true if that changed any.
template <class Change>
bool changeCases(Cases& cases, Change change) {
    bool changedAny = false;
    for (LevelPointer& map : cases) {
        Level changed = *map;
        change(changed);
        changedAny = changedAny || changed != *map;
        map = std::make_shared<const Level>(std::move(changed));
    }
    return changedAny;
}

} // namespace dunzou::cli
