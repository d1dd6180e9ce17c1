#include "solver/analysis/tuning/tune.h"

#include "app/cli/command.h"
#include "app/cli/levels.h"
#include "solver/io/files/destination.h"
#include "solver/problems/map_files.h"
#include "solver/text/text.h"
#include "solver/text/tuning_text.h"

namespace dunzou::cli {

namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOption({"case", Text::tr("The level to tune, from 1; needed if the file has several."), "N"});
    addTargetOptions(parser);
    parser.addOption({"seed", Text::tr("The same seed gives the same changes; 1 if left out."), "N", "1"});
    parser.addOption({{"o", "output"}, Text::tr("Write the tuned level to this document."), "OUT"});
    addMapOptions(parser);
}

int run(const QCommandLineParser& parser) {
    const TuneRequest request{.targets = targetOptions(parser), .seed = seedOption(parser)};
    if (request.targets.isEmpty())
        failUsage(Text::tr("give --target-damage, --target-seconds or both"));
    if (parser.value("output").isEmpty() || parser.value("output") == "-")
        failOption(parser, "output", "OUT.dunzou");
    const QString name = displayName(inputPath(parser));
    MapFile file = readInput(parser);
    const Destination output(parser.value("output"), filesReadFor(inputPath(parser), file.layout));
    output.requireReplaceable();
    const std::optional<std::int64_t> chosen = integerOption(parser, "case", 1, std::ssize(file.cases));
    if (!chosen && file.cases.size() > 1)
        throw Failure{
            name + ": " +
            Text::tr("the file has %1; choose one with --case N").arg(Text::cases(std::ssize(file.cases)))};
    const auto number = static_cast<int>(chosen.value_or(1));
    Cases cases{file.cases[number - 1]};
    placeEnds(parser, cases);
    requirePlayable(cases, inputPath(parser), number - 1);

    const Level& map = *cases.front();
    const Tuning tuning = tune(map, request);
    QString text = titleOfCase(map, number) + ": ";
    if (tuning.proposals.empty()) {
        print((text + describeFailure(tuning, request.targets, map) + '\n').toStdString());
        return tuning.failure == Tuning::Failure::Incomplete ? exitCodeFor(false) : exitNegative;
    }
    const Proposal& best = tuning.proposals.front();
    writeMapFile(output, {std::make_shared<const Level>(best.level)}, dunzouFormat());
    text += Text::tr("%1, after %2")
                .arg(inWords(best.route.score, map.rules.unit), changeCount(best.changes.size())) +
            '\n';
    for (const Change& change : best.changes)
        text += "  " + describe(change, map) + '\n';
    print(text.toStdString());
    return exitDone;
}

} // namespace

const Command tuneCommand{
    .name = "tune",
    .operands = "[FILE] -o OUT",
    .summary =
        [] {
            return Text::tr("Change a level's towers and monsters until its best route meets your targets.");
        },
    .examples =
        "  dunzou-cli tune cave.dunzou --target-damage 6..9 -o harder.dunzou\n"
        "  dunzou-cli tune campaign.dunzou --case 3 --target-seconds 55..65 --seed 2 -o third.dunzou\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
