// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/problems/output_format.h"

#include "solver/rules/hero.h"

namespace dunzou {
namespace {

/// Neither a throw nor a slide is a move.
std::string lettersOf(const Route& route) {
    std::string letters;
    for (std::size_t i = 1; i < route.path.size(); ++i) {
        if (route.stepOnto(i).action.type == Action::Type::Move)
            letters += directionLetters[directionBetween(route.path[i - 1], route.path[i])];
    }
    return letters;
}

void writeTimeline(const OutputFormat& output, const Game& game, const Route& route, TextSink& out) {
    Hero hero(game, game.stateOn(route.path.front()));
    SlotValues values;
    for (std::size_t i = 1; i < route.path.size(); ++i) {
        hero.take(route.stepOnto(i), [&](const Event& event) {
            if (!event.isStep() && event.type != Event::Type::Fight)
                return;
            values[Slot::Second] = event.second;
            values[Slot::FromRow] = event.source.row;
            values[Slot::FromColumn] = event.source.column;
            values[Slot::Row] = event.at.row;
            values[Slot::Column] = event.at.column;
            (event.isStep() ? output.move : output.fight).write(values, out);
        });
    }
}

} // namespace

bool LineTemplate::has(Slot slot) const {
    for (const Part& part : parts_) {
        if (part.slot == slot)
            return true;
    }
    return false;
}

void LineTemplate::write(const SlotValues& values, TextSink& out) const {
    for (const Part& part : parts_) {
        // Most literals are a comma or a bracket, and a length known here saves a call for each.
        if (part.slot == Slot::Literal && part.text.size() == 1)
            out << StringView(part.text).substr(0, 1);
        else if (part.slot == Slot::Literal)
            out << part.text;
        else if (part.slot == Slot::Moves)
            out << *values.moves;
        else
            out << *values[part.slot];
    }
    out << "\n";
}

bool OutputFormat::states(Slot slot) const {
    for (const LineTemplate& line : found) {
        if (line.has(slot))
            return true;
    }
    return false;
}

void writeRoute(const OutputFormat& output, const Game& game, const Route* route, int caseNumber,
                TextSink& out) {
    if (route == nullptr && !output.none) {
        out << "-1\n";
        return;
    }
    const std::string letters =
        route != nullptr && output.states(Slot::Moves) ? lettersOf(*route) : std::string();
    const Score score = route != nullptr ? route->score : Score();
    SlotValues values;
    values.moves = StringView(letters);
    values[Slot::Case] = caseNumber;
    values[Slot::Cost] = score.seconds;
    values[Slot::Damage] = score.damage;
    for (const LineTemplate& line : route != nullptr ? output.found : *output.none) {
        if (route != nullptr && line.isOnly(Slot::Timeline))
            writeTimeline(output, game, *route, out);
        else
            line.write(values, out);
    }
}

} // namespace dunzou
