#pragma once

#include "solver/analysis/what_if.h"
#include "solver/io/formats/map_file.h"
#include "ui/render/picture.h"

namespace dunzou::ui {

/// What every edit is answered with. Costlier views are requested apart, when they are shown.
struct Analysis {
    LevelPointer map;
    TerrainPointer terrain;
    Answer answer;
    RoutePointer route; ///< When solved; when incomplete, the best that was found, if any.
    std::shared_ptr<const ThreatField> threat;
    std::shared_ptr<const BitGrid> reachable; ///< Only when there is a start but no route.
    double milliseconds = 0;

    /// With the default overlays.
    [[nodiscard]] Picture picture() const {
        return {.map = map,
                .terrain = terrain,
                .heat = threatHeat(HeatKind::Threat, terrain, threat),
                .reachable = reachable,
                .route = route};
    }
};

[[nodiscard]] Analysis analyse(const LevelPointer& map, const std::stop_token& stop);

} // namespace dunzou::ui
