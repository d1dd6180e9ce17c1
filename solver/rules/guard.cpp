#include "solver/rules/guard.h"

#include "solver/rules/game.h"

#include <algorithm>
#include <stdexcept>

namespace dunzou {

Path cellsAlongLine(Position from, Position to) {
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t columns = std::abs(to.column - from.column);
    Path cells{from};
    for (Position at = from; at != to; cells.push_back(at)) {
        // Step along the axis that has come less of its way.
        if ((2 * std::abs(at.column - from.column) + 1) * rows <
            (2 * std::abs(at.row - from.row) + 1) * columns)
            at.column += to.column > at.column ? 1 : -1;
        else
            at.row += to.row > at.row ? 1 : -1;
    }
    return cells;
}

void requireValidGuards(const Level& level) {
    const auto require = [](bool holds, const char* limit) {
        if (!holds)
            throw std::invalid_argument(limit);
    };
    require(level.guards.size() <= maxGuards, "a map has at most 256 guards");
    for (const auto& [piece, path] : level.guards) {
        require(level.legend[piece].tower.has_value(), "a guard is a tower of its legend");
        require(!path.empty() && path.size() <= maxGuardPath, "a guard's path has 1 to 4096 cells");
        require(std::ranges::all_of(path, [&](Position at) { return level.cells.contains(at); }),
                "a guard's path stays on the map");
        for (Position from = path.back(); const Position to : path) {
            require(distance(from, to) <= 1 && level.size().containsBeside(from, to),
                    "the cells of a guard's path are the same or side by side");
            from = to;
        }
    }
}

Optional<Obstacle> faultOf(const Level& level, const StateLayout& layout) {
    for (int number = 0; const Guard& guard : level.guards) {
        ++number;
        const auto wall =
            std::ranges::find_if(guard.path, [&](Position at) { return level.pieceAt(at).wall; });
        if (wall != guard.path.end())
            return Obstacle{translatable("Text", "the wall at %1 is on the beat of guard %2"), *wall,
                            std::to_string(number)};
    }
    if (layout.things.size() > maxThings)
        return Obstacle{translatable(
            "Text", "a map has at most 1,000,000 cells that are used up and towers that hurt once each")};
    return layout.excess != nullptr ? Optional(Obstacle{layout.excess}) : nothing;
}

} // namespace dunzou
