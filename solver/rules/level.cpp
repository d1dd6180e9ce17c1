#include "solver/rules/level.h"

#include <stdexcept>

namespace dunzou {

Level Level::blank(Size size, const Legend& legend) {
    return {.cells = Grid<Symbol>(size, legend.floor()), .legend = legend};
}

Level Level::fromRows(const std::vector<std::string_view>& rows, const Legend& legend) {
    const std::size_t width = rows.empty() ? 0 : rows.front().size();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != width)
            throw std::invalid_argument("row " + std::to_string(row) + " differs in length from row 0");
    }
    Level level = blank({static_cast<int>(rows.size()), static_cast<int>(width)}, legend);
    for (const Position at : level.cells.positions()) {
        const Symbol symbol = rows[at.row][at.column];
        if (legend.has(symbol))
            level.cells[at] = symbol;
        else if (symbol == '$' || symbol == '!')
            (symbol == '$' ? level.start : level.goal) = at;
        else
            throw std::invalid_argument("row " + std::to_string(at.row) + " has the unknown symbol " +
                                        symbol);
    }
    return level;
}

} // namespace dunzou
