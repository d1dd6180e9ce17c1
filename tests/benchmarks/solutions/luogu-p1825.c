// Breadth-first search, in which a step onto a portal lands on its twin.

#include <stdio.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[300][301];
static int steps[300][300];
static int queue[90000][2];
static int rowSum[26], columnSum[26];

int main(void) {
    int rows, columns, tail = 1;
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; ++r) {
        scanf("%s", map[r]);
        for (int c = 0; c < columns; ++c) {
            if (map[r][c] >= 'A' && map[r][c] <= 'Z') {
                rowSum[map[r][c] - 'A'] += r;
                columnSum[map[r][c] - 'A'] += c;
            }
            if (map[r][c] == '@') {
                queue[0][0] = r;
                queue[0][1] = c;
                steps[r][c] = 1;
            }
        }
    }
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1];
        if (map[r][c] == '=') {
            printf("%d\n", steps[r][c] - 1);
            return 0;
        }
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            char cell = map[y][x];
            if (cell >= 'A' && cell <= 'Z') {
                y = rowSum[cell - 'A'] - y;
                x = columnSum[cell - 'A'] - x;
            }
            if (cell == '#' || steps[y][x] > 0)
                continue;
            steps[y][x] = steps[r][c] + 1;
            queue[tail][0] = y;
            queue[tail][1] = x;
            ++tail;
        }
    }
}
