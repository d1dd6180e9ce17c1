#include "app/cli/command.h"
#include "solver/files/file_io.h"
#include "solver/text/text.h"

#include <QSet>

namespace dunzou::cli {
namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"to", "Write dunzou, grid, movingai, a shipped problem, or the problem in FILE.json.", "FORMAT"},
         {{"o", "output"}, "Write to this file instead of standard output.", "OUT"}});
    addFormatOption(parser);
    addEndOptions(parser);
}

/// Fails on what would change a puzzle, and notes the rest, each kind once.
void reportMisfits(const Misfits& misfits, const QString& name, Format target) {
    QStringList refusals;
    QSet<QString> noted;
    for (const Misfit& misfit : misfits) {
        if (misfit.severity >= Misfit::Severity::EndsUnwritten) {
            refusals << name + ": " +
                            Text::tr("cannot be written as %1: %2").arg(target->id(), describe(misfit));
        } else if (refusals.isEmpty() && !noted.contains(misfit.message)) {
            noted << misfit.message;
            printError(name + ": " + Text::tr("note: %1").arg(describe(misfit)));
        }
    }
    if (!refusals.isEmpty())
        throw Failure{refusals.join('\n')};
}

int run(const QCommandLineParser& parser) {
    const Format target = formatOption(parser, "to");
    if (target == nullptr)
        failOption(parser, "to", formatChoices());
    MapFile file = readInput(parser);
    placeEnds(parser, file.cases);
    reportMisfits(findMisfits(file.cases, target), displayName(inputPath(parser)), target);

    // Blank lines between cases are part of a clean file; line ends always come out as LF.
    Layout layout = file.format == target ? file.layout : Layout{};
    layout.crlf = false;
    layout.finalNewline = true;
    const QString output = parser.isSet("output") ? parser.value("output") : "-";
    const std::string text = writeMaps(file.cases, target, layout);
    if (std::ssize(text) > maxFileBytes)
        throw Failure{Text::cannotBeWritten(output == "-" ? "<stdout>" : output, fileTooLarge())};
    if (output == "-")
        print(text);
    else if (const auto error = writeAtomically(output, text))
        throw Failure{Text::cannotBeWritten(output, *error)};
    return exitDone;
}

} // namespace

const Command convertCommand{
    .name = "convert",
    .operands = "[FILE] --to FORMAT",
    .summary = "Write maps in another format, refusing whatever it cannot hold.",
    .examples = "  dunzou-cli convert towers.in --to dunzou -o towers.dunzou\n"
                "  dunzou-cli convert pasted.txt --to hdu1026 > clean.in\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
