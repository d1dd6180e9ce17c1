#include "app/cli/levels.h"

#include "app/cli/command.h"
#include "app/cli/ordered_output.h"
#include "solver/io/foreign/level_source.h"
#include "solver/io/formats/moves_json.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"

namespace dunzou::cli {

namespace {

void requireEnds(const Cases& cases, const QString& path, int first) {
    for (std::size_t i = 0; i < cases.size(); ++i) {
        // Where pieces are the ends, a map with none of them simply has no route.
        const Level& map = *cases[i];
        const bool hasStart = map.start || !symbolsWhere(map.legend.pieces(), &Piece::start).empty();
        if (hasStart &&
            (map.goal || map.borderIsGoal || !symbolsWhere(map.legend.pieces(), &Piece::goal).empty() ||
             holds(map, &Piece::collect)))
            continue;
        const QString message = hasStart ? Text::tr("case %1 has no goal; give one with --goal R,C")
                                         : Text::tr("case %1 has no start; give one with --start R,C");
        throw Failure{displayName(path) + ": " + message.arg(first + i + 1)};
    }
}

/// Before anything is printed. It makes a game only of a case that has something to go wrong.
void requireNoFaults(const Cases& cases, const QString& path, int first) {
    constexpr FeatureSet harmless{Feature::ShortSteps,  Feature::FreeOrLongSteps, Feature::Doors,
                                  Feature::Gauge,       Feature::Refills,         Feature::Fire,
                                  Feature::Portals,     Feature::OneWayCells,     Feature::Slides,
                                  Feature::Lifts,       Feature::LostKeys,        Feature::Arcs,
                                  Feature::DeadlyTowers};
    for (int index = 0; index < std::ssize(cases); ++index) {
        const Level& map = *cases[index];
        const auto isHarmless = [&](Symbol symbol) {
            return harmless.includes(map.legend.featuresOf(symbol));
        };
        if (map.guards.empty() && map.rules.damage != DamageRule::OncePerTower &&
            std::ranges::all_of(map.legend.symbols(), isHarmless))
            continue;
        if (const Game game(map); game.fault())
            throw Failure{displayName(path) + ": " +
                          describe(Misfit{.message = describeFault(game), .caseIndex = first + index})};
    }
}

} // namespace

void requirePlayable(const Cases& cases, const QString& path, int first) {
    requireEnds(cases, path, first);
    requireNoFaults(cases, path, first);
}

QString titleOfCase(const Level& map, int number) {
    return Text::tr("Case %1").arg(number) + (map.name.empty() ? "" : " (" + Text::name(map.name) + ')');
}

QString inWords(Score score, Unit unit) {
    return Text::tr("damage %1, %2 %3").arg(score.damage).arg(Text::nameOf(unit)).arg(score.seconds);
}

void writePath(const Level& map, const Route& route, JsonWriter& json) {
    constexpr auto tight = JsonWriter::Spacing::Tight;
    json.key("path").array(tight, [&] {
        for (std::size_t step = 0; step < route.path.size(); ++step) {
            if (step == 0 || route.actions[step - 1].type != Action::Type::Turn)
                writePosition(route.path[step], map.size(), tight, json);
        }
    });
}

void printCasesAsJson(const Cases& cases,
                      const std::function<void(int index, JsonWriter& json)>& writeMembers) {
    printInOrder(cases, [&](const Level& map, int index, TextSink& out, const std::stop_token&) {
        // Cases are written on several threads, so each is a JSON text of its own within a fixed frame.
        JsonWriter json(out << (index == 0 ? "{\"cases\": [\n  " : ",\n  "));
        json.object(JsonWriter::Spacing::Inline, [&] {
            writeMembers(index, json);
            if (isProvisional(map))
                json.member("provisional", true);
        });
    });
    print("\n]}\n");
}

} // namespace dunzou::cli
