// Against LEMON and Boost Graph, whose graphs are built outside the timing.

#ifdef HAS_PEERS

#include "solver/analysis/random.h"
#include "solver/analysis/reach.h"
#include "solver/judge/check.h"
#include "solver/search/solve.h"
#include "tests/benchmarks/peer_searches.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/files.h"

namespace dunzou::bench {
namespace {

/// A node for each walkable cell.
struct PeerMap {
    explicit PeerMap(const Level& map) : nodes(map.size(), -1) {
        peers::Graph graph;
        for (const Position at : map.cells.positions())
            nodes[at] = map.isWalkable(at) ? graph.nodeCount++ : -1;
        for (const Position at : map.cells.positions()) {
            for (const Position move : fourWays) {
                if (!map.isWalkable(at) || !map.isWalkable(at + move))
                    continue;
                graph.arcs.emplace_back(nodes[at], nodes[at + move]);
                graph.lengths.push_back(1 + map.pieceAt(at + move).fight);
            }
        }
        lemon = peers::lemonBucketDijkstra(graph);
        boost = peers::boostDijkstra(graph);
    }

    Grid<int> nodes;
    peers::Search lemon;
    peers::Search boost;
};

void wholeProcessAgainstPeers(benchmark::State& state) {
    const auto map = std::make_shared<const Level>(scatteredMap(2048, monsterMap));
    const InputFile input({map}, test::hdu1026());
    const PeerMap peer(*map);
    int byLemon = 0;
    int byBoost = 0;
    sideBySide(state, [&] { input.runThrough(ourSolver()); },
               {{"lemon", [&] { byLemon = peer.lemon(peer.nodes[*map->start], peer.nodes[*map->goal]); }},
                {"boost", [&] { byBoost = peer.boost(peer.nodes[*map->start], peer.nodes[*map->goal]); }}});
    if (byLemon != byBoost || statedAnswers(*test::hdu1026(), viewOf(input.lastOutput())).at(0) != byLemon)
        state.SkipWithError("the answers differ");
}

/// Pairs of cells at random that have a route between them.
std::vector<std::pair<Position, Position>> randomQueries(Level map, std::size_t count) {
    Random random(1);
    std::vector<std::pair<Position, Position>> queries;
    while (queries.size() < count) {
        map.start = random.position(map.size());
        if (const Position goal = random.position(map.size()); reachableCells(Terrain(map))->contains(goal))
            queries.emplace_back(*map.start, goal);
    }
    return queries;
}

/// Ours gives the route too: from a Router, and beside that from a whole `solve` with all that it prepares.
void searchAgainstPeers(benchmark::State& state, const char* name) {
    if (qEnvironmentVariableIsEmpty("DUNZOU_PUBLIC_DATA")) {
        state.SkipWithError("skipped: DUNZOU_PUBLIC_DATA is not set");
        return;
    }
    Level map = *readMapFile(test::publicFile(QString("movingai/%1.map").arg(name))).file.cases.at(0);
    const PeerMap peer(map);
    const auto queries = randomQueries(map, 100);
    std::array<std::vector<std::int64_t>, 4> answers;
    const auto answerAll = [&](std::size_t contestant,
                               const std::function<std::int64_t(Position, Position)>& search) {
        return [&, contestant, search] {
            answers[contestant].clear();
            for (const auto& [from, to] : queries)
                answers[contestant].push_back(search(from, to));
        };
    };
    std::optional<Router> router;
    state.counters["prepare_ms"] = millisecondsOf([&] { router.emplace(map); });
    const auto ours = [&](Position from, Position to) { return router->solve(from, to).route.score.seconds; };
    const auto afresh = [&](Position from, Position to) {
        map.start = from;
        map.goal = to;
        return solve(map).route.score.seconds;
    };
    sideBySide(
        state, answerAll(0, ours),
        {{"solve", answerAll(3, afresh)},
         {"lemon", answerAll(1, [&](Position from,
                                    Position to) { return peer.lemon(peer.nodes[from], peer.nodes[to]); })},
         {"boost", answerAll(2, [&](Position from, Position to) {
              return peer.boost(peer.nodes[from], peer.nodes[to]);
          })}});
    if (std::ranges::count(answers, answers[0]) != std::ssize(answers))
        state.SkipWithError("the answers differ");
}

BENCHMARK(wholeProcessAgainstPeers)->Iterations(11);
BENCHMARK_CAPTURE(searchAgainstPeers, paris, "Paris_1_1024")->Iterations(3);
BENCHMARK_CAPTURE(searchAgainstPeers, cape, "AcrosstheCape")->Iterations(3);
BENCHMARK_CAPTURE(searchAgainstPeers, maze, "maze512-1-0")->Iterations(5);
BENCHMARK_CAPTURE(searchAgainstPeers, random, "random512-10-0")->Iterations(5);

} // namespace
} // namespace dunzou::bench

#endif
