// Every pair of a cell and a set of paid kinds is visited, and the cheapest set at the goal wins.

#include <stdio.h>
#include <string.h>

static const int rowStep[] = {1, 0, -1, 0};
static const int columnStep[] = {0, 1, 0, -1};
static const int range[] = {2, 3, 0, 2, 1};
static char map[50][51];
static int attackers[50][50];
static char seen[50][50][32];
static int rows, columns, least;

static int gap(int a, int b) {
    return a > b ? a - b : b - a;
}

static void cover(int r, int c, int kind) {
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            if (gap(y, r) + gap(x, c) <= range[kind])
                attackers[y][x] = attackers[y][x] | (1 << kind);
        }
    }
}

static void visit(int r, int c, int paid) {
    if (seen[r][c][paid])
        return;
    seen[r][c][paid] = 1;
    if (map[r][c] == '!') {
        int damage = 0;
        for (int kind = 0; kind < 5; ++kind)
            damage += ((paid >> kind) & 1) * (kind + 1);
        if (damage < least)
            least = damage;
        return;
    }
    for (int way = 0; way < 4; ++way) {
        int y = r + rowStep[way], x = c + columnStep[way];
        if (y < 0 || y >= rows || x < 0 || x >= columns)
            continue;
        if (map[y][x] == '.' || map[y][x] == 'C' || map[y][x] == '!')
            visit(y, x, paid | attackers[y][x]);
    }
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; ++number) {
        int startRow = 0, startColumn = 0;
        scanf("%d %d", &rows, &columns);
        memset(attackers, 0, sizeof attackers);
        memset(seen, 0, sizeof seen);
        for (int r = 0; r < rows; ++r) {
            scanf("%s", map[r]);
            for (int c = 0; c < columns; ++c) {
                if (map[r][c] >= 'A' && map[r][c] <= 'E')
                    cover(r, c, map[r][c] - 'A');
                if (map[r][c] == '$') {
                    startRow = r;
                    startColumn = c;
                }
            }
        }
        least = 16;
        visit(startRow, startColumn, 0);
        printf("Case %d: %d\n", number, least == 16 ? -1 : least);
    }
}
