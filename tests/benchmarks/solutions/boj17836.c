// Breadth-first search over cells, with the sword and without, against a time limit.

#include <stdio.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static int map[100][100];
static int steps[100][100][2];
static int queue[20000][3];

int main(void) {
    int rows, columns, limit, tail = 1;
    scanf("%d %d %d", &rows, &columns, &limit);
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < columns; ++c)
            scanf("%d", &map[r][c]);
    }
    steps[0][0][0] = 1;
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1], armed = queue[head][2];
        if (r == rows - 1 && c == columns - 1 && steps[r][c][armed] - 1 <= limit) {
            printf("%d\n", steps[r][c][armed] - 1);
            return 0;
        }
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns)
                continue;
            int after = armed | (map[y][x] == 2);
            if ((map[y][x] == 1 && armed == 0) || steps[y][x][after] > 0)
                continue;
            steps[y][x][after] = steps[r][c][armed] + 1;
            queue[tail][0] = y;
            queue[tail][1] = x;
            queue[tail][2] = after;
            ++tail;
        }
    }
    puts("Fail");
}
