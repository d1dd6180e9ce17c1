// One queue holds the fires, and behind them the hero.

#include <stdio.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[1000][1001];
static int queue[1000000][3];
static int rows, columns, tail;

static void push(int r, int c, int second) {
    queue[tail][0] = r;
    queue[tail][1] = c;
    queue[tail][2] = second;
    ++tail;
}

static void pushAll(char symbol) {
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < columns; ++c) {
            if (map[r][c] == symbol)
                push(r, c, 0);
        }
    }
}

static int escape(void) {
    tail = 0;
    pushAll('F');
    pushAll('J');
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1];
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns) {
                if (map[r][c] == 'J')
                    return queue[head][2] + 1;
            } else if (map[y][x] == '.') {
                map[y][x] = map[r][c];
                push(y, x, queue[head][2] + 1);
            }
        }
    }
    return -1;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases-- > 0) {
        scanf("%d %d", &rows, &columns);
        for (int r = 0; r < rows; ++r)
            scanf("%s", map[r]);
        int seconds = escape();
        if (seconds < 0)
            puts("IMPOSSIBLE");
        else
            printf("%d\n", seconds);
    }
}
