#include "solver/stress/stress.h"

#include "app/cli/command.h"
#include "solver/io/files/destination.h"
#include "solver/problems/map_files.h"
#include "solver/stress/comparison.h"
#include "solver/text/excerpt.h"
#include "solver/text/text.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace dunzou::cli {
namespace {

void addOptions(QCommandLineParser& parser) {
    addJudgeOptions(parser);
    parser.addOptions(
        {{"save", Text::tr("Write the failing input to this file."), "FILE"},
         {"time-limit",
          Text::tr("CPU time for one run; if left out, 2, and more for Java, Python and large maps."),
          "SECONDS"},
         {"memory-limit", Text::tr("For one run, and for its stack; 1024 if left out."), "MIB"},
         {"against", Text::tr("Take the right answers from this program or source."), "PROGRAM"},
         {"budget", Text::tr("For the search; if left out, 5, or until every kind of case has been tried."),
          "SECONDS"}});
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
}

std::optional<Duration> secondsOption(const QCommandLineParser& parser, const QString& option) {
    if (!parser.isSet(option))
        return std::nullopt;
    const double seconds = parser.value(option).toDouble();
    if (!std::isfinite(seconds) || seconds <= 0)
        failOption(parser, option, Text::tr("a number of seconds above 0"));
    return Duration(seconds);
}

constexpr int mostLines = 110;

void printBlock(const QString& title, const QString& text) {
    print(('\n' + title + '\n' + text + '\n').toStdString());
}

void printRoutes(const MistakenSearch& search) {
    for (const auto& [title, route] : {std::pair{Text::tr("The right route:"), &search.rightRoute},
                                       {Text::tr("The route of the mistaken search:"), &search.route}}) {
        QStringList cells;
        for (const Position at : route->path)
            cells << Text::of(at, search.asRead->size());
        if (!cells.isEmpty())
            printBlock(title, cells.join(' '));
    }
}

void printFailure(const Trial& failure, std::string_view input, bool isByReference) {
    const Comparison comparison(failure, mostLines);
    printBlock(Text::tr("Input:"), excerptAround(input, 1, mostLines).text);
    printBlock(isByReference ? Text::tr("Expected, by the reference:") : Text::tr("Expected:"),
               excerptAround(failure.expected, failure.expectedLine, mostLines).text);
    printBlock(Text::tr("Actual:"), excerptAround(failure.actual, failure.verdict.line, mostLines).text);
    if (const auto row = comparison.row)
        printBlock(Text::tr("The first difference, expected above actual:"),
                   comparison.expected[*row] + '\n' + comparison.actual[*row] + '\n' +
                       QString(comparison.column, ' ') + '^');
    if (!failure.errors.isEmpty())
        printBlock(Text::tr("Standard error:"),
                   excerptAround(failure.errors.toStdString(), 1, mostLines).text);
}

/// Refuses, before the search begins, to save the failing input over anything that a program is made from.
void protectPrograms(Destination& saved, const Contestant& contestant, const Contestant* reference) {
    saved.inputs =
        problemFiles() + contestant.files() + (reference != nullptr ? reference->files() : QStringList());
    saved.requireReplaceable();
    // A program may import a source in ways that cannot be seen from here.
    if (languageOf(saved.path) && QFileInfo(saved.path).isFile())
        throw WriteError{saved.path, Text::tr("it is a source file; choose another name")};
}

Report test(const QStringList& words, const QString& referencePath, Destination& saved, Referee referee,
            const StressOptions& options) {
    try {
        Contestant contestant(words);
        const auto reference =
            referencePath.isEmpty() ? nullptr : std::make_unique<Contestant>(QStringList{referencePath});
        referee.reference = reference.get();
        if (!saved.path.isEmpty())
            protectPrograms(saved, contestant, reference.get());
        const auto clearProgress = qScopeGuard([] { showProgress({}); });
        return stress(contestant, referee, options);
    } catch (const CannotRun& error) {
        throw Failure{("dunzou-cli: " + error.reason + '\n' + Text::visible(error.log)).trimmed()};
    }
}

int run(const QCommandLineParser& parser) {
    constexpr std::int64_t mostMebibytes = 1 << 20;
    Referee referee{&problemOption(parser), secondsOption(parser, "time-limit")};
    if (const auto mebibytes = integerOption(parser, "memory-limit", 1, mostMebibytes))
        referee.memoryLimit = *mebibytes * mebibyte;
    StressOptions options{seedOption(parser)};
    options.budget = secondsOption(parser, "budget");
    options.progress = [](std::int64_t done, std::int64_t total) {
        showProgress(Text::tr("Testing: %1%").arg(100 * done / total));
    };
    if (parser.isSet("against") && parser.value("against").isEmpty())
        failOption(parser, "against", Text::tr("a program or its source"));
    const QStringList words = operands(parser, 1, std::numeric_limits<qsizetype>::max());

    killProgramOnInterrupt();
    Destination saved(parser.value("save"));
    const Report report = test(words, parser.value("against"), saved, referee, options);
    print((report.summary() + '\n').toStdString());
    if (!report.failure)
        return exitDone;

    const std::string input = writeMaps(report.failure->cases, referee.problem);
    printFailure(*report.failure, input, parser.isSet("against"));
    if (report.mistakenSearch)
        printRoutes(*report.mistakenSearch);
    try {
        if (!saved.path.isEmpty())
            saved.write(input);
    } catch (const WriteError& error) {
        printError(error.message());
    }
    return exitNegative;
}

} // namespace

const Command stressCommand{
    .name = "stress",
    .operands = "--format FORMAT -- PROGRAM|SOURCE [ARG...]",
    .summary = [] { return Text::tr("Find a small input on which your program fails."); },
    .examples = "  dunzou-cli stress --format hdu3442 --save bug.in -- solution.cpp\n"
                "  dunzou-cli stress --format hdu1026 --budget 30 -- ./a.out\n"
                "  dunzou-cli stress --format hdu1242 --against slow.py -- Main.java\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
