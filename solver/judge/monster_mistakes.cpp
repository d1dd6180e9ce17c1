#include "solver/formats/text.h"
#include "solver/judge/generate.h"
#include "solver/judge/mistakes.h"

#include <algorithm>
#include <deque>

namespace dunzou {
namespace {

constexpr Format format = Format::Hdu1026;

/// The right answer to a map that has been misread.
template <class Misread>
void answerAs(Map map, Misread misread, TextSink& out) {
    misread(map);
    hdu1026Format.judge->writeAnswer(map, solve(map), 1, out);
}

void goalNotFought(const Map& map, int /*caseNumber*/, const MoveOrder& /*order*/, TextSink& out) {
    answerAs(map, [](Map& read) { read.cells[*read.goal] = Cell::Floor; }, out);
}

void monstersBlock(const Map& map, int /*caseNumber*/, const MoveOrder& /*order*/, TextSink& out) {
    answerAs(
        map, [](Map& read) { std::ranges::replace_if(read.cells.values(), isMonster, Cell::Wall); }, out);
}

void fightsNotCounted(const Map& map, int /*caseNumber*/, const MoveOrder& /*order*/, TextSink& out) {
    answerAs(
        map, [](Map& read) { std::ranges::replace_if(read.cells.values(), isMonster, Cell::Floor); }, out);
}

/// Takes the route of fewest moves, and only then adds its fights.
void plainBreadthFirst(const Map& map, int caseNumber, const MoveOrder& order, TextSink& out) {
    Grid<std::optional<Position>> previous(map.size());
    previous[*map.start] = map.start;
    for (std::deque<Position> queue{*map.start}; !queue.empty(); queue.pop_front()) {
        for (const Position move : order) {
            if (const Position to = queue.front() + move; map.isWalkable(to) && !previous[to]) {
                previous[to] = queue.front();
                queue.push_back(to);
            }
        }
    }
    Solution solution;
    if (previous[*map.goal]) {
        solution = {Status::Solved, {{}, {*map.goal}}};
        for (Position at = *map.goal; at != map.start; at = *previous[at]) {
            solution.route.score.seconds += 1 + hitPointsOf(map.cells[at]);
            solution.route.path.push_back(*previous[at]);
        }
        std::ranges::reverse(solution.route.path);
    }
    hdu1026Format.judge->writeAnswer(map, solution, caseNumber, out);
}

void shortRouteBuffer(const Map& map, int caseNumber, const MoveOrder& /*order*/, TextSink& out) {
    constexpr int capacity = 10'000;
    Solution solution = solve(map);
    if (solution.route.score.seconds > capacity)
        solution.route.path.resize(capacity / (1 + maxHitPoints));
    hdu1026Format.judge->writeAnswer(map, solution, caseNumber, out);
}

Map cornerToCorner(const std::vector<std::string_view>& rows) {
    Map map = Map::fromRows(rows);
    makeLegal(map, format);
    return map;
}

Map snakeOfNines() {
    Random unused(0);
    return *generate({format, Style::Snake}, unused).front();
}

constexpr std::array catalogue{
    Mistake{
        "bfs-ignores-fights", format,
        [] { return Text::tr("Plain BFS finds the fewest moves, but fights make some moves take longer."); },
        plainBreadthFirst, [] { return cornerToCorner({".#...", ".9.#.", "...#."}); }, true},
    Mistake{"fights-not-counted", format,
            [] { return Text::tr("Monsters are taken for floor, so no fight takes any time."); },
            fightsNotCounted, [] { return cornerToCorner({".1", "1."}); }},
    Mistake{"goal-not-fought", format,
            [] { return Text::tr("A monster on the goal is not fought, though it must be."); }, goalNotFought,
            [] { return cornerToCorner({"..", ".1"}); }},
    Mistake{"monsters-block", format,
            [] { return Text::tr("Monsters block the way, though they can be fought."); }, monstersBlock,
            [] { return cornerToCorner({".1", "#."}); }},
    Mistake{"short-route-buffer", format,
            [] {
                return Text::tr(
                    "The route is kept in 10,000 entries, but a legal one can take about 50,000 seconds.");
            },
            shortRouteBuffer, snakeOfNines, false, true},
};

} // namespace

std::span<const Mistake> monsterMistakes() {
    return catalogue;
}

} // namespace dunzou
