// Breadth-first search over cells and sets of cleaned dirt.

#include <stdio.h>
#include <string.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[20][21];
static int bitAt[20][20];
static char seen[20][20][1024];
static int queue[409600][4];
static int rows, columns, tail;

static void push(int r, int c, int cleaned, int steps) {
    if (seen[r][c][cleaned])
        return;
    seen[r][c][cleaned] = 1;
    queue[tail][0] = r;
    queue[tail][1] = c;
    queue[tail][2] = cleaned;
    queue[tail][3] = steps;
    ++tail;
}

static int clean(int all) {
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1], cleaned = queue[head][2];
        if (cleaned == all)
            return queue[head][3];
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            if (y >= 0 && y < rows && x >= 0 && x < columns && map[y][x] != 'x')
                push(y, x, cleaned | bitAt[y][x], queue[head][3] + 1);
        }
    }
    return -1;
}

int main(void) {
    while (scanf("%d %d", &columns, &rows) == 2 && rows > 0) {
        int dirt = 0;
        memset(seen, 0, sizeof seen);
        memset(bitAt, 0, sizeof bitAt);
        tail = 0;
        for (int r = 0; r < rows; ++r) {
            scanf("%s", map[r]);
            for (int c = 0; c < columns; ++c) {
                if (map[r][c] == '*')
                    bitAt[r][c] = 1 << dirt++;
                if (map[r][c] == 'o')
                    push(r, c, 0, 0);
            }
        }
        printf("%d\n", clean((1 << dirt) - 1));
    }
}
