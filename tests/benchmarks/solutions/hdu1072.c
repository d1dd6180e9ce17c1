// Breadth-first search over cells and the time that is left on the bomb.

#include <stdio.h>
#include <string.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static int map[8][8];
static char seen[8][8][7];
static int queue[400][4];
static int rows, columns, tail;

static void push(int r, int c, int left, int steps) {
    if (seen[r][c][left])
        return;
    seen[r][c][left] = 1;
    queue[tail][0] = r;
    queue[tail][1] = c;
    queue[tail][2] = left;
    queue[tail][3] = steps;
    ++tail;
}

static int escape(void) {
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1], left = queue[head][2], steps = queue[head][3];
        if (map[r][c] == 3)
            return steps;
        for (int way = 0; way < 4 && left > 1; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            if (y >= 0 && y < rows && x >= 0 && x < columns && map[y][x] != 0)
                push(y, x, map[y][x] == 4 ? 6 : left - 1, steps + 1);
        }
    }
    return -1;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases-- > 0) {
        scanf("%d %d", &rows, &columns);
        memset(seen, 0, sizeof seen);
        tail = 0;
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < columns; ++c) {
                scanf("%d", &map[r][c]);
                if (map[r][c] == 2)
                    push(r, c, 6, 0);
            }
        }
        printf("%d\n", escape());
    }
}
