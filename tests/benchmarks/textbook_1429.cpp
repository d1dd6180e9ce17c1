// The usual accepted solution: breadth-first search over a cell and the set of keys.

#include <array>
#include <cstdio>
#include <queue>

namespace {

constexpr int side = 22;
constexpr std::array rowSteps{1, 0, -1, 0};
constexpr std::array columnSteps{0, 1, 0, -1};

struct State {
    int row, column, keys, time;
};

int rows, columns, limit;
std::array<std::array<char, side>, side> grid;
std::array<std::array<std::array<bool, 1024>, side>, side> seen;

int leastTime() {
    seen = {};
    std::queue<State> queue;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (grid[row][column] == '@')
                queue.push({row, column, 0, 0});
        }
    }
    for (; !queue.empty() && queue.front().time < limit; queue.pop()) {
        const State state = queue.front();
        if (grid[state.row][state.column] == '^')
            return state.time;
        for (int way = 0; way < 4; ++way) {
            const int row = state.row + rowSteps[way];
            const int column = state.column + columnSteps[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns)
                continue;
            const char cell = grid[row][column];
            const int keys = state.keys | (cell >= 'a' && cell <= 'j' ? 1 << (cell - 'a') : 0);
            const bool isLocked = cell >= 'A' && cell <= 'J' && (keys >> (cell - 'A') & 1) == 0;
            if (cell == '*' || isLocked || seen[row][column][keys])
                continue;
            seen[row][column][keys] = true;
            queue.push({row, column, keys, state.time + 1});
        }
    }
    return -1;
}

} // namespace

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is part of the baseline.
int main() {
    while (std::scanf("%d %d %d", &rows, &columns, &limit) == 3) {
        for (int row = 0; row < rows; ++row) {
            if (std::scanf("%21s", grid[row].data()) != 1)
                return 1;
        }
        std::printf("%d\n", leastTime());
    }
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
