// A contestant's program for HDU 1242. Its argument names one of the everyday mistakes to plant.

#include <stdio.h>
#include <string.h>

enum { Side = 200 };

static const char* quirk = "";
static char cells[Side][Side + 1];
static int seconds[Side][Side];
static int lastVisitor[Side][Side / 2];
static int caseNumber;
static int queue[3][Side * Side];

static int has(const char* name) {
    return strcmp(quirk, name) == 0;
}

/// From the angel outwards, with one queue for each of the next three seconds.
static int search(int rows, int columns) {
    const int never = has("infinity-too-small") ? 10000 : 1 << 30;
    const int isSwapped = has("rows-columns-swapped"), isTooSmall = has("array-too-small");
    int count[3] = {0};
    ++caseNumber;
    for (int at = 0; at < rows * columns; ++at) {
        int* known = &seconds[at / columns][at % columns];
        *known = has("stale-state") && *known > 0 ? *known : never;
        if (cells[at / columns][at % columns] == 'a') {
            *known = 0;
            queue[0][count[0]++] = at / columns * Side + at % columns;
        }
    }
    for (int now = 0; count[0] + count[1] + count[2] > 0; count[now++ % 3] = 0) {
        for (int i = 0; i < 4 * count[now % 3]; ++i) {
            const int at = queue[now % 3][i / 4];
            const int row = at / Side + (i % 4 == 0) - (i % 4 == 1);
            const int column = at % Side + (i % 4 == 2) - (i % 4 == 3);
            if (cells[at / Side][at % Side] == 'r')
                return now;
            if (row < 0 || column < 0 || row >= (isSwapped ? columns : rows) ||
                column >= (isSwapped ? rows : columns))
                continue;
            const int arrival = now + (cells[row][column] == 'x' ? 2 : 1);
            if (cells[row][column] == '#' || arrival >= seconds[row][column])
                continue;
            if (isTooSmall && lastVisitor[row][column] == caseNumber)
                continue;
            if (isTooSmall)
                lastVisitor[row][column] = caseNumber;
            seconds[row][column] = arrival;
            queue[arrival % 3][count[arrival % 3]++] = row * Side + column;
        }
    }
    return -1;
}

static void answer(int rows, int columns) {
    const int best = search(rows, columns);
    if (has("debug-lines"))
        printf("rows = %d\n%d\n", rows, columns);
    if (best >= 0)
        printf("%d\n", best);
    else
        printf("Poor %s has to stay in the prison all his life.\n", has("misspelt") ? "ANGLE" : "ANGEL");
}

int main(int argc, char** argv) {
    int rows = 0, columns = 0;
    quirk = argc > 1 ? argv[1] : "";
#ifndef ONLINE_JUDGE
    freopen("sample.txt", "r", stdin);
#endif
    while (scanf("%d %d", &rows, &columns) == 2) {
        if (has("prompts"))
            printf("Enter the map: ");
        for (int row = 0; row < rows; ++row) {
            if (scanf("%200s", cells[row]) != 1)
                return 1;
        }
        answer(rows, columns);
        if (has("first-case-only"))
            break;
    }
    if (has("one-case-too-many"))
        answer(rows, columns);
    return 0;
}
