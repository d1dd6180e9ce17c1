"""A contestant's program for ABC 184 E, with optional portals. Its argument names a bug to plant."""

import sys

QUIRK = sys.argv[1] if len(sys.argv) > 1 else ""

rows = sys.stdin.read().split()[2:]
cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "#"}
places = {}
for at, cell in cells.items():
    places.setdefault(cell, []).append(at)

queue = list(places["S"])
seconds = {queue[0]: 0}
for r, c in queue:
    jumps = places.pop(cells[r, c], []) if cells[r, c].islower() and QUIRK != "portals-ignored" else []
    for to in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] + jumps:
        if to in cells and to not in seconds:
            seconds[to] = seconds[r, c] + 1
            queue.append(to)
print(seconds.get(places["G"][0], -1))
