// Breadth-first search over cells and the time modulo the period.

#include <stdio.h>
#include <string.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[100][101];
static char seen[100][100][10];
static int queue[100000][3];
static int rows, columns, period, tail;

static void push(int r, int c, int second) {
    if (seen[r][c][second % period])
        return;
    seen[r][c][second % period] = 1;
    queue[tail][0] = r;
    queue[tail][1] = c;
    queue[tail][2] = second;
    ++tail;
}

static int meet(void) {
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1], second = queue[head][2];
        if (map[r][c] == 'G')
            return second;
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns)
                continue;
            if (map[y][x] != '#' || (second + 1) % period == 0)
                push(y, x, second + 1);
        }
    }
    return -1;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases-- > 0) {
        scanf("%d %d %d", &rows, &columns, &period);
        memset(seen, 0, sizeof seen);
        tail = 0;
        for (int r = 0; r < rows; ++r) {
            scanf("%s", map[r]);
            for (int c = 0; c < columns; ++c) {
                if (map[r][c] == 'Y')
                    push(r, c, 0);
            }
        }
        int seconds = meet();
        if (seconds < 0)
            puts("Please give me another chance!");
        else
            printf("%d\n", seconds);
    }
}
