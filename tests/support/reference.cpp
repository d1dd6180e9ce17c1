#include "tests/support/reference.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace reference {
namespace {

struct Walk {
    std::int64_t damage = 0;
    std::int64_t seconds = 0;
    Position at;
    int paid = 0;
    bool passedVia = false;

    friend auto operator<=>(const Walk&, const Walk&) = default;
};

char symbol(const Map& map, Position at) {
    return static_cast<char>(map.cells[at]);
}

bool isLetter(char symbol) {
    return symbol >= 'A' && symbol <= 'H';
}

bool walkable(const Map& map, Position at) {
    if (!map.cells.contains(at) || symbol(map, at) == '#')
        return false;
    return !isLetter(symbol(map, at)) || !map.rules.towers[symbol(map, at) - 'A']->blocks;
}

std::vector<Position> neighbours(Position at) {
    return {
        {at.row - 1, at.column}, {at.row + 1, at.column}, {at.row, at.column - 1}, {at.row, at.column + 1}};
}

/// The kind of each tower that covers the cell.
std::vector<int> coveringKinds(const Map& map, Position at) {
    std::vector<int> kinds;
    for (const Position other : map.cells.positions()) {
        const int kind = symbol(map, other) - 'A';
        if (isLetter(symbol(map, other)) &&
            std::abs(other.row - at.row) + std::abs(other.column - at.column) <=
                map.rules.towers[kind]->range)
            kinds.push_back(kind);
    }
    return kinds;
}

void endSecond(const Map& map, const std::vector<int>& kinds, Walk& walk) {
    ++walk.seconds;
    for (const int kind : kinds) {
        if ((walk.paid >> kind & 1) == 0)
            walk.damage += map.rules.towers[kind]->damage;
        if (map.rules.damage == dunzou::DamageRule::OncePerKind)
            walk.paid |= 1 << kind;
    }
}

Walk enter(const Map& map, Walk walk, Position to, const std::vector<int>& kinds) {
    walk.at = to;
    endSecond(map, kinds, walk);
    for (char hitPoints = symbol(map, to); hitPoints >= '1' && hitPoints <= '9'; --hitPoints)
        endSecond(map, kinds, walk);
    return walk;
}

Grid<std::vector<Score>> search(const Map& map, std::optional<Position> end, std::optional<Position> via) {
    Grid<std::vector<Score>> fronts(map.size());
    if (!walkable(map, *map.start))
        return fronts;
    Grid<std::vector<int>> kinds(map.size());
    for (const Position at : map.cells.positions())
        kinds[at] = coveringKinds(map, at);

    std::map<std::tuple<Position, int, bool>, std::int64_t> fewestSeconds;
    std::set<Walk> queue{{0, 0, *map.start, 0, !via || via == map.start}};
    while (!queue.empty()) {
        const Walk walk = queue.extract(queue.begin()).value();
        const auto [known, isNew] =
            fewestSeconds.try_emplace({walk.at, walk.paid, walk.passedVia}, walk.seconds);
        if (!isNew && known->second <= walk.seconds)
            continue;
        known->second = walk.seconds;
        if (auto& scores = fronts[walk.at];
            walk.passedVia && (scores.empty() || walk.seconds < scores.back().seconds))
            scores.push_back({walk.damage, walk.seconds});
        if (walk.at == end)
            continue;
        for (const Position to : neighbours(walk.at)) {
            if (!walkable(map, to))
                continue;
            Walk longer = enter(map, walk, to, kinds[to]);
            longer.passedVia = longer.passedVia || to == via;
            queue.insert(longer);
        }
    }
    return fronts;
}

} // namespace

std::int64_t threat(const Map& map, Position at, int paid) {
    Walk walk;
    walk.paid = map.rules.damage == dunzou::DamageRule::OncePerKind ? paid : 0;
    endSecond(map, coveringKinds(map, at), walk);
    return walk.damage;
}

std::optional<Score> replay(const Map& map, const dunzou::Path& path) {
    if (path.empty() || path.front() != map.start || path.back() != map.goal || !walkable(map, path.front()))
        return std::nullopt;
    Walk walk;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (!walkable(map, path[i]) || std::ranges::count(neighbours(path[i - 1]), path[i]) == 0)
            return std::nullopt;
        walk = enter(map, walk, path[i], coveringKinds(map, path[i]));
    }
    return Score{walk.damage, walk.seconds};
}

Grid<std::vector<Score>> frontsOfCells(const Map& map) {
    return search(map, {}, {});
}

std::vector<Score> front(const Map& map, std::optional<Position> via) {
    return search(map, map.goal, via)[*map.goal];
}

std::optional<Score> choose(const Map& map, const std::vector<Score>& scores) {
    std::optional<Score> chosen;
    for (const Score score : scores) {
        const bool allowed = !map.rules.maxDamage || score.damage <= *map.rules.maxDamage;
        if (allowed && (!chosen || map.rules.objective == dunzou::Objective::Fastest))
            chosen = score;
    }
    return chosen;
}

int fewestCellsToClear(const Map& map) {
    const auto cost = [&](Position at) { return walkable(map, at) ? 0 : 1; };
    Grid<int> fewest(map.size(), static_cast<int>(map.size().area()));
    fewest[*map.start] = cost(*map.start);
    for (std::size_t round = 0; round < map.size().area(); ++round) {
        for (const Position at : map.cells.positions()) {
            for (const Position from : neighbours(at)) {
                if (map.cells.contains(from))
                    fewest[at] = std::min(fewest[at], fewest[from] + cost(at));
            }
        }
    }
    return fewest[*map.goal];
}

} // namespace reference
