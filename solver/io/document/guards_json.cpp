#include "solver/io/document/guards_json.h"

#include "solver/io/formats/moves_json.h"
#include "solver/text/text.h"

namespace dunzou {

namespace {

Path readBeat(Json json, Size size) {
    const auto requireNextTo = [=](Position from, Position to, Json blamed, const QString& message) {
        if (distance(from, to) > 1 || !size.containsBeside(from, to))
            blamed.fail(message.arg(Text::of(from, size), Text::of(to, size)));
    };
    Path path;
    for (const Json cell : json.elements()) {
        if (path.size() == maxGuardPath)
            cell.fail(Text::tr("a guard's path has at most %1 cells").arg(maxGuardPath));
        const Position at = readPosition(cell, size);
        if (!path.empty())
            requireNextTo(
                path.back(), at, cell,
                Text::tr("a guard cannot step from %1 to %2; its path lists the cell of every second"));
        path.push_back(at);
    }
    if (path.empty())
        json.fail(Text::tr("a guard's path needs at least one cell"));
    requireNextTo(
        path.back(), path.front(), json,
        Text::tr(
            "the path repeats, but a guard cannot step from its last cell %1 to its first %2; list the way back too"));
    return path;
}

} // namespace

std::vector<Guard> readGuards(Json json, const Level& map) {
    std::vector<Guard> guards;
    for (const Json guard : json.elements()) {
        if (guards.size() == maxGuards)
            guard.fail(Text::tr("a map has at most %1 guards").arg(maxGuards));
        for (const Json member : guard.members()) {
            if (member.key() != "piece" && member.key() != "path")
                member.failAtKey(Text::tr("'%1' is no key of a guard").arg(Text::name(member.key())));
        }
        if (guard["piece"].isNull() || guard["path"].isNull())
            guard.fail(Text::tr("a guard needs the keys 'piece' and 'path'"));
        const std::string_view piece = guard["piece"].string();
        if (piece.size() != 1 || !map.legend[piece.front()].tower)
            guard["piece"].fail(Text::tr("a guard is a tower, and '%1' is none").arg(Text::name(piece)));
        guards.push_back({piece.front(), readBeat(guard["path"], map.size())});
    }
    return guards;
}

void writeGuards(const std::vector<Guard>& guards, Size map, JsonWriter& json) {
    using Spacing = JsonWriter::Spacing;
    if (guards.empty())
        return;
    json.key("guards").array(Spacing::Lines, [&] {
        for (const Guard& guard : guards) {
            json.object(Spacing::Inline, [&] {
                json.member("piece", std::string(1, guard.piece));
                json.key("path").array(Spacing::Tight, [&] {
                    for (const Position at : guard.path)
                        writePosition(at, map, Spacing::Tight, json);
                });
            });
        }
    });
}

} // namespace dunzou
