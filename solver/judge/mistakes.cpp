#include "solver/judge/mistakes.h"

#include "solver/judge/check.h"
#include "solver/judge/recorded_queue.h"
#include "solver/problems/answers.h"
#include "solver/rules/mechanics/forced_portals.h"
#include "solver/search/routes.h"

#include <bitset>
#include <set>

namespace dunzou {

Ties::Ties(int number) {
    if (number >= fixedOrders)
        random_.emplace(number);
    for (int i = 0; i < number % fixedOrders; ++i)
        std::ranges::next_permutation(order_);
}

Traversal Ties::traversal() {
    return {.reorder = [this](std::vector<Step>& steps) {
        for (int last = 3; last > 0 && random_; --last)
            std::swap(order_[last], order_[random_->between(0, last)]);
        if (steps.size() < order_.size())
            return;
        const std::array listed{steps[0], steps[1], steps[2], steps[3]};
        for (std::size_t i = 0; i < order_.size(); ++i)
            steps[i] = listed[directionBetween({}, order_[i])];
        // A program lets a run go on before it begins another.
        if (steps.back().action.type == Action::Type::Run)
            std::ranges::rotate(steps, steps.end() - 1);
    }};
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
namespace {

/// A mechanic that is no rule of the level, but forbids some steps in a wrong program.
class FalseRule : public Mechanic {
public:
    FalseRule(const Level& map, Forbids forbids) : map_(map), forbids_(forbids) {}

    [[nodiscard]] int hooksFor(const Piece& /*piece*/) const override { return Entering; }
    [[nodiscard]] bool enter(const Transition& transition) const override {
        return transition.way == nullptr || !forbids_(map_, transition);
    }

private:
    const Level& map_;
    Forbids forbids_;
};

} // namespace

Attempt forbidding(Forbids forbids, const Level& map) {
    Rulebook book = rulebook();
    book.push_back(
        {"FalseRule", [](const Piece&) { return true; }, Mechanic::isUsedUnder, false,
         [=](const Game& game, StateLayout&) { return std::make_shared<FalseRule>(game.level(), forbids); }});
    return playingBy(book, map);
}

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

Attempt playingBy(const Rulebook& book, const Level& map) {
    const Game game(map, {}, book);
    GeneralSearch search(game, queryOn(Terrain(map), map.rules.objective, map.rules.maxDamage), {});
    search.addStarts();
    std::optional<Route> route = search.nextRoute();
    return {map, route ? Solution{Status::Solved, std::move(*route)} : Solution{}, std::nullopt, book};
}

Attempt forgetting(const Level& map, Ties& ties, void (*forget)(const Game& game, StateBits& bits)) {
    struct Visited {
        bool open(const Label& label) {
            StateBits bits = label.state.bits;
            forget(game, bits);
            return states.emplace(label.state.at, bits).second;
        }
        static bool close(const Label& /*label*/) { return true; }
        static bool opensGroup(const Label& /*label*/, int /*group*/) { return true; }

        const Game& game;
        void (*forget)(const Game&, StateBits&);
        std::set<std::pair<Position, StateBits>> states;
    };
    const Game game(map);
    Visited visited{game, forget};
    RecordedQueue waiting(ties.log, QueueOrder::Quickest, [&](const Label&) { return ties.nextRank(); });
    BestFirst search(game, waiting, visited, ties.traversal(), {});
    search.addStarts();
    const Label* arrival = search.nextAtGoal();
    const bool isFound = arrival != nullptr && map.rules.isInTime(arrival->score().seconds);
    return {map, isFound ? Solution{Status::Solved, search.route()} : Solution{}};
}

Attempt visitingOnce(const Level& map, Ties& ties, QueueOrder queue, Marking marking) {
    const Game game(map);
    const auto* portals = marking == Marking::BothEndsOfAJump ? game.find<ForcedPortals>() : nullptr;
    VisitedCells visited(
        map.size(), [=](Position at) { return portals != nullptr ? portals->twinOf(at).value_or(at) : at; });
    RecordedQueue waiting(ties.log, queue, [&](const Label&) { return ties.nextRank(); });
    BestFirst search(game, waiting, visited, ties.traversal(), {});
    std::multimap<int, Position> starts;
    for (const Position start : game.starts())
        starts.emplace(ties.nextRank(), start);
    for (const auto& [rank, start] : starts)
        search.addStart(start);
    const Label* arrival = search.nextAtGoal();
    const bool isFound = arrival != nullptr && map.rules.isInTime(arrival->score().seconds);
    return {map, isFound ? Solution{Status::Solved, search.route()} : Solution{},
            marking == Marking::Landing ? std::optional(queue) : std::nullopt};
}

} // namespace flawed
} // namespace dunzou
