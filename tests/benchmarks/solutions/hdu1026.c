// Breadth-first search, in which a cell goes round the queue once for each second of its fight.

#include <stdio.h>
#include <string.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[100][101];
static int wayIn[100][100];
static int queue[100000][3];
static int second;

static int fightAt(int r, int c) {
    return map[r][c] >= '1' && map[r][c] <= '9' ? map[r][c] - '0' : 0;
}

static void walk(int r, int c, int prints) {
    if (r == 0 && c == 0)
        return;
    int y = r - rowStep[wayIn[r][c] - 1], x = c - columnStep[wayIn[r][c] - 1];
    walk(y, x, prints);
    ++second;
    if (prints)
        printf("%ds:(%d,%d)->(%d,%d)\n", second, y, x, r, c);
    for (int blow = 0; blow < fightAt(r, c); ++blow) {
        ++second;
        if (prints)
            printf("%ds:FIGHT AT (%d,%d)\n", second, r, c);
    }
}

static void push(int place, int r, int c, int left) {
    queue[place][0] = r;
    queue[place][1] = c;
    queue[place][2] = left;
}

int main(void) {
    int rows, columns;
    while (scanf("%d %d", &rows, &columns) == 2) {
        int tail = 1;
        for (int r = 0; r < rows; ++r)
            scanf("%s", map[r]);
        memset(wayIn, 0, sizeof wayIn);
        for (int head = 0; head < tail; ++head) {
            int r = queue[head][0], c = queue[head][1], left = queue[head][2];
            if (left > 0)
                push(tail++, r, c, left - 1);
            for (int way = 0; way < 4 && left == 0; ++way) {
                int y = r + rowStep[way], x = c + columnStep[way];
                if (y < 0 || y >= rows || x < 0 || x >= columns || map[y][x] == 'X' || wayIn[y][x] > 0)
                    continue;
                wayIn[y][x] = way + 1;
                push(tail++, y, x, fightAt(y, x));
            }
        }
        if (wayIn[rows - 1][columns - 1] == 0) {
            puts("God please help our poor hero.");
        } else {
            second = 0;
            walk(rows - 1, columns - 1, 0);
            printf("It takes %d seconds to reach the target position, let me show you the way.\n", second);
            second = 0;
            walk(rows - 1, columns - 1, 1);
        }
        puts("FINISH");
    }
}
