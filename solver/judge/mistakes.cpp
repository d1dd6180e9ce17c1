#include "solver/judge/mistakes.h"

#include "solver/judge/check.h"
#include "solver/problems/answers.h"
#include "solver/search/harm.h"

#include <bitset>
#include <set>

namespace dunzou {

Ties::Ties(int number) {
    if (number >= fixedOrders)
        random_.emplace(number);
    for (int i = 0; i < number % fixedOrders; ++i)
        std::ranges::next_permutation(order_);
}

std::array<Position, 4> Ties::nextMoves() {
    for (int last = 3; last > 0 && random_; --last)
        std::swap(order_[last], order_[random_->between(0, last)]);
    return order_;
}

int Ties::nextRank() {
    return random_ ? random_->between(0, 1 << 30) : ++rank_;
}

std::string Mistake::output(const Cases& cases, const Problem& problem, Ties ties) const {
    return TextSink::collect([&](TextSink& out) {
        for (int number = 0; const LevelPointer& map : cases) {
            const Attempt made = attempt(*map, ties);
            writeAnswer(problem, Terrain(made.asRead), made.solution, ++number, out);
        }
    });
}

bool Mistake::failsOn(const Cases& cases, const Problem& problem, Ties ties) const {
    return checkOutput(cases, problem, output(cases, problem, ties)).type != Verdict::Type::Accepted;
}

int Mistake::escapesFrom(const Cases& cases, const Problem& problem, int most) const {
    // Where any route will do, only a wrong yes or no cannot be mended by luck.
    const auto claimsRoutes = [&](const std::string& text) {
        std::vector<bool> claims;
        for (const std::int64_t answer : statedAnswers(problem, text))
            claims.push_back(answer >= 0);
        return claims;
    };
    int escapes = 0;
    for (int number = 0; number < (dependsOnTies() ? Ties::fixedOrders + 8 : 1) && escapes < most; ++number) {
        const bool escaped = problem.output.acceptsAnyRoute
                                 ? claimsRoutes(output(cases, problem, Ties(number))) ==
                                       claimsRoutes(judgeOutput(cases, problem))
                                 : !failsOn(cases, problem, Ties(number));
        escapes += escaped ? 1 : 0;
    }
    return escapes;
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

Attempt visitingOnce(const Level& map, Ties& ties, Queue queue, Marking marking) {
    struct Visit {
        HeroState hero;
        int surcharge;
        std::size_t previous; ///< Its own number for a start.
    };
    const Terrain terrain(map);
    const Harm harm(terrain, {});
    const auto plainQueue = marking == Marking::Landing ? std::optional(queue) : std::nullopt;
    Grid<char> isVisited(map.size());
    std::bitset<128> isPortalUsed;
    std::vector<Visit> visits;
    std::set<std::tuple<std::int64_t, int, std::size_t>> waiting;
    const auto add = [&](const Visit& visit) {
        if (std::exchange(isVisited[visit.hero.at], 1) != 0)
            return;
        if (const auto twin = terrain.twinOf(visit.hero.at); twin && marking == Marking::BothEndsOfAJump)
            isVisited[*twin] = 1;
        const std::int64_t turn = queue == Queue::Quickest ? visit.hero.score.seconds
                                  : queue == Queue::LastIn ? -std::ssize(visits)
                                                           : std::ssize(visits);
        waiting.emplace(turn, ties.nextRank(), visits.size());
        visits.push_back(visit);
    };
    std::multimap<int, Position> starts;
    for (const Position start : terrain.starts())
        starts.emplace(ties.nextRank(), start);
    for (const auto& [rank, start] : starts)
        add({terrain.heroOn(start), terrain.surchargeOn(start), visits.size()});

    while (!waiting.empty()) {
        const std::size_t number = std::get<2>(waiting.extract(waiting.begin()).value());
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
            return {map, isLate ? Solution{} : Solution{Status::Solved, std::move(route)}, plainQueue};
        }
        const auto stepTo = [&](Position to) {
            if (HeroState hero = visit.hero; map.cells.contains(to) && harm.step(hero, to))
                add({hero, visit.surcharge, number});
        };
        for (const Position move : ties.nextMoves())
            stepTo(at + move);
        if (const Symbol symbol = map.cells[at];
            map.legend[symbol].portal == Portal::Optional && !isPortalUsed[symbol]) {
            isPortalUsed.set(symbol);
            std::ranges::for_each(terrain.portals().groups().at(symbol).cells, stepTo);
        }
    }
    return {map, {}, plainQueue};
}

} // namespace flawed
} // namespace dunzou
