// A contestant's program for both problems, sharing nothing with Dunzou: `student PROBLEM [QUIRK]`.
// With no quirk it is right; "other-ties" is right too, and every other quirk is a bug.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <thread>
#include <tuple>
#include <vector>

namespace {

using Rows = std::vector<std::string>;
using Cell = std::pair<int, int>;

std::string quirk;
std::array<Cell, 4> steps{{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}};

char at(const Rows& rows, Cell cell) {
    const auto [r, c] = cell;
    return r >= 0 && r < std::ssize(rows) && c >= 0 && c < std::ssize(rows[0]) ? rows[r][c] : '\0';
}

Cell find(const Rows& rows, char symbol) {
    for (int r = 0; r < std::ssize(rows); ++r) {
        if (const auto c = rows[r].find(symbol); c != std::string::npos)
            return {r, static_cast<int>(c)};
    }
    return {-1, -1};
}

bool seesPastWalls(const Rows& rows, Cell from, Cell to, int left) {
    if (left < 0 || at(rows, from) == '#' || at(rows, from) == '\0')
        return false;
    return from == to || std::ranges::any_of(steps, [&](Cell step) {
               return seesPastWalls(rows, {from.first + step.first, from.second + step.second}, to, left - 1);
           });
}

/// A tower as its kind, and its place where the quirk tells towers of a kind apart.
using Attacker = std::pair<int, Cell>;

std::set<Attacker> attackersOf(const Rows& rows, Cell cell) {
    std::array<int, 5> ranges{2, 3, 0, 2, 1};
    if (quirk == "short-fort")
        ranges[1] = 2;
    std::set<Attacker> attackers;
    for (int dr = -3; dr <= 3; ++dr) {
        for (int dc = -3; dc <= 3; ++dc) {
            const Cell place{cell.first + dr, cell.second + dc};
            const int kind = at(rows, place) - 'A';
            if (kind < 0 || kind > 4)
                continue;
            const int away =
                quirk == "square-range" ? std::max(std::abs(dr), std::abs(dc)) : std::abs(dr) + std::abs(dc);
            if (away > ranges[kind] || (quirk == "ring-range" && away < ranges[kind]) ||
                (quirk == "walls-stop-attacks" && !seesPastWalls(rows, place, cell, ranges[kind])) ||
                (quirk == "goal-not-charged" && at(rows, cell) == '!'))
                continue;
            attackers.insert({kind, quirk.starts_with("damage-per-tower") ? place : Cell{}});
        }
    }
    return attackers;
}

bool isOpen(char symbol) {
    if (symbol >= 'A' && symbol <= 'E')
        return quirk == "towers-walkable" || (symbol == 'C' && quirk != "flame-blocks");
    return symbol != '#' && symbol != '\0';
}

int leastDamage(const Rows& rows) {
    using State = std::tuple<int, int, int, Cell, std::set<Attacker>>;
    const bool isPlainQueue = quirk == "bfs-ignores-damage";
    std::set<State> queue;
    std::map<Cell, std::set<Attacker>> known;
    int serial = 0;
    const auto enter = [&](Cell cell, int damage, std::set<Attacker> paid) {
        if (!known.contains(cell))
            known[cell] = attackersOf(rows, cell);
        for (const Attacker& attacker : known[cell])
            damage += quirk.ends_with("per-step") || paid.insert(attacker).second ? attacker.first + 1 : 0;
        queue.insert({isPlainQueue ? 0 : damage, ++serial, damage, cell, paid});
    };
    if (quirk == "start-charged")
        enter(find(rows, '$'), 0, {});
    else
        queue.insert({0, 0, 0, find(rows, '$'), {}});

    std::map<Cell, std::vector<std::set<Attacker>>> seen;
    while (!queue.empty()) {
        const auto [priority, order, damage, cell, paid] = queue.extract(queue.begin()).value();
        if (at(rows, cell) == '!')
            return damage;
        if (std::ranges::any_of(seen[cell], [&](const auto& earlier) {
                return isPlainQueue || quirk == "one-value-per-cell" || std::ranges::includes(paid, earlier);
            }))
            continue;
        seen[cell].push_back(paid);
        for (const auto& [dr, dc] : steps) {
            if (const Cell next{cell.first + dr, cell.second + dc}; isOpen(at(rows, next)))
                enter(next, damage, paid);
        }
    }
    return -1;
}

int fightAt(const Rows& rows, Cell cell, Cell goal) {
    const bool skipped = quirk == "fights-not-counted" || (quirk == "goal-not-fought" && cell == goal);
    return at(rows, cell) == '.' || skipped ? 0 : at(rows, cell) - '0';
}

void printRoute(const Rows& rows) {
    const Cell goal{std::ssize(rows) - 1, std::ssize(rows[0]) - 1};
    std::map<Cell, Cell> previous{{{0, 0}, {0, 0}}};
    std::set<std::tuple<int, int, Cell>> queue{{0, 0, {0, 0}}};
    for (int serial = 0; !queue.empty();) {
        const auto [time, order, cell] = queue.extract(queue.begin()).value();
        for (const auto& [dr, dc] : steps) {
            const Cell next{cell.first + dr, cell.second + dc};
            const char symbol = at(rows, next);
            if (symbol != 'X' && symbol != '\0' && (symbol == '.' || quirk != "monsters-block") &&
                previous.emplace(next, cell).second)
                queue.insert({time + 1 + (quirk == "bfs-ignores-fights" ? 0 : fightAt(rows, next, goal)),
                              ++serial, next});
        }
    }
    if (!previous.contains(goal)) {
        std::puts("God please help our poor hero.\nFINISH");
        return;
    }
    std::vector<Cell> path;
    int total = 0;
    for (Cell cell = goal; cell != Cell{0, 0}; cell = previous[cell]) {
        path.push_back(cell);
        total += 1 + fightAt(rows, cell, goal);
    }
    if (quirk == "short-route-buffer" && total > 10'000)
        std::abort();
    std::printf("It takes %d seconds to reach the target position, let me show you the way.\n", total);
    std::ranges::reverse(path);
    int clock = 0;
    for (const Cell& cell : path) {
        std::printf("%ds:(%d,%d)->(%d,%d)\n", ++clock, previous[cell].first, previous[cell].second,
                    cell.first, cell.second);
        for (int i = fightAt(rows, cell, goal); i > 0; --i)
            std::printf(quirk == "typo" ? "%ds:FIGHT AT(%d,%d)\n" : "%ds:FIGHT AT (%d,%d)\n", ++clock,
                        cell.first, cell.second);
    }
    std::puts("FINISH");
}

/// The quirks that are no wrong answer, each set off by a fort or a monster of 7 HP.
void misbehaveOn(const Rows& rows) {
    if (find(rows, 'B').first < 0 && find(rows, '7').first < 0)
        return;
    if (quirk == "crash")
        std::abort();
    while (quirk == "hang")
        std::this_thread::sleep_for(std::chrono::seconds(1));
    while (quirk == "spin")
        std::this_thread::yield();
    // It stops by itself, should the limit fail.
    for (std::vector<std::string> hoard; quirk == "hoard" && hoard.size() < 2000;)
        hoard.emplace_back(1 << 20, 'x');
    while (quirk == "flood")
        std::puts("Case 1: 0");
}

} // namespace

int main(int argc, char** argv) {
    const bool hasTowers = argc > 1 && std::string(argv[1]) == "hdu3442";
    quirk = argc > 2 ? argv[2] : "";
    if (quirk == "other-ties")
        std::ranges::reverse(steps);

    int height = 0;
    int width = 0;
    if (hasTowers)
        std::cin >> height;
    for (int number = 1, before = 0; std::cin >> height >> width; ++number) {
        Rows rows(height);
        for (std::string& row : rows)
            std::cin >> row;
        misbehaveOn(rows);
        if (!hasTowers) {
            printRoute(rows);
            continue;
        }
        const int damage = leastDamage(rows);
        before = quirk == "stale-answer" && damage < 0 && number > 1 ? before : damage;
        std::printf("Case %d: %d\n", number - (quirk == "case-zero" ? 1 : 0), before);
    }
}
