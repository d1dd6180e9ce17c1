// Breadth-first search over cells and sets of keys.

#include <stdio.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[50][51];
static int steps[50][50][64];
static int queue[160000][3];

int main(void) {
    int rows, columns, tail = 0;
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; ++r) {
        scanf("%s", map[r]);
        for (int c = 0; c < columns; ++c) {
            if (map[r][c] == '0') {
                queue[tail][0] = r;
                queue[tail][1] = c;
                steps[r][c][0] = 1;
                ++tail;
            }
        }
    }
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1], keys = queue[head][2];
        if (map[r][c] == '1') {
            printf("%d\n", steps[r][c][keys] - 1);
            return 0;
        }
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way], held = keys;
            if (y < 0 || y >= rows || x < 0 || x >= columns || map[y][x] == '#')
                continue;
            if (map[y][x] >= 'A' && map[y][x] <= 'F' && (keys & (1 << (map[y][x] - 'A'))) == 0)
                continue;
            if (map[y][x] >= 'a' && map[y][x] <= 'f')
                held = keys | (1 << (map[y][x] - 'a'));
            if (steps[y][x][held] > 0)
                continue;
            steps[y][x][held] = steps[r][c][keys] + 1;
            queue[tail][0] = y;
            queue[tail][1] = x;
            queue[tail][2] = held;
            ++tail;
        }
    }
    puts("-1");
}
