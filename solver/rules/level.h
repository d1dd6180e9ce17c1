#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/grid.h"
#include "solver/rules/guard.h"
#include "solver/rules/legend.h"

#include <algorithm>

namespace dunzou {

struct LevelSource;

/// One puzzle, finished or not. A route begins on any start, and ends on the first goal that it reaches.
struct Level {
    std::string name;
    Grid<Symbol> cells;
    Optional<Position> start; ///< Beside any pieces that are starts; likewise the goal.
    Optional<Position> goal;
    Rules rules;
    Legend legend;
    bool borderIsGoal = false;
    std::map<std::string, std::int64_t> fields; ///< Numbers of a judge's case that no rule uses.
    /// `U`, `D`, `L` or `R`: the way that the hero faces at the start, and must face on a goal. They count
    /// only where the rules have turns.
    Optional<char> facing;
    Optional<char> goalFacing;
    std::vector<Guard> guards;

    Size size() const { return cells.size(); }
    const Piece& pieceAt(Position at) const { return legend[cells[at]]; }
    bool isWalkable(Position at) const { return cells.contains(at) && !pieceAt(at).wall; }

#ifndef DUNZOU_STANDALONE
    /// The map of another program that it was made from, if any. The solver never looks at it.
    std::shared_ptr<const LevelSource> source;

    /// All floor, with no start or goal.
    [[nodiscard]] static Level blank(Size size, const Legend& legend = {});

    /// Unless the legend has them, `$` and `!` put the start and the goal on floor.
    /// Throws std::invalid_argument on uneven rows or an unknown symbol.
    [[nodiscard]] static Level fromRows(const std::vector<std::string_view>& rows, const Legend& legend = {});

    /// True if some guard is this piece.
    [[nodiscard]] bool hasGuard(Symbol piece) const {
        return std::ranges::count(guards, piece, &Guard::piece) > 0;
    }
    /// The piece of the guard with this number, from 1. For 0 it is that of the cell.
    [[nodiscard]] Symbol symbolOf(Position at, int guard) const {
        return guard > 0 ? guards[guard - 1].piece : cells[at];
    }

    DUNZOU_EQUALITY(Level);
#endif
};

/// The symbols of the legend that stand on the map, in their order. O(cells).
inline std::string symbolsOn(const Level& level, const StopToken& stop = {}) {
    // A block stays in the cache while each symbol that is still missing is looked for in it.
    const std::size_t block = 1 << 14;
    const std::size_t area = level.size().area();
    std::string missing = level.legend.symbols();
    for (std::size_t first = 0; first < area && !missing.empty(); first += block) {
        throwIfCancelled(stop);
        const auto occurs = [&](Symbol symbol) {
            return std::memchr(level.cells.data() + first, symbol, std::min(block, area - first)) != nullptr;
        };
        // NOLINTNEXTLINE(modernize-use-ranges)
        missing.erase(std::remove_if(missing.begin(), missing.end(), occurs), missing.end());
    }
    std::string present;
    for (const Symbol symbol : level.legend.symbols()) {
        if (missing.find(symbol) == missing.npos)
            present += symbol;
    }
    return present;
}

#ifndef DUNZOU_STANDALONE
/// True if a piece that passes the test stands on the map. O(cells).
template <class Test>
bool holds(const Level& level, Test test) {
    return std::ranges::any_of(symbolsWhere(level.legend.pieces(), test), [&](Symbol symbol) {
        return std::string_view(level.cells.data(), level.size().area()).find(symbol) !=
               std::string_view::npos;
    });
}
#endif

/// The cells that hold any of the symbols, in reading order.
inline Path cellsWithAny(const std::string& symbols, const Level& level, const StopToken& stop) {
    Path cells;
    for (const Symbol symbol : symbols) {
        const auto before = static_cast<std::ptrdiff_t>(cells.size());
        forEachCellWith(symbol, level.cells, stop, [&](Position at) { cells.push_back(at); });
        // NOLINTNEXTLINE(modernize-use-ranges)
        std::inplace_merge(cells.begin(), cells.begin() + before, cells.end(), [&](Position a, Position b) {
            return level.size().numberOf(a) < level.size().numberOf(b);
        });
    }
    return cells;
}

} // namespace dunzou
