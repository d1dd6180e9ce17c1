#include "ui/solving/analysis.h"

#include "solver/analysis/reach.h"
#include "solver/classic/as_level.h"

#include <chrono>

namespace dunzou::ui {

Analysis analyse(const MapPointer& map, const std::stop_token& stop) {
    const auto began = std::chrono::steady_clock::now();
    const Solution solution = solve(*map, {stop});
    Analysis analysis{map, Answer::of(solution)};
    analysis.milliseconds =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    if (solution.status == Status::Solved)
        analysis.route = std::make_shared<const DrawnRoute>(map, solution.route.path, stop);
    else if (map->start && solution.route.path.empty())
        analysis.reachable = std::make_shared<const BitGrid>(
            *reachableCells(*Terrain::shared(std::make_shared<Level>(levelOf(*map))), {stop}));
    analysis.threat = std::make_shared<const ThreatField>(*map, stop);
    return analysis;
}

} // namespace dunzou::ui
