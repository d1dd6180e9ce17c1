// The usual accepted solution: breadth-first search with a priority queue, and a parent for each cell.

#include <array>
#include <cstdio>
#include <queue>

namespace {

constexpr int side = 102;
constexpr std::array rowSteps{1, 0, -1, 0};
constexpr std::array columnSteps{0, 1, 0, -1};

struct State {
    int time, row, column;
    bool operator<(const State& other) const { return time > other.time; }
};

int rows, columns;
std::array<std::array<char, side>, side> grid;
std::array<std::array<int, side>, side> cameBy; ///< One more than the way; 0 for a cell not seen.

int fightAt(int row, int column) {
    return grid[row][column] == '.' ? 0 : grid[row][column] - '0';
}

int leastTime() {
    cameBy = {};
    cameBy[0][0] = 1;
    std::priority_queue<State> queue;
    queue.push({0, 0, 0});
    while (!queue.empty()) {
        const State state = queue.top();
        queue.pop();
        if (state.row == rows - 1 && state.column == columns - 1)
            return state.time;
        for (int way = 0; way < 4; ++way) {
            const int row = state.row + rowSteps[way];
            const int column = state.column + columnSteps[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns || grid[row][column] == 'X' ||
                cameBy[row][column] != 0)
                continue;
            cameBy[row][column] = way + 1;
            queue.push({state.time + 1 + fightAt(row, column), row, column});
        }
    }
    return -1;
}

/// Prints the way to a cell, and gives the time that it takes.
int printRoute(int row, int column) {
    if (row == 0 && column == 0)
        return 0;
    const int fromRow = row - rowSteps[cameBy[row][column] - 1];
    const int fromColumn = column - columnSteps[cameBy[row][column] - 1];
    int time = printRoute(fromRow, fromColumn);
    std::printf("%ds:(%d,%d)->(%d,%d)\n", ++time, fromRow, fromColumn, row, column);
    for (int left = fightAt(row, column); left > 0; --left)
        std::printf("%ds:FIGHT AT (%d,%d)\n", ++time, row, column);
    return time;
}

} // namespace

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is part of the baseline.
int main() {
    while (std::scanf("%d %d", &rows, &columns) == 2) {
        for (int row = 0; row < rows; ++row) {
            if (std::scanf("%101s", grid[row].data()) != 1)
                return 1;
        }
        if (const int time = leastTime(); time < 0) {
            std::printf("God please help our poor hero.\n");
        } else {
            std::printf("It takes %d seconds to reach the target position, let me show you the way.\n", time);
            printRoute(rows - 1, columns - 1);
        }
        std::printf("FINISH\n");
    }
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
