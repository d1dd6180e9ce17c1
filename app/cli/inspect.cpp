#include "app/cli/command.h"
#include "app/cli/levels.h"
#include "app/cli/ordered_output.h"
#include "solver/analysis/checks/play_graph.h"
#include "solver/io/formats/moves_json.h"
#include "solver/text/check_text.h"
#include "solver/text/text.h"

#include <atomic>

namespace dunzou::cli {

namespace {

using Spacing = JsonWriter::Spacing;

void addOptions(QCommandLineParser& parser) {
    addMapOptions(parser);
    parser.addOption({"json", Text::tr("Print JSON, with the routes.")});
}

void writeUses(const Level& map, const Inspection& inspection, bool ofGuards, JsonWriter& json) {
    constexpr std::array words{"required", "optional", "unreachable"};
    json.key(ofGuards ? "guards" : "pieces").array(Spacing::Inline, [&] {
        for (const PieceUse& piece : inspection.pieces) {
            if ((piece.guard > 0) != ofGuards)
                continue;
            json.object(Spacing::Inline, [&] {
                if (ofGuards)
                    json.member("guard", piece.guard);
                else
                    writePosition(piece.at, map.size(), Spacing::Tight, json.key("at"));
                json.member("use", words[static_cast<std::size_t>(piece.use)]);
            });
        }
    });
}

void writeInspection(const Level& map, const Inspection& inspection, JsonWriter& json) {
    json.member("winnable", inspection.winnable || inspection.complete ? std::optional(inspection.winnable)
                                                                       : std::nullopt);
    json.member("complete", inspection.complete);
    json.key("soft_locks").array(Spacing::Inline, [&] {
        for (const SoftLock& lock : inspection.softLocks) {
            json.object(Spacing::Inline, [&] {
                writePosition(lock.at, map.size(), Spacing::Tight, json.key("at"));
                writePath(map, lock.route(), json);
            });
        }
    });
    writeUses(map, inspection, false, json);
    if (!map.guards.empty())
        writeUses(map, inspection, true, json);
}

constexpr std::size_t mostListed = 20;

QString softLockLines(const Level& map, const std::vector<SoftLock>& locks) {
    const Level playable = withoutPressure(map);
    const Game game(playable);
    QString text;
    for (const SoftLock& lock : std::span(locks).first(std::min(locks.size(), mostListed)))
        text += "  " +
                Text::tr("soft-lock at %1 after %2: %3")
                    .arg(Text::of(lock.at, map.size()), Text::time(lock.seconds, map.rules.unit),
                         describeLoss(game, lock.route())) +
                '\n';
    return locks.size() <= mostListed
               ? text
               : text + "  " + Text::tr("and %1 more, which --json lists").arg(locks.size() - mostListed) +
                     '\n';
}

QString useLine(const Level& map, const std::vector<PieceUse>& pieces, Use use) {
    const auto count = static_cast<std::size_t>(std::ranges::count(pieces, use, &PieceUse::use));
    QStringList names;
    for (const PieceUse& piece : pieces) {
        if (piece.use == use && names.size() < qsizetype{mostListed})
            names << nameOf(piece, map) + ' ' + Text::of(piece.at, map.size());
    }
    if (count > mostListed)
        names << Text::tr("and %1 more, which --json lists").arg(count - mostListed);
    return count == 0 ? QString() : "  " + nameOf(use) + ": " + names.join("; ") + '\n';
}

QString summary(const Level& map, int number, const Inspection& inspection) {
    QStringList findings;
    if (inspection.winnable || inspection.complete)
        findings << (inspection.winnable ? Text::tr("can be won") : Text::tr("cannot be won"));
    if (!inspection.softLocks.empty())
        findings << softLockCount(inspection.softLocks.size());
    else if (inspection.winnable && inspection.complete)
        findings << Text::tr("no soft-lock");
    if (!inspection.complete)
        findings << Text::incomplete();
    QString text = titleOfCase(map, number) + ": " + findings.join(", ") + '\n' +
                   softLockLines(map, inspection.softLocks);
    for (const Use use : {Use::Required, Use::Optional, Use::Unreachable})
        text += useLine(map, inspection.pieces, use);
    return text;
}

int run(const QCommandLineParser& parser) {
    MapFile file = readInput(parser);
    placeEnds(parser, file.cases);
    const Cases& cases = file.cases;
    requirePlayable(cases, inputPath(parser));

    std::atomic<bool> isComplete = true;
    std::atomic<bool> isSound = true;
    const auto inspectCase = [&](int index) {
        Inspection inspection = inspect(*cases[index]);
        if (!inspection.complete)
            isComplete = false;
        if (!inspection.winnable || !inspection.softLocks.empty())
            isSound = false;
        return inspection;
    };
    if (parser.isSet("json"))
        printCasesAsJson(cases, [&](int index, JsonWriter& json) {
            writeInspection(*cases[index], inspectCase(index), json);
        });
    else
        printInOrder(cases, [&](const Level& map, int index, TextSink& out, const std::stop_token&) {
            out << summary(map, index + 1, inspectCase(index)).toStdString();
        });
    return isComplete && !isSound ? exitNegative : exitCodeFor(isComplete);
}

} // namespace

const Command inspectCommand{
    .name = "inspect",
    .operands = "[FILE]",
    .summary = [] { return Text::tr("List each level's soft-locks, and which of its pieces are required."); },
    .examples = "  dunzou-cli inspect campaign.dunzou\n"
                "  dunzou-cli inspect dungeon.tmx --json\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
