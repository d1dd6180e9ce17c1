#include "ui/render/link_layer.h"

#include "solver/rules/mechanics/forced_portals.h"
#include "solver/rules/mechanics/optional_portals.h"
#include "solver/rules/mechanics/switches.h"
#include "ui/render/route_layer.h"

namespace dunzou::ui {

void paintLinks(const Surface& surface, const Picture& picture) {
    constexpr std::size_t mostInGroup = 6;
    if (!picture.terrain || picture.routeIsStale)
        return;
    surface.painter.setRenderHint(QPainter::Antialiasing);
    const QRect floor = picture.floorAround(surface.cells);
    const Level& map = picture.terrain->level();
    const auto join = [&](Position from, Position to) {
        const QColor colour = Look::of(map.legend, map.cells[from]).colour(surface.theme);
        if (from != to && floor.contains(areaBetween(from, to)))
            surface.painter.strokePath(arcBetween(surface, from, to),
                                       QPen(withAlpha(colour, 170), std::max(1.5, surface.cellSize * 0.05),
                                            Qt::DotLine, Qt::RoundCap));
    };
    const auto joinGroups = [&](const std::map<Symbol, Path>& groups) {
        for (const auto& [symbol, cells] : groups) {
            for (std::size_t i = 1; i < cells.size() && cells.size() <= mostInGroup; ++i)
                join(cells[i - 1], cells[i]);
        }
    };
    if (const auto* portals = picture.terrain->find<ForcedPortals>())
        joinGroups(portals->pairs());
    if (const auto* portals = picture.terrain->find<OptionalPortals>())
        joinGroups(portals->groups());
    if (const auto* switches = picture.terrain->find<Switches>()) {
        for (const auto& [from, to] : switches->links())
            join(from, to);
    }
}

} // namespace dunzou::ui
