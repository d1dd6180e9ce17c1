#include "app/cli/command.h"
#include "app/cli/drawing.h"
#include "solver/io/files/destination.h"
#include "solver/io/foreign/level_source.h"
#include "solver/io/tiled/tiled_format.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "solver/search/solve.h"
#include "solver/text/text.h"

#include <QSet>

namespace dunzou::cli {
namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOptions({{"to", Text::tr("Write this format: %1.").arg(formatChoices()), "FORMAT"},
                       {{"o", "output"}, Text::tr("Write to this file instead of standard output."), "OUT"},
                       {"case", Text::tr("Write only this case, from 1."), "N"},
                       {"route", Text::tr("Add the route to a Tiled map, as an object layer.")},
                       {"link", Text::tr("Keep a document's link to the Tiled map that it is made from.")}});
    addMapOptions(parser);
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

void printMaps(const Cases& cases, Format target, const Layout& layout) {
    const std::string text = writeMaps(cases, target, layout);
    if (std::ssize(text) > maxFileBytes)
        throw Failure{Text::cannotBeWritten("<stdout>", fileTooLarge())};
    if (target == tmjFormat())
        printError("dunzou-cli: " +
                   Text::tr("note: %1").arg(Text::tr("the tileset's picture is written only with -o")));
    print(text);
}

int run(const QCommandLineParser& parser) {
    const Format target = formatOption(parser, "to");
    if (target == nullptr)
        failOption(parser, "to", formatChoices());
    if (parser.isSet("route") && !isTiled(target))
        failUsage(Text::tr("--route goes with --to tmx or --to tmj"));
    const QString name = displayName(inputPath(parser));
    MapFile file = readInput(parser);
    const Destination output(parser.isSet("output") ? parser.value("output") : "-",
                             filesReadFor(inputPath(parser), file.layout));
    if (const auto number = integerOption(parser, "case", 1, std::ssize(file.cases)))
        file.cases = {file.cases[*number - 1]};
    if (isTiled(target) && file.cases.size() > 1)
        throw Failure{name + ": " + Text::tr("a Tiled map holds only one case; choose it with --case N")};
    placeEnds(parser, file.cases);
    if (parser.isSet("link") && (target != dunzouFormat() || !isLinked(*file.cases.front())))
        failUsage(Text::tr("--link goes with a Tiled map's file and --to dunzou"));
    if (isTiled(file.format) && !parser.isSet("link"))
        changeCases(file.cases, [](Level& map) { map.source = nullptr; });

    // Blank lines between cases are part of a clean file; line ends always come out as LF.
    Layout layout = file.format == target ? file.layout : Layout{};
    layout.folder = folderOf("-");
    layout.crlf = false;
    layout.finalNewline = true;
    reportMisfits(findMisfits(file.cases, target), name, target);
    const Solution solution = parser.isSet("route") ? solve(*file.cases.front()) : Solution();
    if (solution.status == Status::Solved)
        layout.tiled.route = solution.route.path;

    if (isTiled(target))
        layout.tiled.pictures = drawTiles(*file.cases.front());
    if (output.path == "-")
        printMaps(file.cases, target, layout);
    else
        writeMapFile(output, file.cases, target, layout);
    return exitCodeFor(solution.status != Status::Incomplete);
}

} // namespace

const Command convertCommand{
    .name = "convert",
    .operands = "[FILE] --to FORMAT",
    .summary = [] { return Text::tr("Write maps in another format, refusing whatever it cannot hold."); },
    .examples = "  dunzou-cli convert towers.in --to dunzou -o towers.dunzou\n"
                "  dunzou-cli convert pasted.txt --to hdu1026 > clean.in\n"
                "  dunzou-cli convert campaign.dunzou --case 2 --to tmx --route -o level.tmx\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
