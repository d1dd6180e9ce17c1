#include "ui/solving/analysis.h"

#include "solver/analysis/reach.h"
#include "solver/rules/mechanics/switches.h"
#include "solver/search/routes.h"

#include <chrono>
#include <future>

namespace dunzou::ui {

Analysis analyse(const LevelPointer& map, const std::stop_token& stop) {
    const auto began = std::chrono::steady_clock::now();
    const TerrainPointer terrain = Terrain::shared(map, stop);
    // On a large map, the heatmap is worked out on another core meanwhile.
    constexpr std::size_t largestSmallMap = 256 * 256;
    const bool isWorthAThread = terrain->towers() != nullptr && map->size().area() > largestSmallMap;
    auto threat =
        std::async(isWorthAThread ? std::launch::async | std::launch::deferred : std::launch::deferred,
                   [&] { return std::make_shared<const ThreatField>(*terrain, stop); });
    const Solution solution = solve(*terrain, {stop});
    Analysis analysis{map, terrain, Answer::of(solution)};
    analysis.milliseconds =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    if (solution.status == Status::Solved || analysis.answer.hasRoute) {
        analysis.route = std::make_shared<const DrawnRoute>(terrain, solution.route, stop);
    } else if (terrain->hasStart() && !terrain->fault() && solution.route.path.empty() &&
               solution.status != Status::Incomplete) {
        if (auto reached = reachableCells(*terrain, {stop}))
            analysis.reachable = std::make_shared<const BitGrid>(std::move(*reached));
    }
    // The GUI thread draws these, and must not be the one to find them.
    if (const auto* switches = terrain->find<Switches>())
        switches->links(stop);
    analysis.threat = threat.get();
    return analysis;
}

} // namespace dunzou::ui
