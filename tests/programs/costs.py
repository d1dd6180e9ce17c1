"""A contestant's program for HDU 1242, with uneven costs and several starts. Its argument names a bug to plant."""

import heapq
import sys

QUIRK = sys.argv[1] if len(sys.argv) > 1 else ""


def search(rows):
    starts = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "r"]
    queue = [(0, 0, 0, start) for start in (starts[:1] if QUIRK == "one-start" else starts)]
    seen = {entry[-1] for entry in queue}
    while queue:
        _, _, seconds, (r, c) = heapq.heappop(queue)
        if rows[r][c] == "a":
            return seconds
        for to in (r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c):
            if 0 <= to[0] < len(rows) and 0 <= to[1] < len(rows[0]) and to not in seen:
                cell = rows[to[0]][to[1]]
                seen.add(to)
                if cell != "#":
                    arrival = seconds + (2 if cell == "x" and QUIRK != "costs-not-counted" else 1)
                    heapq.heappush(queue, (0 if QUIRK == "bfs-ignores-costs" else arrival, len(seen), arrival, to))
    return "Poor ANGEL has to stay in the prison all his life."


words = iter(sys.stdin.read().split())
for height in words:
    next(words)
    print(search([next(words) for _ in range(int(height))]))
