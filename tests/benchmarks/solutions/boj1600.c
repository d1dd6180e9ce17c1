// Breadth-first search over cells and the number of jumps made.

#include <stdio.h>

static const int rowStep[] = {1, 0, -1, 0, 2, 1, -1, -2, -2, -1, 1, 2};
static const int columnStep[] = {0, 1, 0, -1, 1, 2, 2, 1, -1, -2, -2, -1};
static int map[200][200];
static int moves[200][200][31];
static int queue[1240000][3];

int main(void) {
    int most, rows, columns, tail = 1;
    scanf("%d %d %d", &most, &columns, &rows);
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < columns; ++c)
            scanf("%d", &map[r][c]);
    }
    moves[0][0][0] = 1;
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1], jumps = queue[head][2];
        if (r == rows - 1 && c == columns - 1) {
            printf("%d\n", moves[r][c][jumps] - 1);
            return 0;
        }
        for (int way = 0; way < 12; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way], after = jumps + (way >= 4);
            if (y < 0 || y >= rows || x < 0 || x >= columns || after > most)
                continue;
            if (map[y][x] == 1 || moves[y][x][after] > 0)
                continue;
            moves[y][x][after] = moves[r][c][jumps] + 1;
            queue[tail][0] = y;
            queue[tail][1] = x;
            queue[tail][2] = after;
            ++tail;
        }
    }
    puts("-1");
}
