#include "ui/canvas/cell_facts.h"

#include "solver/io/foreign/import.h"
#include "solver/rules/mechanics/fire.h"
#include "solver/rules/mechanics/towers.h"
#include "solver/text/text.h"

namespace dunzou::ui {
namespace {

QString withFacing(const QString& end, std::optional<char> facing, const Level& map) {
    return facing && map.rules.turns ? end + ", " + Text::tr("facing %1").arg(Text::arrow(*facing)) : end;
}

QString towersOver(const Level& map, Position at) {
    constexpr std::size_t mostNamed = 4;
    const std::vector<Position> towers = towersReaching(map, at);
    QStringList named;
    for (const Position place : std::span(towers).first(std::min(towers.size(), mostNamed)))
        named << Text::pieceName(map.legend, map.cells[place]) + ' ' + Text::of(place, map.size());
    return towers.size() <= mostNamed
               ? named.join(", ")
               : Text::tr("%1 and %2 more").arg(named.join(", "), QString::number(towers.size() - mostNamed));
}

/// Empty if the route does not pass the cell.
QString secondsOn(const DrawnRoute& route, Position at) {
    constexpr std::size_t mostNamed = 3;
    QStringList times;
    for (const Range visit : route.visitsOf(at, mostNamed + 1))
        times << (std::cmp_less(times.size(), mostNamed)
                      ? Text::time(visit.least, route.timeline().map().rules.unit)
                      : "…");
    return times.isEmpty() ? QString() : Text::tr("on the route at %1").arg(times.join(", "));
}

} // namespace

QStringList factsAbout(const Picture& picture, Position at) {
    const Level& map = *picture.map;
    const Piece& piece = map.pieceAt(at);
    QStringList facts{Text::of(at, map.size()), Text::pieceName(map.legend, map.cells[at])};
    // A piece with no name of its own is already named after what it does.
    if (piece.tower || piece.gate || piece.once || !piece.open.empty() || !piece.name.empty())
        facts.last() += ": " + Text::traits(piece);
    if (at == map.start)
        facts << withFacing(Text::tr("Start"), map.facing, map);
    if (at == map.goal)
        facts << withFacing(Text::tr("Goal"), map.goalFacing, map);
    if (picture.route && !picture.routeIsStale)
        facts << secondsOn(*picture.route, at);
    if (const auto burns = picture.terrain ? secondOfFire(*picture.terrain, at) : std::nullopt)
        facts << Text::tr("burns from %1 s").arg(*burns);
    if (picture.heat && !picture.heatIsStale)
        facts << picture.heat->describe(at, picture.moment);
    if (const QString towers = towersOver(map, at); !towers.isEmpty())
        facts << Text::tr("in range of %1").arg(towers);
    for (int number = 0; const Guard& guard : map.guards) {
        ++number;
        if (std::ranges::count(guard.path, at) > 0)
            facts << Text::tr("on the beat of %1, which takes %2")
                         .arg(Text::guardName(map, number),
                              Text::time(std::ssize(guard.path), Unit::Seconds));
    }
    facts.removeAll(QString());
    return facts;
}

QString tokensAt(const Import& import, Position at) {
    QStringList names;
    for (const Token::Index token : import.tokensAt(at))
        names << nameOf(token, *import.source);
    return Text::tr("in the file: %1").arg(names.join(", "));
}

} // namespace dunzou::ui
