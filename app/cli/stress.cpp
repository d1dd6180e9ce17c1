#include "solver/judge/stress.h"

#include "app/cli/command.h"
#include "solver/files/file_io.h"
#include "solver/text/excerpt.h"
#include "solver/text/text.h"

namespace dunzou::cli {
namespace {

constexpr int exitFoundFailure = 1;

void addOptions(QCommandLineParser& parser) {
    addJudgeOptions(parser);
    parser.addOptions({{"save", "Write the smallest failing input to this file.", "FILE"},
                       {"time-limit", "For one run of the program; 2 if left out.", "SECONDS"},
                       {"budget", "For the search; 5 if left out.", "SECONDS"}});
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
}

Seconds secondsOption(const QCommandLineParser& parser, const QString& option, Seconds otherwise) {
    if (!parser.isSet(option))
        return otherwise;
    const double seconds = parser.value(option).toDouble();
    if (!std::isfinite(seconds) || seconds <= 0)
        failOption(parser, option, Text::tr("a number of seconds above 0"));
    return Seconds(seconds);
}

/// A titled block, of which only the lines around `aroundLine` are shown if it is long.
void printBlock(const QString& title, std::string_view text, int aroundLine) {
    print(('\n' + title + '\n' + excerptAround(text, aroundLine, 110).text + '\n').toStdString());
}

int run(const QCommandLineParser& parser) {
    StressOptions options{&problemOption(parser), seedOption(parser)};
    options.timeLimit = secondsOption(parser, "time-limit", options.timeLimit);
    options.budget = secondsOption(parser, "budget", options.budget);
    const QStringList words = operands(parser, 1, std::numeric_limits<qsizetype>::max());

    killProgramOnInterrupt();
    StressReport report;
    try {
        report = stress({words.first(), words.mid(1)}, options);
    } catch (const CannotRun& error) {
        throw Failure{"dunzou-cli: " + error.reason};
    }
    print((report.summary() + '\n').toStdString());
    if (!report.failure)
        return exitDone;

    const Trial& failure = *report.failure;
    const std::string input = writeMaps(failure.cases, options.problem);
    printBlock(Text::tr("Input:"), input, 1);
    printBlock(Text::tr("Expected:"), failure.expected, failure.verdict.line);
    printBlock(Text::tr("Actual:"), failure.actual, failure.verdict.line);
    if (!failure.errors.isEmpty())
        printBlock(Text::tr("Standard error:"), failure.errors.toStdString(), 1);
    if (const QString path = parser.value("save"); !path.isEmpty()) {
        if (const auto error = writeAtomically(path, input))
            printError(Text::cannotBeWritten(path, *error));
    }
    return exitFoundFailure;
}

} // namespace

const Command stressCommand{
    .name = "stress",
    .operands = "--format FORMAT -- PROGRAM [ARG...]",
    .summary = "Find the smallest input on which your program fails.",
    .examples = "  dunzou-cli stress --format hdu3442 --save bug.in -- ./a.out\n"
                "  dunzou-cli stress --format hdu1026 --budget 30 -- python3 solution.py\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
