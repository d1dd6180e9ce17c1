#pragma once

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/level.h"

#include <QString>

namespace dunzou {

/// Something about a case that a format cannot hold, or that its judge would not allow.
struct Misfit {
    enum class Severity {
        PastLimits,    ///< It can be written, but is not legal input for the judge.
        Unwritten,     ///< Writing would leave out a label; the puzzle stays the same.
        EndsUnwritten, ///< Writing would leave out the start or the goal, but no cell or rule.
        Blocking,      ///< Writing would change the puzzle.
    };
    static constexpr std::size_t mostCellsListed = 10'000;

    Severity severity = Severity::Blocking;
    QString message;
    std::vector<Position> cells;
    int caseIndex = 0;
    bool isUnsettled = false; ///< A search met its memory bound, so the case may be legal after all.
};

using Misfits = std::vector<Misfit>;

/// The checks that formats share. Each adds to `misfits` only if it finds something.
namespace misfit {

void block(Misfits& misfits, const QString& message, std::vector<Position> cells = {});
/// "(0,1), (2,2) and 7 more", and as many of the cells as a misfit lists.
[[nodiscard]] std::pair<QString, std::vector<Position>> placesOf(const BitGrid& cells);

/// Pieces that the legend has no match for, and the map's name.
void requirePiecesOf(const Legend& legend, const Level& map, Misfits& misfits);
/// Any rule that differs from these, any guard, and a border that is a goal there or here but not in both.
void requireRules(const Rules& rules, bool borderIsGoal, const Level& map, Misfits& misfits);
/// For formats that write `$` and `!` in place of a floor cell.
void requireEndsOnFloor(const Level& map, Misfits& misfits);
void requireFloors(int floors, const Level& map, Misfits& misfits);

void requireSingleCase(int caseNumber, Misfits& misfits);

} // namespace misfit
} // namespace dunzou
