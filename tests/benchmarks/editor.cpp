// The real window, with its default panels, on Qt's software renderer.

#include "solver/analysis/random.h"
#include "solver/judge/layouts.h"
#include "solver/rules/beat.h"
#include "solver/search/solve.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/editor_driver.h"
#include "ui/document/large_buffers.h"

#include <thread>

namespace dunzou::bench {
namespace {

using test::Driver;

/// As the editor runs, in a window whose view is 1600 by 1000 pixels.
void prepare(Driver& app) {
    ui::reuseLargeBuffers();
    QCoreApplication::processEvents();
    app.window.resize(app.window.size() + QSize(1600, 1000) - app.window.view().viewport()->size());
    QCoreApplication::processEvents();
}

/// A cell in the middle of the route, so that an edit there makes for a new route.
Position onRoute(Driver& app, int fraction) {
    const ui::DrawnRoute& route = *app.solved().route;
    return route.at(route.timeline().steps().size() * (20 + fraction % 60) / 100);
}

/// From a press that puts a monster on the route until the window has been painted with the result.
void measureEdit(benchmark::State& state, const Level& map) {
    Driver app(map);
    prepare(app);
    app.workspace.state.setBrush({ui::Brush::Type::Piece, '9'});
    std::vector<double> times;
    for (int i = 0; state.KeepRunning(); ++i) {
        const Position at = onRoute(app, i * 7);
        times.push_back(millisecondsOf([&] {
            app.workspace.tools.press({at});
            app.solved();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        }));
        app.workspace.tools.release();
        // A fight in the wrong place can keep the hero from ever passing a guard.
        if (!map.guards.empty())
            app.workspace.document.history().undo();
        QCoreApplication::processEvents();
    }
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
}

void editToScreen(benchmark::State& state, int side, DamageRule rule) {
    Level map = scatteredMap(side, mixedMap);
    map.rules.damage = rule;
    measureEdit(state, map);
}

/// With three kinds of key and their doors, walls to break with a gauge of 3, and a fire behind the start.
void editDungeon(benchmark::State& state) {
    Level map = scatteredMap(100, monsterMap);
    map.legend = map.legend.with('%', {.drain = true}).with('*', {.fire = true});
    map.rules.gauge = 3;
    Random random(1);
    const auto strew = [&](Symbol symbol, int count) {
        while (count-- > 0)
            map.cells[random.position({98, 98}) + Position{1, 1}] = symbol;
    };
    strew('%', 500);
    for (const Symbol key : {'k', 'l', 'm'}) {
        const auto door = static_cast<Symbol>(std::toupper(key));
        map.legend = map.legend.with(key, {.key = true}).with(door, {.door = key});
        strew(key, 3);
        strew(door, 100);
    }
    // The fire is walled into the bottom left quarter, or the hero would have no route.
    for (int i = 0; i < 50; ++i)
        map.cells[{50, i}] = map.cells[{50 + i, 49}] = '#';
    map.cells[{99, 0}] = '*';
    // Nor would he past a door at either end.
    for (const Position at : Positions({4, 4}))
        map.cells[at] = map.cells[at + Position{96, 96}] = '.';
    if (solve(map).status != Status::Solved)
        return state.SkipWithError("the map has no route");
    measureEdit(state, map);
}

/// Eight walls cross the map, each with a gap that a guard walks past, in 8, 12 or 16 seconds. Without a
/// damage rule the guards are deadly. With `mustHurt` a trap lies on the goal, so the search has to prove
/// that no timing avoids all damage.
void editPastGuards(benchmark::State& state, std::optional<DamageRule> rule, bool mayWait,
                    bool mustHurt = false) {
    Level map = scatteredMap(100, {10, 0, 0});
    Tower tower = usualGuard();
    tower.deadly = !rule;
    tower.damage = 5;
    map.legend = map.legend.with('G', {.tower = tower});
    map.rules = {.damage = rule.value_or(DamageRule::OncePerKind), .wait = mayWait};
    Random random(1);
    for (int i = 0; i < 8; ++i) {
        const Position gap{10 + 11 * i, random.between(10, 89)};
        const int half = 2 + i % 3;
        std::ranges::fill(map.cells.row(gap.row), '#');
        for (const Position offset : Positions({7, 13}))
            map.cells[gap + offset - Position{3, 6}] = offset.row != 3 || offset.column == 6 ? '.' : '#';
        map.guards.push_back({'G', Beat{{{gap + Position{2, -half}}, {gap + Position{2, half}}}}.path(map)});
    }
    map.cells[*map.goal] = mustHurt ? 'C' : '.';
    if (solve(map).status != Status::Solved)
        return state.SkipWithError("the map has no route");
    measureEdit(state, map);
}

/// From the command to open a file until the window has been painted with its route.
void openToScreen(benchmark::State& state) {
    Driver app;
    prepare(app);
    const Level map = scatteredMap(2048, mixedMap);
    const QString path =
        test::writeFile(app.home.path("large.dunzou"),
                        QByteArray::fromStdString(writeMaps(test::casesOf({map}), dunzouFormat())));
    std::vector<double> times;
    while (state.KeepRunning()) {
        times.push_back(millisecondsOf([&] {
            app.window.files().open(path);
            app.solved();
            app.window.repaint();
        }));
        if (app.solved().answer.score != solve(map).route.score)
            state.SkipWithError("the answers differ");
        app.window.files().openExamples();
        app.solved();
    }
    state.counters["median_ms"] = median(times);
}

/// Each iteration is at another zoom, from the whole map to the closest.
void measureRepaint(benchmark::State& state, const Level& map, ui::HeatKind heat = ui::HeatKind::Threat) {
    Driver app(map);
    prepare(app);
    app.solved();
    app.workspace.overlays.setHeatKind(heat);
    if (!ui::isThreat(heat))
        std::ignore = test::waitFor(app.workspace.overlays, &ui::Overlays::heatArrived);
    ui::MapView& view = app.window.view();
    app.workspace.playback.seek(app.workspace.playback.duration() / 2);
    const Position centre = onRoute(app, 30);
    const double step = std::pow(160 / view.cellSize(), 1.0 / static_cast<double>(state.max_iterations - 1));
    double worst = 0;
    while (state.KeepRunning()) {
        QCoreApplication::processEvents();
        std::vector<double> times(5);
        std::ranges::generate(times, [&] { return millisecondsOf([&] { view.viewport()->repaint(); }); });
        if (median(times) > worst) {
            worst = median(times);
            state.counters["worst_at_px"] = view.cellSize();
        }
        view.zoomBy(step);
        view.lookAt(ui::pointOf(centre));
    }
    state.counters["worst_zoom_ms"] = worst;
}

void repaint(benchmark::State& state, int side) {
    measureRepaint(state, scatteredMap(side, mixedMap));
}

void repaintHeat(benchmark::State& state, ui::HeatKind heat) {
    Level map = scatteredMap(maxMapSide, mixedMap);
    // There the detour takes two fields, not two for each set of kinds.
    map.rules.damage = heat == ui::HeatKind::Detour ? DamageRule::EverySecond : DamageRule::OncePerKind;
    measureRepaint(state, map, heat);
}

void repaintSnake(benchmark::State& state) {
    const Size size{maxMapSide, maxMapSide};
    measureRepaint(state, {{}, layout::snake(size), Position{0, 0}, size.lastCell(), {}});
}

/// From a move of the playhead until the window shows two searches at that step, with their queues.
void searchFrame(benchmark::State& state, DamageRule rule) {
    Level map = scatteredMap(100, mixedMap);
    map.rules.damage = rule;
    Driver app(map);
    prepare(app);
    app.window.showPanel("search");
    app.workspace.searchShow.setMethods(Method::BreadthFirst, Method::Dijkstra);
    std::ignore = test::waitFor(app.workspace.searchShow, &ui::SearchShow::arrived);
    QCoreApplication::processEvents();
    ui::Playback& playback = app.workspace.playback;
    std::vector<double> times;
    for (int i = 1; state.KeepRunning(); ++i) {
        times.push_back(millisecondsOf([&] {
            playback.seek(playback.duration() * i / state.max_iterations);
            QCoreApplication::processEvents();
        }));
    }
    state.counters["steps"] = static_cast<double>(playback.duration());
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
}

/// The longest that the GUI thread is busy at a stretch, painting included, through strokes, a fill and undo.
void longestStall(benchmark::State& state) {
    Driver app(scatteredMap(maxMapSide, mixedMap));
    prepare(app);
    ui::Toolbox& tools = app.workspace.tools;
    const auto measure = [&](const std::string& name, const std::function<void()>& work) {
        double& longest = state.counters[name + "_ms"].value;
        longest = std::max(
            {longest, millisecondsOf(work), millisecondsOf([] { QCoreApplication::processEvents(); })});
    };
    const auto solve = [&] {
        while (app.workspace.solver.current() == nullptr) {
            measure("solving", [] {});
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    };
    for (int i = 1; state.KeepRunning(); ++i) {
        tools.activate(ui::ToolId::Brush);
        measure("stroke", [&] { tools.press({{500 * i, 100}}); });
        for (int column = 400; column < maxMapSide; column += 400)
            measure("stroke", [&] { tools.moveTo({500 * i + column / 9, column}); });
        measure("stroke", [&] { tools.release(); });
        solve();
        const Position floor = onRoute(app, i);
        tools.activate(ui::ToolId::Fill);
        measure("fill", [&] { tools.press({floor}); });
        measure("fill", [&] { tools.release(); });
        for (int step = 0; step < 2; ++step)
            measure("undo", [&] { app.workspace.document.history().undo(); });
        solve();
    }
}

BENCHMARK_CAPTURE(editToScreen, 100, 100, DamageRule::OncePerKind)->Iterations(41);
BENCHMARK_CAPTURE(editToScreen, 1024, 1024, DamageRule::OncePerKind)->Iterations(21);
BENCHMARK_CAPTURE(editToScreen, 1024EverySecond, 1024, DamageRule::EverySecond)->Iterations(11);
BENCHMARK(editDungeon)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, deadly, std::nullopt, true)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, deadlyWithoutWaits, std::nullopt, false)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, oncePerKind, DamageRule::OncePerKind, true)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, everySecond, DamageRule::EverySecond, true)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, oncePerTower, DamageRule::OncePerTower, true)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, mustHurt, DamageRule::OncePerKind, true, true)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, mustHurtEverySecond, DamageRule::EverySecond, true, true)->Iterations(41);
BENCHMARK_CAPTURE(editPastGuards, mustHurtWithoutWaits, DamageRule::OncePerKind, false, true)->Iterations(41);
BENCHMARK(openToScreen)->Iterations(5);
BENCHMARK_CAPTURE(repaint, 100, 100)->Iterations(20);
BENCHMARK_CAPTURE(repaint, 4096, maxMapSide)->Iterations(60);
BENCHMARK_CAPTURE(repaintHeat, wave, ui::HeatKind::Wave)->Iterations(30);
BENCHMARK_CAPTURE(repaintHeat, detour, ui::HeatKind::Detour)->Iterations(30);
BENCHMARK(repaintSnake)->Iterations(60);
BENCHMARK_CAPTURE(searchFrame, oneLayer, DamageRule::EverySecond)->Iterations(61);
BENCHMARK_CAPTURE(searchFrame, manyLayers, DamageRule::OncePerKind)->Iterations(61);
BENCHMARK(longestStall)->Iterations(5);

} // namespace
} // namespace dunzou::bench
