// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/problems/output_format.h"

#include "solver/analysis/walker.h"

namespace dunzou {
namespace {

/// A number as a program prints it, with no plus sign or leading zero.
std::optional<std::int64_t> takeNumber(std::string_view& text, bool isCoordinate) {
    const std::int64_t most =
        isCoordinate ? std::numeric_limits<int>::max() : std::numeric_limits<std::int64_t>::max();
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    std::size_t end = first;
    std::int64_t value = 0;
    for (; end < text.size() && text[end] >= '0' && text[end] <= '9'; ++end) {
        if (value > (most - (text[end] - '0')) / 10)
            return std::nullopt;
        value = 10 * value + (text[end] - '0');
    }
    if (end == first || (text[first] == '0' && end > 1))
        return std::nullopt;
    text.remove_prefix(end);
    return first == 0 ? value : -value;
}

/// Being thrown by a portal is no move.
std::string lettersOf(const Terrain& terrain, const Path& path) {
    std::string letters;
    for (std::size_t i = 1; i < path.size(); i += terrain.twinOf(path[i]) ? 2 : 1) {
        std::size_t move = 0;
        while (path[i - 1] + moves[move] != path[i])
            ++move;
        letters += moveLetters[move];
    }
    return letters;
}

void writeTimeline(const OutputFormat& output, const Terrain& terrain, const Path& path, TextSink& out) {
    Walker walker(terrain, terrain.heroOn(path.front()));
    SlotValues values;
    for (std::size_t i = 1; i < path.size(); ++i) {
        walker.stepTo(path[i], [&](const WalkEvent& event) {
            if (!event.isStep() && event.type != WalkEvent::Type::Fight)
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
            out << std::string_view(part.text).substr(0, 1);
        else if (part.slot == Slot::Literal)
            out << part.text;
        else if (part.slot == Slot::Moves)
            out << *values.moves;
        else
            out << *values[part.slot];
    }
    out << "\n";
}

std::optional<SlotValues> LineTemplate::match(std::string_view line) const {
    SlotValues values;
    for (const Part& part : parts_) {
        if (part.slot == Slot::Literal) {
            // The line has lost the spaces at its end.
            const std::string_view found = line.substr(0, part.text.size());
            if (!std::string_view(part.text).starts_with(found) ||
                part.text.find_first_not_of(" \t", found.size()) != part.text.npos)
                return std::nullopt;
            line.remove_prefix(found.size());
        } else if (part.slot == Slot::Moves) {
            values.moves = line.substr(0, line.find_first_not_of("LRUD"));
            line.remove_prefix(values.moves->size());
        } else {
            const auto number =
                part.slot == Slot::Timeline ? std::nullopt : takeNumber(line, part.slot >= Slot::FromRow);
            if (!number || values[part.slot].value_or(*number) != number)
                return std::nullopt;
            values[part.slot] = number;
        }
    }
    return line.empty() ? std::optional<SlotValues>(values) : std::nullopt;
}

QString LineTemplate::shown(const SlotValues& values) const {
    QString text;
    for (const Part& part : parts_) {
        if (part.slot == Slot::Literal)
            text += QString::fromStdString(part.text);
        else if (part.slot >= Slot::Moves)
            text += "LRUD…";
        else
            text += values[part.slot] ? QString::number(*values[part.slot]) : "N";
    }
    return text;
}

bool OutputFormat::states(Slot slot) const {
    for (const LineTemplate& line : found) {
        if (line.has(slot))
            return true;
    }
    return false;
}

void writeRoute(const OutputFormat& output, const Terrain* terrain, const Route* route, int caseNumber,
                TextSink& out) {
    if (route == nullptr && !output.none) {
        out << "-1\n";
        return;
    }
    const std::string letters =
        route != nullptr && output.states(Slot::Moves) ? lettersOf(*terrain, route->path) : std::string();
    const Score score = route != nullptr ? route->score : Score();
    SlotValues values;
    values.moves = std::string_view(letters);
    values[Slot::Case] = caseNumber;
    values[Slot::Cost] = score.seconds;
    values[Slot::Damage] = score.damage;
    for (const LineTemplate& line : route != nullptr ? output.found : *output.none) {
        if (route != nullptr && line.isOnly(Slot::Timeline))
            writeTimeline(output, *terrain, route->path, out);
        else
            line.write(values, out);
    }
}

} // namespace dunzou
