#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/level.h"

#include <algorithm>
#include <cstring>

namespace dunzou {

/// True if the line between two cells' centres is clear. The inside of a wall blocks it, and so does a corner
/// at which two walls touch; its end cells never do. O(distance).
inline bool hasSight(const Level& level, Position from, Position to) {
    const Position down{to.row > from.row ? 1 : -1, 0};
    const Position across{0, to.column > from.column ? 1 : -1};
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    for (Position at = from; at != to;) {
        // The line leaves the cell by the side that it meets first, or by the corner if it meets both at
        // once.
        const int rowEdge = (2 * std::abs(at.row - from.row) + 1) * columns;
        const int columnEdge = (2 * std::abs(at.column - from.column) + 1) * rows;
        if (rowEdge == columnEdge && level.pieceAt(at + down).wall && level.pieceAt(at + across).wall)
            return false;
        at = at + (rowEdge <= columnEdge ? down : Position()) + (columnEdge <= rowEdge ? across : Position());
        if (at != to && level.pieceAt(at).wall)
            return false;
    }
    return true;
}

/// Finds all the cells that `hasSight` from one cell, by casting shadows.
///
/// Within a quadrant, a cell at the distance d that lies i cells aside has the *bearing* i / d. A line meets
/// one cell at each distance at most, so only nearer walls can hide a cell. Such a wall hides the bearings
/// strictly between (i - 1/2) / d and (i + 1/2) / d, and two walls that touch hide the bearing between them
/// too.
class ShadowCaster {
public:
    /// Refers to the level.
    explicit ShadowCaster(const Level& level) : level_(level) {
        for (const auto& entry : level.legend.pieces())
            isWall_[entry.first] = entry.second.wall;
    }

    /// Calls `visit(Position)` once for each such cell within the range. O(range^2), and less among many
    /// walls.
    template <class Visit>
    void forEachSeen(Position centre, int range, Visit visit) const {
        visit(centre);
        for (std::size_t way = 0; way < fourWays.size(); ++way)
            cast(centre, range, fourWays[way], fourWays[(way + 1) % fourWays.size()], visit);
    }

private:
    /// A cell's bearing, and those that it hides, by their places among all bearings.
    struct Bearings {
        short own, firstHidden, endHidden;
    };
    static constexpr int mostBearings = 1280;

    /// For each distance from 1 on, the cells from straight ahead to straight aside.
    static const std::vector<Bearings>& table() {
        static const std::vector<Bearings> cells = []() -> std::vector<Bearings> {
            // Equal fractions give equal doubles.
            std::vector<double> all;
            for (int far = 1; far <= maxTowerRange; ++far) {
                for (int aside = 0; aside <= far; ++aside)
                    all.push_back(1.0 * aside / far);
            }
            // NOLINTBEGIN(modernize-use-ranges)
            std::sort(all.begin(), all.end());
            all.erase(std::unique(all.begin(), all.end()), all.end());
            const auto placeOf = [&](double bearing) {
                return static_cast<short>(std::lower_bound(all.begin(), all.end(), bearing) - all.begin());
            };
            // NOLINTEND(modernize-use-ranges)
            std::vector<Bearings> made;
            for (int far = 1; far <= maxTowerRange; ++far) {
                for (int aside = 0; aside <= far; ++aside)
                    made.push_back({placeOf(1.0 * aside / far), placeOf((aside - 0.5) / far + 1e-9),
                                    placeOf((aside + 0.5) / far)});
            }
            return made;
        }();
        return cells;
    }

    /// The cells between `centre` and the edge of its floor.
    int roomTowards(Position centre, Position way) const {
        const Size size = level_.size();
        const Position at = size.onItsFloor(centre);
        return way.row > 0      ? size.rowsPerFloor() - 1 - at.row
               : way.row < 0    ? at.row
               : way.column > 0 ? size.columns - 1 - at.column
                                : at.column;
    }

    /// The cells that lie straight to the side are left to the next quadrant.
    template <class Visit>
    void cast(Position centre, int range, Position ahead, Position side, Visit visit) const {
        std::array<bool, mostBearings> isHidden{};
        const Bearings* row = table().data();
        const int bearings = row[1].own + 1;
        const Symbol* const cells = level_.cells.data();
        const int columns = level_.cells.columns();
        const int roomAhead = roomTowards(centre, ahead);
        const int roomAside = roomTowards(centre, side);
        for (int far = 1; far <= range; row += ++far) {
            const int first = std::max(far - roomAhead, 0);
            Position at{centre.row + (far - first) * ahead.row + first * side.row,
                        centre.column + (far - first) * ahead.column + first * side.column};
            bool seesAny = false;
            bool followsWall = false;
            for (int aside = first, last = std::min(far, roomAside); aside <= last;
                 ++aside, at = at + side - ahead) {
                if (aside < far && !isHidden[row[aside].own]) {
                    seesAny = true;
                    visit(at);
                }
                const bool isWall = isWall_[cells[at.row * columns + at.column]];
                if (isWall)
                    std::fill(&isHidden[followsWall ? row[aside - 1].endHidden : row[aside].firstHidden],
                              &isHidden[row[aside].endHidden], true);
                followsWall = isWall;
            }
            if (!seesAny && std::memchr(isHidden.data(), 0, bearings) == nullptr)
                return;
        }
    }

    const Level& level_;
    std::array<bool, 128> isWall_{};
};

} // namespace dunzou
