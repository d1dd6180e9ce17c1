// The design checks, and tuning.

#include "solver/analysis/checks/inspect.h"
#include "solver/analysis/tuning/tune.h"
#include "solver/judge/generate.h"
#include "tests/benchmarks/workloads.h"

namespace dunzou::bench {
namespace {

Legend dungeonLegend(bool spendsKeys) {
    Legend::Pieces pieces = Legend().pieces();
    pieces['M'] = {.fight = 4, .once = true};
    for (int i = 0; i < 4; ++i) {
        pieces[static_cast<Symbol>('k' + i)] = {.key = true};
        pieces[static_cast<Symbol>('P' + i)] = {.door = spendsKeys ? 'k' : 'k' + i, .spends = spendsKeys};
    }
    for (int i = 0; i < 2; ++i) {
        pieces[static_cast<Symbol>('s' + i)] = {.isSwitch = true};
        pieces[static_cast<Symbol>('G' + i)] = {.gate = 's' + i};
        pieces[static_cast<Symbol>('I' + i)] = {.gate = 's' + i, .shut = true};
    }
    return Legend(pieces);
}

void putOnFloor(Symbol symbol, Level& map, Random& random) {
    Position at = random.position(map.size());
    while (map.cells[at] != '.' || at == map.start || at == map.goal)
        at = random.position(map.size());
    map.cells[at] = symbol;
}

/// Square rooms with a gap to each neighbour, of which some are doors and gates. It has 4 keys, 2 switches,
/// 30 monsters that stay dead and 10 towers. The last gap shuts behind a switch, so that there is a
/// soft-lock.
Level dungeon(int side, bool spendsKeys, Random& random) {
    constexpr int pitch = 10;
    while (true) {
        Level map = Level::blank({side, side}, dungeonLegend(spendsKeys));
        Path gaps;
        for (const Position at : map.cells.positions())
            map.cells[at] = at.row % pitch == pitch - 1 || at.column % pitch == pitch - 1 ? '#' : '.';
        for (const Position room : Positions({side / pitch, side / pitch})) {
            const Position corner{room.row * pitch, room.column * pitch};
            if (corner.row + pitch < side)
                gaps.push_back(corner + Position{pitch - 1, random.between(0, pitch - 2)});
            if (corner.column + pitch < side)
                gaps.push_back(corner + Position{random.between(0, pitch - 2), pitch - 1});
        }
        for (const Position gap : gaps)
            map.cells[gap] = random.chance(25) ? random.pick(std::string_view("MMMGHIJ")) : '.';
        for (const Symbol door : std::string_view("PQRS"))
            map.cells[random.pick(gaps)] = door;
        map.start = Position{};
        map.goal = Position{side - 2, side - 2};
        const Position closet = Position{side - 2, 0};
        map.cells[closet] = 's';
        map.cells[closet + Position{0, 1}] = 'G';
        map.cells[closet - Position{1, 0}] = '#';
        for (const Symbol symbol :
             std::string(spendsKeys ? "kkkk" : "klmn") + "stAABBCCDDEE" + std::string(30, 'M'))
            putOnFloor(symbol, map, random);
        if (solve(map).status == Status::Solved)
            return map;
    }
}

void inspecting(benchmark::State& state, bool spendsKeys) {
    std::vector<double> times;
    double softLocks = 0;
    double incomplete = 0;
    for (int seed = 1; state.KeepRunning(); ++seed) {
        Random random(seed);
        const Level map = dungeon(50, spendsKeys, random);
        Inspection inspection;
        times.push_back(millisecondsOf([&] { inspection = inspect(map); }));
        softLocks += static_cast<double>(inspection.softLocks.size());
        incomplete += inspection.complete ? 0 : 1;
    }
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
    state.counters["soft_locks"] = softLocks / static_cast<double>(times.size());
    state.counters["incomplete"] = incomplete;
}

/// The score of the same walls with other towers and monsters on the floor, and so one that can be reached.
Score reachableScore(const Level& map, Random& random) {
    while (true) {
        Level other = map;
        const int towers = random.between(0, 8);
        const int monsters = random.between(0, 40);
        const int kept = random.between(0, 100);
        for (const Position at : map.cells.positions()) {
            Symbol& cell = other.cells[at];
            if (isTunable(cell, map.legend) && !random.chance(kept))
                cell = '.';
            if (cell == '.' && at != map.start && at != map.goal)
                cell = random.chance(towers)     ? static_cast<Symbol>(random.between('A', 'E'))
                       : random.chance(monsters) ? static_cast<Symbol>(random.between('1', '9'))
                                                 : '.';
        }
        if (const Solution solution = solve(other);
            solution.status == Status::Solved && solution.route.score != solve(map).route.score)
            return solution.route.score;
    }
}

/// A third of the targets are of damage, a third of seconds, and a third of both. Each is a twentieth wide to
/// either side.
void tuning(benchmark::State& state, std::optional<Style> style, DamageRule rule) {
    std::vector<double> times;
    std::vector<double> changes;
    double inTime = 0;
    for (int seed = 1; state.KeepRunning(); ++seed) {
        Random random(seed);
        Level map = style ? *generate({.style = *style, .size = Size{40, 40}}, random).front()
                          : dungeon(40, false, random);
        map.rules.damage = rule;
        TuneRequest request{.seed = static_cast<std::uint64_t>(seed)};
        const auto around = [](std::int64_t value) { return Range{value - value / 20, value + value / 20}; };
        while (request.targets.areMetBy(solve(map).route.score)) {
            const Score score = reachableScore(map, random);
            request.targets = {seed % 3 != 0 ? std::optional(around(score.damage)) : std::nullopt,
                               seed % 3 != 1 ? std::optional(around(score.seconds)) : std::nullopt};
        }
        Tuning result;
        times.push_back(millisecondsOf([&] { result = tune(map, request); }));
        inTime += !result.proposals.empty() && times.back() <= 2000 ? 1 : 0;
        if (!result.proposals.empty())
            changes.push_back(static_cast<double>(result.proposals.front().changes.size()));
    }
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
    state.counters["met"] = static_cast<double>(changes.size());
    state.counters["met_in_2s"] = inTime;
    state.counters["median_changes"] = median(changes);
}

BENCHMARK_CAPTURE(inspecting, keptKeys, false)->Iterations(20);
BENCHMARK_CAPTURE(inspecting, spentKeys, true)->Iterations(20);
BENCHMARK_CAPTURE(tuning, caves, Style::Caves, DamageRule::OncePerKind)->Iterations(30);
BENCHMARK_CAPTURE(tuning, rooms, Style::Rooms, DamageRule::OncePerKind)->Iterations(30);
BENCHMARK_CAPTURE(tuning, maze, Style::Maze, DamageRule::OncePerKind)->Iterations(30);
BENCHMARK_CAPTURE(tuning, scatter, Style::Scatter, DamageRule::OncePerKind)->Iterations(30);
BENCHMARK_CAPTURE(tuning, cavesEverySecond, Style::Caves, DamageRule::EverySecond)->Iterations(30);
BENCHMARK_CAPTURE(tuning, cavesOncePerTower, Style::Caves, DamageRule::OncePerTower)->Iterations(30);
BENCHMARK_CAPTURE(tuning, dungeon, std::nullopt, DamageRule::OncePerKind)->Iterations(30);

} // namespace
} // namespace dunzou::bench
