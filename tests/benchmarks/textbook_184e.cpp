// ABC 184 E by breadth-first search, in which the cells of each letter are tried once.

#include <array>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>

int main() {
    int rows = 0;
    int columns = 0;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): contestants read with scanf.
    if (std::scanf("%d %d", &rows, &columns) != 2)
        return 1;
    using Cell = std::pair<int, int>;
    std::vector<std::string> grid(rows, std::string(columns + 1, ' '));
    std::vector<std::vector<int>> distance(rows, std::vector<int>(columns, -1));
    std::array<std::vector<Cell>, 26> letters;
    std::queue<Cell> queue;
    const auto offer = [&](int row, int column, int steps) {
        if (row >= 0 && row < rows && column >= 0 && column < columns && grid[row][column] != '#' &&
            distance[row][column] < 0) {
            distance[row][column] = steps;
            queue.emplace(row, column);
        }
    };
    for (int row = 0; row < rows; ++row) {
        if (std::scanf("%s", grid[row].data()) != 1)
            return 1;
        for (int column = 0; column < columns; ++column) {
            const char symbol = grid[row][column];
            if (symbol == 'S')
                offer(row, column, 0);
            else if (symbol >= 'a' && symbol <= 'z')
                letters[symbol - 'a'].emplace_back(row, column);
        }
    }
    for (; !queue.empty(); queue.pop()) {
        const auto [row, column] = queue.front();
        const int steps = distance[row][column];
        const char symbol = grid[row][column];
        if (symbol == 'G') {
            std::printf("%d\n", steps);
            return 0;
        }
        offer(row + 1, column, steps + 1);
        offer(row - 1, column, steps + 1);
        offer(row, column + 1, steps + 1);
        offer(row, column - 1, steps + 1);
        if (symbol >= 'a' && symbol <= 'z') {
            for (const auto& [otherRow, otherColumn] : letters[symbol - 'a'])
                offer(otherRow, otherColumn, steps + 1);
            letters[symbol - 'a'].clear();
        }
    }
    std::puts("-1");
}
