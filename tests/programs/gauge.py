"""A contestant's program for UVa 1600, with a gauge. Its argument names a bug to plant."""

import sys

QUIRK = sys.argv[1] if len(sys.argv) > 1 else ""


def search(rows, most):
    queue = [(0, 0, 0, 0)]
    seen = {(0, 0, 0)}
    for r, c, used, seconds in queue:
        if (r, c) == (len(rows) - 1, len(rows[0]) - 1):
            return seconds
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]):
                now = used + 1 if rows[y][x] else used if QUIRK == "refill-ignored" else 0
                state = (y, x, 0 if QUIRK == "visited-forgets-gauge" else now)
                if now <= most + (QUIRK == "gauge-one-too-many") and state not in seen:
                    seen.add(state)
                    queue.append((y, x, now, seconds + 1))
    return -1


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    height, width, most = next(numbers), next(numbers), next(numbers)
    print(search([[next(numbers) for _ in range(width)] for _ in range(height)], most))
