#pragma once

#include "solver/model/map.h"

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
};

using Misfits = std::vector<Misfit>;

/// The checks that formats share. Each adds to `misfits` only if it finds something.
namespace misfit {

/// Cells whose symbols lie between `first` and `last`; `message` takes their places as %1.
void forbidCells(const Map& map, Cell first, Cell last, const QString& message, Misfits& misfits);
void forbidCustomTowers(const Map& map, Misfits& misfits);
/// Any rule or tower kind that differs from the judges', and the map's name.
void requireDefaults(const Map& map, Misfits& misfits);
/// For formats that write `$` and `!` in place of a floor cell.
void requireEndsOnFloor(const Map& map, Misfits& misfits);
void requireEndsInCorners(const Map& map, Misfits& misfits);
void requireSingleCase(int caseNumber, Misfits& misfits);
void limitSides(const Map& map, int shortest, int longest, Misfits& misfits);

} // namespace misfit
} // namespace dunzou
