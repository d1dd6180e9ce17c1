// The usual accepted solution: one breadth-first search for the fire, and then one for Joe.

#include <array>
#include <cstdio>
#include <queue>

namespace {

constexpr int side = 1002;
constexpr int never = 1 << 30;
constexpr std::array rowSteps{1, 0, -1, 0};
constexpr std::array columnSteps{0, 1, 0, -1};
using Times = std::array<std::array<int, side>, side>;

int rows, columns;
std::array<std::array<char, side>, side> grid;
Times fire, joe;

/// For Joe, gives the second at which he is out.
int spread(char source, Times& times) {
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            times[row][column] = grid[row][column] == source ? 0 : never;
            if (grid[row][column] == source)
                queue.emplace(row, column);
        }
    }
    for (; !queue.empty(); queue.pop()) {
        const auto [fromRow, fromColumn] = queue.front();
        const int time = times[fromRow][fromColumn] + 1;
        for (int way = 0; way < 4; ++way) {
            const int row = fromRow + rowSteps[way];
            const int column = fromColumn + columnSteps[way];
            const bool isOutside = row < 0 || row >= rows || column < 0 || column >= columns;
            if (isOutside && source == 'J')
                return time;
            if (isOutside || grid[row][column] == '#' || times[row][column] != never ||
                (source == 'J' && fire[row][column] <= time))
                continue;
            times[row][column] = time;
            queue.emplace(row, column);
        }
    }
    return never;
}

} // namespace

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is part of the baseline.
int main() {
    int cases = 0;
    if (std::scanf("%d", &cases) != 1)
        return 1;
    while (cases-- > 0 && std::scanf("%d %d", &rows, &columns) == 2) {
        for (int row = 0; row < rows; ++row) {
            if (std::scanf("%1001s", grid[row].data()) != 1)
                return 1;
        }
        spread('F', fire);
        if (const int time = spread('J', joe); time == never)
            std::printf("IMPOSSIBLE\n");
        else
            std::printf("%d\n", time);
    }
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
