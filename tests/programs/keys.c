// A contestant's program for HDU 1429, with keys and a time limit. Its argument names a bug to plant.

#include <stdio.h>
#include <string.h>

enum { Side = 20, KeySets = 1024 };

struct State {
    int row, column, keys, seconds;
};

static const char* quirk = "";
static char cells[Side][Side + 1];
static char seen[Side][Side][KeySets];
static char seenWithNineKeys[Side][Side][KeySets / 2];
static struct State queue[Side * Side * KeySets];

static int has(const char* name) {
    return strcmp(quirk, name) == 0;
}

static int forgetsKeys, opensDoors, hasNineKeys;

static int isNew(struct State state) {
    const int keys = forgetsKeys ? 0 : state.keys;
    if (hasNineKeys)
        return !seenWithNineKeys[state.row][state.column][keys]++;
    return !seen[state.row][state.column][keys]++;
}

static int search(int rows, int columns) {
    // `new` is no word of C's, so this file builds only as C.
    struct State new = {0, 0, 0, 0};
    int count = 0;
    memset(seen, 0, sizeof seen);
    memset(seenWithNineKeys, 0, sizeof seenWithNineKeys);
    while (strchr(cells[new.row], '@') == NULL)
        ++new.row;
    new.column = (int)(strchr(cells[new.row], '@') - cells[new.row]);
    isNew(new);
    queue[count++] = new;
    for (int first = 0; first < count; ++first) {
        if (cells[queue[first].row][queue[first].column] == '^')
            return queue[first].seconds;
        for (int move = 0; move < 4; ++move) {
            new = queue[first];
            new.row += (move == 0) - (move == 1);
            new.column += (move == 2) - (move == 3);
            ++new.seconds;
            if (new.row < 0 || new.column < 0 || new.row >= rows || new.column >= columns)
                continue;
            const char cell = cells[new.row][new.column];
            if (cell >= 'a' && cell <= 'j')
                new.keys |= 1 << (cell - 'a');
            const int isLocked = cell >= 'A' && cell <= 'J' && !(new.keys >> (cell - 'A') & 1) && !opensDoors;
            if (cell != '*' && !isLocked && isNew(new))
                queue[count++] = new;
        }
    }
    return -1;
}

int main(int argc, char** argv) {
    int rows, columns, limit;
    quirk = argc > 1 ? argv[1] : "";
    forgetsKeys = has("visited-forgets-keys");
    opensDoors = has("doors-open");
    hasNineKeys = has("array-too-small");
    while (scanf("%d %d %d", &rows, &columns, &limit) == 3) {
        for (int row = 0; row < rows; ++row) {
            if (scanf("%20s", cells[row]) != 1)
                return 1;
        }
        const int seconds = search(rows, columns);
        printf("%d\n", seconds < limit + has("limit-off-by-one") || has("limit-ignored") ? seconds : -1);
    }
    return 0;
}
