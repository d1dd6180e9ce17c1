// The usual accepted solution: breadth-first search over a cell and whether a wall has been broken.

#include <array>
#include <cstdio>
#include <queue>

namespace {

constexpr int side = 1002;
constexpr std::array rowSteps{1, 0, -1, 0};
constexpr std::array columnSteps{0, 1, 0, -1};

struct State {
    int row, column, broken;
};

int rows, columns;
std::array<std::array<char, side>, side> grid;
std::array<std::array<std::array<int, 2>, side>, side> length;

int shortest() {
    std::queue<State> queue;
    length[0][0][0] = 1;
    for (queue.push({0, 0, 0}); !queue.empty(); queue.pop()) {
        const State state = queue.front();
        const int sofar = length[state.row][state.column][state.broken];
        if (state.row == rows - 1 && state.column == columns - 1)
            return sofar;
        for (int way = 0; way < 4; ++way) {
            const int row = state.row + rowSteps[way];
            const int column = state.column + columnSteps[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns)
                continue;
            const int broken = state.broken + grid[row][column] - '0';
            if (broken > 1 || length[row][column][broken] != 0)
                continue;
            length[row][column][broken] = sofar + 1;
            queue.push({row, column, broken});
        }
    }
    return -1;
}

} // namespace

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is part of the baseline.
int main() {
    if (std::scanf("%d %d", &rows, &columns) != 2)
        return 1;
    for (int row = 0; row < rows; ++row) {
        if (std::scanf("%1001s", grid[row].data()) != 1)
            return 1;
    }
    std::printf("%d\n", shortest());
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
