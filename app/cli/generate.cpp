#include "solver/judge/generate.h"

#include "app/cli/command.h"
#include "app/cli/drawing.h"
#include "solver/judge/aiming.h"
#include "solver/judge/pack.h"
#include "solver/package/package.h"
#include "solver/problems/map_files.h"
#include "solver/text/language.h"
#include "solver/text/text.h"

namespace dunzou::cli {
namespace {

QString styleIds() {
    QStringList ids;
    for (const StyleInfo& style : allStyles())
        ids << style.id;
    return ids.join('|');
}

QString judgeIds() {
    QStringList ids;
    for (const JudgeSystem& judge : allJudgeSystems())
        ids << judge.id;
    return ids.join('|');
}

void addOptions(QCommandLineParser& parser) {
    addJudgeOptions(parser);
    parser.addOptions(
        {{"cases", Text::tr("How many cases; 1 if left out."), "K"},
         {"size", Text::tr("Rows and columns; if left out, they vary within the judge's limits."), "RxC[xF]"},
         {"style", styleIds().replace("|", ", ") + '.', "NAME", "scatter"},
         {"pack", Text::tr("Write a test set that every catalogued mistake fails."), "DIR|OUT.zip"},
         {"for",
          Text::tr("Make the pack a zip that this judge imports: %1.").arg(judgeIds().replace("|", ", ")),
          "JUDGE"},
         {"language", Text::tr("Of the package's statement: en, zh_CN or zh_TW; yours if left out."), "NAME"},
         {"sample", Text::tr("Your own input, as a sample of the package; repeated."), "FILE"},
         {"secret", Text::tr("Your own input, as a secret test of the package; repeated."), "FILE"}});
    addTargetOptions(parser);
}

Cases casesIn(const QStringList& paths, const Problem& problem) {
    Cases cases;
    for (const QString& path : paths) {
        const ReadResult result = readMapFile(path, {.format = &problem});
        if (result.error)
            throw Failure{result.error->located(displayName(path))};
        cases.insert(cases.end(), result.file.cases.begin(), result.file.cases.end());
    }
    return cases;
}

int writeJudgesPackage(const QCommandLineParser& parser, const Problem& problem) {
    const auto judge = std::ranges::find(allJudgeSystems(), parser.value("for"), &JudgeSystem::id);
    if (judge == allJudgeSystems().end())
        failOption(parser, "for", judgeIds());
    if (!parser.isSet("pack"))
        failOption(parser, "pack", "OUT.zip");
    if (parser.isSet("language") &&
        !QStringList{"en", "zh", "zh_CN", "zh_TW"}.contains(parser.value("language")))
        failOption(parser, "language", "en|zh_CN|zh_TW");
    const Destination zip(parser.value("pack"),
                          parser.values("sample") + parser.values("secret") + problemFiles());
    zip.requireReplaceable();
    const Package package = buildPackage(
        {&problem, &*judge, seedOption(parser),
         parser.isSet("language") ? translationFor({parser.value("language")}) : installedTranslation(),
         casesIn(parser.values("sample"), problem), casesIn(parser.values("secret"), problem), drawSample});
    writePackage(package, zip);
    print((package.catches + '\n' + describeSteps(package, *judge)).toStdString());
    return exitDone;
}

int writeTestSet(const QCommandLineParser& parser, const Problem& problem, Random& random) {
    print(writePack(buildPack(problem, random), problem, parser.value("pack")).toStdString());
    return exitDone;
}

int run(const QCommandLineParser& parser) {
    std::ignore = operands(parser, 0, 0);
    const bool isCustom =
        formatOption(parser) == dunzouFormat() && !parser.isSet("pack") && !parser.isSet("for");
    Recipe recipe{.problem = isCustom ? nullptr : &problemOption(parser), .targets = targetOptions(parser)};
    const Format format = isCustom ? dunzouFormat() : recipe.problem;
    Random random(seedOption(parser));
    if (parser.isSet("pack") &&
        (parser.isSet("cases") || parser.isSet("size") || parser.isSet("style") || !recipe.targets.isEmpty()))
        failUsage(Text::tr("--pack chooses its own cases, sizes and styles"));
    if (parser.isSet("for") || parser.isSet("language") || parser.isSet("sample") || parser.isSet("secret"))
        return writeJudgesPackage(parser, problemOption(parser));
    if (parser.isSet("pack"))
        return writeTestSet(parser, *recipe.problem, random);

    const auto style = std::ranges::find(allStyles(), parser.value("style"), &StyleInfo::id);
    if (style == allStyles().end())
        failOption(parser, "style", styleIds());
    recipe.style = style->style;
    recipe.cases = static_cast<int>(integerOption(parser, "cases", 1, maxCases)
                                        .value_or(isCustom ? 1 : casesPerFile(*recipe.problem, 1)));
    if (const auto size = numbersOption(parser, "size", 'x', Text::tr("rows and columns, such as 20x30"))) {
        const bool isValid = size->rows >= 1 && size->rows <= maxMapSide;
        recipe.size = Size{size->rows, size->columns}.stacked(isValid ? size->floors.value_or(1) : 1);
    }
    if (const auto reason = whyImpossible(recipe))
        failUsage(*reason);

    const Cases cases = generate(recipe, random);
    if (const Misfits misfits = findMisfits(cases, format); !misfits.empty())
        printError("dunzou-cli: " + Text::tr("note: %1").arg(describe(misfits.front())));
    print(writeMaps(cases, format));
    return exitDone;
}

} // namespace

const Command generateCommand{
    .name = "generate",
    .operands = "--format FORMAT --seed N",
    .summary =
        [] { return Text::tr("Make judge input, a whole test set, or a package for an online judge."); },
    .examples =
        "  dunzou-cli generate --format hdu3442 --seed 1 --style maze --size 21x31 --cases 5\n"
        "  dunzou-cli generate --format dunzou --style caves --target-damage 7..9 --target-seconds 55..65\n"
        "  dunzou-cli generate --format hdu1026 --seed 1 --pack tests\n"
        "  dunzou-cli generate --format hdu1026 --seed 1 --pack princess.zip --for hydro\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
