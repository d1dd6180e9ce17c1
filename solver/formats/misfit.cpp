#include "solver/formats/misfit.h"

#include "solver/formats/text.h"

#include <QStringList>

#include <algorithm>

namespace dunzou::misfit {
namespace {

void block(Misfits& misfits, const QString& message, std::vector<Position> cells = {}) {
    misfits.push_back({Misfit::Severity::Blocking, message, std::move(cells)});
}

void requireEnds(const Map& map, Misfits& misfits) {
    if (!map.start)
        block(misfits, Text::tr("there is no start"));
    if (!map.goal)
        block(misfits, Text::tr("there is no goal"));
}

} // namespace

void forbidCells(const Map& map, Cell first, Cell last, const QString& message, Misfits& misfits) {
    const auto isForbidden = [=](Cell cell) { return cell >= first && cell <= last; };
    const std::int64_t count = std::ranges::count_if(map.cells.values(), isForbidden);
    if (count == 0)
        return;
    std::vector<Position> cells;
    for (const Position at : map.cells.positions()) {
        if (isForbidden(map.cells[at]))
            cells.push_back(at);
        if (std::ssize(cells) == count || cells.size() == Misfit::mostCellsListed)
            break;
    }
    constexpr std::int64_t mostNamed = 5;
    QStringList places;
    for (const Position at : std::span(cells).first(std::min(count, mostNamed)))
        places << Text::of(at);
    const QString named = places.join(", ");
    block(
        misfits,
        message.arg(count > mostNamed ? Text::tr("%1 and %2 more").arg(named).arg(count - mostNamed) : named),
        std::move(cells));
}

void forbidCustomTowers(const Map& map, Misfits& misfits) {
    forbidCells(map, Cell{'F'}, Cell{'H'}, Text::tr("the format has no towers F to H, but they stand at %1"),
                misfits);
}

void requireDefaults(const Map& map, Misfits& misfits) {
    const Rules& rules = map.rules;
    if (rules.damage != DamageRule::OncePerKind)
        block(misfits, Text::tr("the format cannot hold the damage rule every-second"));
    if (rules.objective != Objective::Safest)
        block(misfits, Text::tr("the format cannot hold the objective fastest"));
    if (rules.maxDamage)
        block(misfits,
              Text::tr("the format cannot hold the damage cap (max_damage) of %1").arg(*rules.maxDamage));
    for (Kind kind = 0; kind < kindCount; ++kind) {
        if (rules.towers[kind] != defaultTowers()[kind]) {
            block(misfits, Text::tr("the format cannot hold the custom tower kind %1")
                               .arg(QLatin1Char(symbolOf(tower(kind)))));
        }
    }
    if (!map.name.empty())
        misfits.push_back(
            {Misfit::Severity::Unwritten, Text::tr("the format does not keep the map's name"), {}});
}

void requireEndsOnFloor(const Map& map, Misfits& misfits) {
    requireEnds(map, misfits);
    if (map.start && map.cells[*map.start] != Cell::Floor)
        block(misfits, Text::tr("the start at %1 must stand on floor").arg(Text::of(*map.start)),
              {*map.start});
    if (map.goal && map.cells[*map.goal] != Cell::Floor)
        block(misfits, Text::tr("the goal at %1 must stand on floor").arg(Text::of(*map.goal)), {*map.goal});
    if (map.start && map.start == map.goal)
        block(misfits, Text::tr("start and goal share the cell %1").arg(Text::of(*map.start)), {*map.start});
}

void requireEndsInCorners(const Map& map, Misfits& misfits) {
    requireEnds(map, misfits);
    if (map.start && *map.start != Position{0, 0})
        block(misfits, Text::tr("the start is at %1, but must be at (0,0)").arg(Text::of(*map.start)),
              {*map.start});
    if (const Position corner = map.size().lastCell(); map.goal && *map.goal != corner) {
        block(misfits,
              Text::tr("the goal is at %1, but must be at %2").arg(Text::of(*map.goal), Text::of(corner)),
              {*map.goal});
    }
}

void requireSingleCase(int caseNumber, Misfits& misfits) {
    if (caseNumber == 2)
        block(misfits, Text::tr("the format holds only one map"));
}

void limitSides(const Map& map, int shortest, int longest, Misfits& misfits) {
    const Size size = map.size();
    if (std::min(size.rows, size.columns) < shortest || std::max(size.rows, size.columns) > longest) {
        misfits.push_back({Misfit::Severity::PastLimits,
                           Text::tr("%1 is outside the judge's limit of %2 to %3 a side")
                               .arg(Text::of(size))
                               .arg(shortest)
                               .arg(longest),
                           {}});
    }
}

} // namespace dunzou::misfit
