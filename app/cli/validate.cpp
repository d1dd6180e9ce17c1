#include "solver/judge/validate.h"

#include "app/cli/command.h"
#include "solver/problems/map_files.h"
#include "solver/text/text.h"

#include <QFileInfo>

namespace dunzou::cli {
namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOption(
        {"protocol", Text::tr("testlib: exit 0 or 3. kattis: exit 42 or 43."), "NAME", "testlib"});
    addFormatOption(parser);
    addIgnoredOptions(parser, {"testset", "group", "testOverviewLogFileName", "testMarkupFileName",
                               "testCase", "testCaseFileName"});
}

/// Kattis's own flags may be any words, such as "n=5", so only what looks like a file is taken for one.
QString pathAmongFlags(const QCommandLineParser& parser) {
    const QString first = parser.positionalArguments().value(0);
    const bool isPath =
        QFileInfo::exists(first) || first.contains('/') || first.endsWith(".in") || first.endsWith(".txt");
    return isPath ? first : "-";
}

int run(const QCommandLineParser& parser) {
    const bool isKattis = parser.value("protocol") == "kattis";
    if (!isKattis && parser.value("protocol") != "testlib")
        failOption(parser, "protocol", "testlib|kattis");
    const QString path = isKattis ? pathAmongFlags(parser) : inputPath(parser);
    const auto format = formatOption(parser);
    try {
        const QByteArray bytes = readBytes(path);
        const ReadResult result = readMaps(viewOf(bytes), {.format = format});
        const auto fault = validateInput(viewOf(bytes), result);
        if (fault)
            printError(fault->located(displayName(path)));
        printRivals(result.file, path);
        if (!fault)
            return isKattis ? 42 : exitDone;
        return isKattis ? 43 : 3;
    } catch (const Diagnostic& unreadable) {
        throw Failure{unreadable.located(displayName(path))};
    }
}

} // namespace

const Command validateCommand{
    .name = "validate",
    .operands = "[FILE]",
    .summary = [] { return Text::tr("Check strictly that a file is legal input for its judge."); },
    .examples = "  dunzou-cli validate 1.in\n"
                "  dunzou-cli validate --protocol kattis --format hdu1026 < 1.in\n",
    .addOptions = addOptions,
    .run = run,
    .sift = withoutKattisFlags,
};

} // namespace dunzou::cli
