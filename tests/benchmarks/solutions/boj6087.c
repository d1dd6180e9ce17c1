// Breadth-first search in which one move is a whole straight line.

#include <stdio.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static char map[100][101];
static int lines[100][100];
static int queue[10000][2];

int main(void) {
    int rows, columns, tail = 0, goalRow = 0, goalColumn = 0;
    scanf("%d %d", &columns, &rows);
    for (int r = 0; r < rows; ++r) {
        scanf("%s", map[r]);
        for (int c = 0; c < columns; ++c) {
            if (map[r][c] == 'C' && tail == 0) {
                queue[0][0] = r;
                queue[0][1] = c;
                lines[r][c] = 1;
                tail = 1;
            } else if (map[r][c] == 'C') {
                goalRow = r;
                goalColumn = c;
            }
        }
    }
    for (int head = 0; head < tail; ++head) {
        int r = queue[head][0], c = queue[head][1];
        for (int way = 0; way < 4; ++way) {
            int y = r + rowStep[way], x = c + columnStep[way];
            while (y >= 0 && y < rows && x >= 0 && x < columns && map[y][x] != '*') {
                if (lines[y][x] == 0) {
                    lines[y][x] = lines[r][c] + 1;
                    queue[tail][0] = y;
                    queue[tail][1] = x;
                    ++tail;
                }
                y += rowStep[way];
                x += columnStep[way];
            }
        }
    }
    printf("%d\n", lines[goalRow][goalColumn] - 2);
}
