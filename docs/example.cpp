// A solution of HDU 1026 with a bug, which find-my-bug.md goes looking for.

#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Visit {
    int row, column, seconds;
    int previous;
};

std::vector<Visit> visits;

void printRoute(const Visit& to) {
    if (to.previous < 0)
        return;
    const Visit& from = visits[to.previous];
    printRoute(from);
    std::printf("%ds:(%d,%d)->(%d,%d)\n", from.seconds + 1, from.row, from.column, to.row, to.column);
    for (int second = from.seconds + 2; second <= to.seconds; ++second)
        std::printf("%ds:FIGHT AT (%d,%d)\n", second, to.row, to.column);
}

void solve(std::vector<std::string>& map, int rows, int columns) {
    visits = {{0, 0, 0, -1}};
    map[0][0] = 'X';
    std::queue<int> waiting;
    for (waiting.push(0); !waiting.empty(); waiting.pop()) {
        const Visit at = visits[waiting.front()];
        if (at.row == rows - 1 && at.column == columns - 1) {
            std::printf("It takes %d seconds to reach the target position, let me show you the way.\n",
                        at.seconds);
            printRoute(at);
            return;
        }
        for (int move = 0; move < 4; ++move) {
            const int row = at.row + (move == 0) - (move == 1);
            const int column = at.column + (move == 2) - (move == 3);
            if (row < 0 || row >= rows || column < 0 || column >= columns || map[row][column] == 'X')
                continue;
            const int fight = map[row][column] == '.' ? 0 : map[row][column] - '0';
            map[row][column] = 'X';
            waiting.push(static_cast<int>(visits.size()));
            visits.push_back({row, column, at.seconds + 1 + fight, waiting.front()});
        }
    }
    std::puts("God please help our poor hero.");
}

int main() {
    for (int rows = 0, columns = 0; std::cin >> rows >> columns; std::puts("FINISH")) {
        std::vector<std::string> map(rows);
        for (std::string& row : map)
            std::cin >> row;
        solve(map, rows, columns);
    }
}
