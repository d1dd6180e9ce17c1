#include "solver/judge/mistakes.h"

#include "solver/judge/check.h"
#include "solver/problems/answers.h"
#include "solver/search/harm.h"

#include <bitset>
#include <set>

namespace dunzou {

std::string Mistake::output(const Cases& cases, const Problem& problem, const MoveOrder& order) const {
    return TextSink::collect([&](TextSink& out) {
        for (int number = 0; const LevelPointer& map : cases) {
            const auto [asRead, solution] = attempt(*map, order);
            writeAnswer(problem, Terrain(asRead), solution, ++number, out);
        }
    });
}

bool Mistake::failsOn(const Cases& cases, const Problem& problem, const MoveOrder& order) const {
    return checkOutput(cases, problem, output(cases, problem, order)).type != Verdict::Type::Accepted;
}

bool Mistake::inSomeOrder(const std::function<bool(const MoveOrder&)>& test) const {
    MoveOrder order = moves;
    std::ranges::sort(order);
    do {
        if (test(order))
            return true;
    } while (dependsOnOrder && std::ranges::next_permutation(order).found);
    return false;
}

namespace flawed {

Attempt reading(Level map, const std::function<void(Level&)>& misread) {
    misread(map);
    Solution solution = solve(map);
    return {std::move(map), std::move(solution)};
}

Attempt readingPieces(const Level& map, const std::function<void(Piece&)>& misread) {
    Legend::Pieces pieces = map.legend.pieces();
    for (auto& [symbol, piece] : pieces)
        misread(piece);
    return reading(map, [&](Level& read) { read.legend = Legend(std::move(pieces)); });
}

Attempt visitingOnce(const Level& map, const MoveOrder& order, Queue queue) {
    struct Visit {
        HeroState hero;
        int surcharge;
        std::size_t previous; ///< Its own number for a start.
    };
    const Terrain terrain(map);
    const Harm harm(terrain, {});
    Grid<char> isVisited(map.size());
    std::bitset<128> isPortalUsed;
    std::vector<Visit> visits;
    std::set<std::pair<std::int64_t, std::size_t>> waiting;
    const auto add = [&](const Visit& visit) {
        if (std::exchange(isVisited[visit.hero.at], 1) != 0)
            return;
        const std::int64_t turn = queue == Queue::Quickest ? visit.hero.score.seconds
                                  : queue == Queue::LastIn ? -std::ssize(visits)
                                                           : 0;
        waiting.emplace(turn, visits.size());
        visits.push_back(visit);
    };
    for (const Position start : terrain.starts())
        add({terrain.heroOn(start), terrain.surchargeOn(start), visits.size()});

    while (!waiting.empty()) {
        const std::size_t number = waiting.extract(waiting.begin()).value().second;
        const Visit visit = visits[number];
        const Position at = visit.hero.at;
        if (terrain.isGoal(at)) {
            Route route{visit.hero.score + Score{0, visit.surcharge}, {at}};
            for (std::size_t i = number; visits[i].previous != i; i = visits[i].previous) {
                if (const auto thrower = terrain.twinOf(visits[i].hero.at))
                    route.path.push_back(*thrower);
                route.path.push_back(visits[visits[i].previous].hero.at);
            }
            std::ranges::reverse(route.path);
            const bool isLate =
                map.rules.timeLimit && route.score.seconds > map.rules.timeLimit->mostSeconds();
            return {map, isLate ? Solution{} : Solution{Status::Solved, std::move(route)}};
        }
        const auto stepTo = [&](Position to) {
            if (HeroState hero = visit.hero; map.cells.contains(to) && harm.step(hero, to))
                add({hero, visit.surcharge, number});
        };
        for (const Position move : order)
            stepTo(at + move);
        if (const Symbol symbol = map.cells[at];
            map.legend[symbol].portal == Portal::Optional && !isPortalUsed[symbol]) {
            isPortalUsed.set(symbol);
            std::ranges::for_each(terrain.portals().groups().at(symbol).cells, stepTo);
        }
    }
    return {map, {}};
}

} // namespace flawed
} // namespace dunzou
