// Breadth-first search over cells, before and after the wall is broken.

#include <stdio.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[1000][1001];
static int cells[1000][1000][2];
static int queue[2000000][3];

int main(void) {
    int rows, columns, tail = 1;
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; ++r)
        scanf("%s", map[r]);
    cells[0][0][0] = 1;
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1], broken = queue[head][2];
        if (r == rows - 1 && c == columns - 1) {
            printf("%d\n", cells[r][c][broken]);
            return 0;
        }
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns)
                continue;
            int after = broken + (map[y][x] == '1');
            if (after > 1 || cells[y][x][after] > 0)
                continue;
            cells[y][x][after] = cells[r][c][broken] + 1;
            queue[tail][0] = y;
            queue[tail][1] = x;
            queue[tail][2] = after;
            ++tail;
        }
    }
    puts("-1");
}
