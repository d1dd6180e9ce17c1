// The usual accepted solution: Dijkstra's algorithm with a priority queue over cell and kinds paid.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>

namespace {

constexpr int side = 52;
constexpr std::array ranges{2, 3, 0, 2, 1};
constexpr std::array rowSteps{1, 0, -1, 0};
constexpr std::array columnSteps{0, 1, 0, -1};

struct State {
    int damage, row, column, paid;
    bool operator<(const State& other) const { return damage > other.damage; }
};

int rows, columns;
std::array<std::array<char, side>, side> grid;
std::array<std::array<int, side>, side> cover;
std::array<std::array<std::array<bool, 32>, side>, side> seen;

bool isInside(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
}

void markTower(int row, int column, int kind) {
    for (int dr = -ranges[kind]; dr <= ranges[kind]; ++dr) {
        for (int dc = std::abs(dr) - ranges[kind]; dc <= ranges[kind] - std::abs(dr); ++dc) {
            if (isInside(row + dr, column + dc))
                cover[row + dr][column + dc] |= 1 << kind;
        }
    }
}

int leastDamage() {
    cover = {};
    seen = {};
    std::priority_queue<State> queue;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (grid[row][column] >= 'A')
                markTower(row, column, grid[row][column] - 'A');
            if (grid[row][column] == '$')
                queue.push({0, row, column, 0});
        }
    }
    while (!queue.empty()) {
        const State state = queue.top();
        queue.pop();
        if (grid[state.row][state.column] == '!')
            return state.damage;
        for (int way = 0; way < 4; ++way) {
            State next{state.damage, state.row + rowSteps[way], state.column + columnSteps[way], state.paid};
            if (!isInside(next.row, next.column))
                continue;
            const char cell = grid[next.row][next.column];
            next.paid |= cover[next.row][next.column];
            if (cell == '#' || (cell >= 'A' && cell != 'C') || seen[next.row][next.column][next.paid])
                continue;
            seen[next.row][next.column][next.paid] = true;
            for (int kind = 0; kind < 5; ++kind)
                next.damage += ((next.paid ^ state.paid) >> kind & 1) * (kind + 1);
            queue.push(next);
        }
    }
    return -1;
}

} // namespace

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is part of the baseline.
int main() {
    int cases = 0;
    if (std::scanf("%d", &cases) != 1)
        return 1;
    for (int number = 1; number <= cases && std::scanf("%d %d", &rows, &columns) == 2; ++number) {
        for (int row = 0; row < rows; ++row) {
            if (std::scanf("%51s", grid[row].data()) != 1)
                return 1;
        }
        std::printf("Case %d: %d\n", number, leastDamage());
    }
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
