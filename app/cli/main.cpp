#include "app/cli/command.h"
#include "solver/io/files/file_batch.h"
#include "solver/search/general_search.h"
#include "solver/text/language.h"
#include "solver/text/text.h"

#include <QCoreApplication>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace {

using namespace dunzou;
using namespace dunzou::cli;

constexpr std::array commands{&solveCommand,    &inspectCommand, &tuneCommand,
                              &convertCommand,  &checkCommand,   &validateCommand,
                              &generateCommand, &stressCommand,  &problemsCommand};

QString overview() {
    QString text =
        Text::tr("Usage: dunzou-cli COMMAND [options]") + '\n' +
        Text::tr("Solves, converts, checks and generates maps for grid problems of online judges.") + "\n\n" +
        Text::tr("Commands:") + '\n';
    for (const Command* command : commands)
        text += QString("  %1%2\n").arg(command->name, -10).arg(command->summary());
    text +=
        '\n' +
        Text::tr("FILE may be - or left out for standard input. COMMAND --help lists a command's options,\n"
                 "and --version prints the version.") +
        "\n\n" + Text::tr("Examples:") + '\n';
    for (const Command* command : commands)
        text += QString(command->examples).section('\n', 0, 0) + '\n';
    return text;
}

QString helpFor(const Command& command, const QCommandLineParser& parser) {
    return QStringList{Text::tr("Usage: dunzou-cli %1 [options] %2").arg(command.name, command.operands),
                       command.summary(),
                       "",
                       parser.helpText().section('\n', 2),
                       Text::tr("Examples:"),
                       command.examples}
        .join('\n');
}

/// Turns what the libraries throw into a Failure.
int runOrFail(const Command& command, const QCommandLineParser& parser) {
    try {
        return command.run(parser);
    } catch (const Diagnostic& refusal) {
        throw Failure{refusal.located("dunzou-cli")};
    } catch (const WriteError& error) {
        throw Failure{error.message()};
    } catch (const MemoryBoundReached&) {
        throw Failure{.message = "dunzou-cli: " + Text::incomplete(), .exitCode = exitIncomplete};
    } catch (const std::bad_alloc&) {
        throw Failure{"dunzou-cli: " + Text::tr("there is not enough memory")};
    }
}

int runCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    command.addOptions(parser);
    parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    try {
        if (!parser.parse(command.sift != nullptr ? command.sift(arguments) : arguments))
            failUsage(parser.errorText());
        if (!parser.isSet("help"))
            return runOrFail(command, parser);
        print(helpFor(command, parser).toStdString());
        return exitDone;
    } catch (const Failure& failure) {
        if (command.fail != nullptr)
            return command.fail(parser, failure);
        throw;
    }
}

int dispatch(const QStringList& arguments) {
    const QString name = arguments.value(1);
    if (name == "--help" || name == "-h" || name == "help") {
        print(overview().toStdString());
        return exitDone;
    }
    if (name == "--version" || name == "-v") {
        print("dunzou-cli " DUNZOU_VERSION "\n");
        return exitDone;
    }
    for (const Command* command : commands) {
        if (name == QLatin1String(command->name))
            return runCommand(*command, arguments.mid(1));
    }
    if (name.isEmpty())
        throw Failure{overview().trimmed()};
    failUsage(Text::tr("unknown command '%1'").arg(name));
}

} // namespace

int main(int argc, char** argv) {
#ifdef Q_OS_WIN
    std::ignore = _setmode(_fileno(stdin), _O_BINARY);
#endif
    // A judge goes by how standard error opens, and Qt would put a remark there, for one on a locale that is
    // not UTF-8. Nothing that it says here is for the user.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            printError("FAIL " + message);
    });
    const QCoreApplication application(argc, argv);
    installLanguage();
    try {
        const int code = dispatch(QCoreApplication::arguments());
        if (const auto cause = flushOutput())
            throw Failure{Text::cannotBeWritten("<stdout>", *cause)};
        return code;
    } catch (const Failure& failure) {
        printError(failure.message);
        return failure.exitCode;
    }
}
