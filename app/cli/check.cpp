#include "solver/judge/check.h"

#include "app/cli/command.h"
#include "solver/io/files/destination.h"
#include "solver/problems/map_files.h"
#include "solver/text/text.h"

#include <QRegularExpression>

namespace dunzou::cli {
namespace {

/// How a judge system hands over the files and hears the verdict.
struct Protocol {
    const char* name;
    qsizetype leastOperands;
    qsizetype mostOperands;
    qsizetype outputOperand; ///< -1 for standard input.
    qsizetype answerOperand;
    std::array<int, 3> exitCodes; ///< By Verdict::Type.
    QString (*reportPath)(const QStringList& operands);
};

constexpr int exitJuryFault = 3;

constexpr std::array protocols{
    Protocol{"testlib", 2, 4, 1, 2, {0, 1, 2}, [](const QStringList& given) { return given.value(3); }},
    // Kattis may pass flags of its own after the three paths.
    Protocol{"kattis",
             3,
             99,
             -1,
             1,
             {42, 43, 43},
             [](const QStringList& given) {
                 return given.size() < 3 ? QString() : given[2] + "/judgemessage.txt";
             }},
    Protocol{"hustoj", 3, 3, 2, 1, {0, 1, 1}, [](const QStringList&) { return QString(); }},
};

const Protocol* protocolOf(const QCommandLineParser& parser) {
    const auto found = std::ranges::find(protocols, parser.value("protocol"), &Protocol::name);
    return found == protocols.end() ? nullptr : &*found;
}

void addOptions(QCommandLineParser& parser) {
    parser.addOption(
        {"protocol",
         Text::tr(
             "testlib: INPUT OUTPUT [ANSWER [REPORT]]. kattis: INPUT ANSWER FEEDBACK_DIR, with the output on "
             "standard input. hustoj: INPUT ANSWER OUTPUT."),
         "NAME", "testlib"});
    parser.addOption({"appes", Text::tr("Write the report as XML. testlib's -appes does too.")});
    addFormatOption(parser);
    addIgnoredOptions(parser, {"testset", "group"});
}

QStringList sift(QStringList arguments) {
    arguments.replaceInStrings(QRegularExpression("^-appes$", QRegularExpression::CaseInsensitiveOption),
                               "--appes");
    return withoutKattisFlags(std::move(arguments));
}

struct Outcome {
    const char* opening;
    const char* inXml;
};

/// By Verdict::Type, and then the jury's fault.
constexpr std::array outcomes{Outcome{"ok ", "accepted"}, Outcome{"wrong answer ", "wrong-answer"},
                              Outcome{"wrong output format ", "presentation-error"},
                              Outcome{"FAIL ", "fail"}};

/// The verdict opens standard error, since some judges read nothing else. False if the report cannot be
/// written.
bool announce(const QCommandLineParser& parser, Outcome outcome, const QString& reason) {
    const Protocol* protocol = protocolOf(parser);
    const QString verdict = outcome.opening + reason;
    const QString text =
        parser.isSet("appes")
            ? QString(R"(<?xml version="1.0" encoding="utf-8"?><result outcome = "%1">%2</result>)")
                  .arg(outcome.inXml, Text::visible(reason).toHtmlEscaped())
            : verdict;
    const QString report =
        protocol != nullptr ? protocol->reportPath(parser.positionalArguments()) : QString();
    const auto failure = report.isEmpty() ? std::nullopt : writeAtomically(report, text.toStdString() + '\n');
    if (failure)
        printError("FAIL " + Text::cannotBeWritten(report, *failure));
    printError(verdict);
    return !failure;
}

int failAsJury(const QCommandLineParser& parser, const Failure& failure) {
    if (failure.isBadUsage)
        printError("FAIL " + failure.message);
    else
        announce(parser, outcomes.back(), failure.message);
    return exitJuryFault;
}

Verdict checkFile(const MapFile& input, const QString& path) {
    try {
        return checkOutput(input.cases, *input.format->problem(), viewOf(readBytes(path)));
    } catch (const Diagnostic& unreadable) {
        return {.type = Verdict::Type::BadFormat, .line = 1, .cause = unreadable.located(displayName(path))};
    }
}

int run(const QCommandLineParser& parser) {
    const Protocol* protocol = protocolOf(parser);
    if (protocol == nullptr)
        failOption(parser, "protocol", "testlib|kattis|hustoj");
    const QStringList given = operands(parser, protocol->leastOperands, protocol->mostOperands);
    const Format format = formatOption(parser);
    try {
        const Destination report(protocol->reportPath(given),
                                 given.mid(0, 3) + problemFiles() +
                                     QStringList{given.value(protocol->outputOperand, "-")});
        if (!report.path.isEmpty())
            report.requireReplaceable();
    } catch (const WriteError& error) {
        failUsage(error.message());
    }

    const ReadResult input = readMapFile(given[0], {.format = format});
    if (input.error)
        throw Failure{input.error->located(given[0])};
    if (input.file.format->problem() == nullptr)
        throw Failure{given[0] + ": " + Text::tr("this is not the input of any judge's problem")};
    if (const QString answer = given.value(protocol->answerOperand); !answer.isEmpty()) {
        if (const Verdict jury = checkFile(input.file, answer); jury.type != Verdict::Type::Accepted)
            throw Failure{
                answer + ": " + Text::tr("the jury's answer is wrong: %1").arg(jury.message()) +
                (input.file.rivalNote ? '\n' + locatedNote(*input.file.rivalNote, given[0]) : QString())};
    }

    const Verdict verdict = checkFile(input.file, given.value(protocol->outputOperand, "-"));
    const auto type = static_cast<std::size_t>(verdict.type);
    const QString reason = verdict.type == Verdict::Type::Accepted ? Text::cases(std::ssize(input.file.cases))
                                                                   : verdict.message();
    const bool isReported = announce(parser, outcomes[type], reason);
    printRivals(input.file, given[0]);
    return isReported ? protocol->exitCodes[type] : exitJuryFault;
}

} // namespace

const Command checkCommand{
    .name = "check",
    .operands = "INPUT OUTPUT [ANSWER]",
    .summary = [] { return Text::tr("Judge a program's output, accepting any optimal route."); },
    .examples = "  dunzou-cli check 1.in my.out\n"
                "  dunzou-cli check --protocol kattis 1.in 1.out feedback/ < my.out\n",
    .addOptions = addOptions,
    .run = run,
    .fail = failAsJury,
    .sift = sift,
};

} // namespace dunzou::cli
