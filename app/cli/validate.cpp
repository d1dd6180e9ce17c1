#include "solver/judge/validate.h"

#include "app/cli/command.h"
#include "solver/files/file_io.h"

namespace dunzou::cli {
namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOption({"protocol", "testlib: exit 0 or 3. kattis: exit 42 or 43.", "NAME", "testlib"});
    addFormatOption(parser);
}

int run(const QCommandLineParser& parser) {
    const bool isKattis = parser.value("protocol") == "kattis";
    if (!isKattis && parser.value("protocol") != "testlib")
        failOption(parser, "protocol", "testlib|kattis");
    const QString path = inputPath(parser);
    const auto format = formatOption(parser);
    try {
        const auto fault = validateInput(viewOf(readBytes(path)), format);
        if (!fault)
            return isKattis ? 42 : exitDone;
        printError(fault->located(displayName(path)));
        return isKattis ? 43 : 3;
    } catch (const Diagnostic& unreadable) {
        throw Failure{unreadable.located(displayName(path))};
    }
}

} // namespace

const Command validateCommand{
    .name = "validate",
    .operands = "[FILE]",
    .summary = "Check strictly that a file is legal input for its judge.",
    .examples = "  dunzou-cli validate 1.in\n"
                "  dunzou-cli validate --protocol kattis --format hdu1026 < 1.in\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
