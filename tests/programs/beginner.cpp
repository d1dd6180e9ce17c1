// A right solution of BOJ 2178, into which the tests put the slips that beginners make.

#include <array>
#include <iostream>
#include <queue>

template <class Value>
using Table = std::array<std::array<Value, 105>, 105>;

static const std::array<int, 4> rowStep{1, 0, -1, 0};
static const std::array<int, 4> columnStep{0, 1, 0, -1};
static Table<char> map;
static Table<int> cells;
static Table<bool> seen;

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < columns; ++c)
            std::cin >> map[r][c];
    }
    std::queue<std::pair<int, int>> queue;
    queue.emplace(0, 0);
    cells[0][0] = 1;
    seen[0][0] = true;
    for (; !queue.empty(); queue.pop()) {
        const auto [r, c] = queue.front();
        for (int way = 0; way < 4; ++way) {
            const int y = r + rowStep[way];
            const int x = c + columnStep[way];
            if (y < 0 || x < 0 || y >= rows || x >= columns || map[y][x] == '0' || seen[y][x])
                continue;
            seen[y][x] = true;
            cells[y][x] = cells[r][c] + 1;
            queue.emplace(y, x);
        }
    }
    std::cout << cells[rows - 1][columns - 1] << '\n';
}
