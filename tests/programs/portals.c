// A contestant's program for Luogu P1825, with forced portals. Its argument names a bug to plant.

#include <stdio.h>
#include <string.h>

enum { Width = 301, Never = 1 << 30 };

static char cells[Width * Width];
static int seconds[Width * Width];
static int twin[Width * Width];
static char isWaiting[Width * Width];
static int queue[Width * Width];

static int search(int start, int goal, const char* quirk) {
    const int moves[] = {1, -Width, -1, Width};
    const int jumpSeconds = strcmp(quirk, "portal-takes-time") == 0;
    const int marksBothEnds = strcmp(quirk, "portal-used-once") == 0;
    int last = 0;
    seconds[queue[last++] = start] = 0;
    for (int first = 0; first != last; first = (first + 1) % (Width * Width)) {
        const int at = queue[first];
        isWaiting[at] = 0;
        for (int move = 0; move < 4 && at != goal; ++move) {
            const int entered = at + moves[move];
            const int to = twin[entered] ? twin[entered] : entered;
            const int arrival = seconds[at] + 1 + (twin[entered] ? jumpSeconds : 0);
            if (cells[entered] == '#' || arrival >= seconds[to])
                continue;
            seconds[to] = arrival;
            if (marksBothEnds)
                seconds[entered] = arrival;
            if (!isWaiting[to]) {
                isWaiting[queue[last] = to] = 1;
                last = (last + 1) % (Width * Width);
            }
        }
    }
    return seconds[goal] == Never ? -1 : seconds[goal];
}

int main(int argc, char** argv) {
    const char* quirk = argc > 1 ? argv[1] : "";
    int rows, columns, lastOf[128] = {0};
    if (scanf("%d %d", &rows, &columns) != 2)
        return 1;
    for (int row = 0; row < rows; ++row) {
        if (scanf("%300s", cells + row * Width) != 1)
            return 1;
    }
    for (int at = 0; at < rows * Width; ++at) {
        const unsigned char cell = cells[at];
        seconds[at] = Never;
        if (cell >= 'A' && cell <= 'Z' && lastOf[cell] && strcmp(quirk, "portals-ignored") != 0)
            twin[twin[at] = lastOf[cell]] = at;
        lastOf[cell] = at;
    }
    printf("%d\n", search(lastOf['@'], lastOf['='], quirk));
    return 0;
}
