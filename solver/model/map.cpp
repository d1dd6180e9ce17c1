#include "solver/model/map.h"

#include <stdexcept>

namespace dunzou {

Map Map::blank(Size size) {
    Map map;
    map.cells = Grid<Cell>(size, Cell::Floor);
    return map;
}

Map Map::fromRows(const std::vector<std::string_view>& rows) {
    const std::size_t width = rows.empty() ? 0 : rows.front().size();
    Map map = blank({static_cast<int>(rows.size()), static_cast<int>(width)});
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != width)
            throw std::invalid_argument("row " + std::to_string(row) + " differs in length from row 0");
    }
    for (const Position at : map.cells.positions()) {
        const char symbol = rows[at.row][at.column];
        if (symbol == '$')
            map.start = at;
        else if (symbol == '!')
            map.goal = at;
        else if (const auto cell = cellFromSymbol(symbol))
            map.cells[at] = *cell;
        else
            throw std::invalid_argument("row " + std::to_string(at.row) + " has the unknown symbol " +
                                        symbol);
    }
    return map;
}

} // namespace dunzou
