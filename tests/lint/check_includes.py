"""Holds the includes to the design: run from the project's root, it exits with 1 and lists what breaks it.

A room of solver/ may include only the rooms that solver/CMakeLists.txt lets it depend on. Includes run from app/
to ui/ to solver/. No folders that lie side by side include each other, directly or in a circle.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LAYERS = ["solver", "ui", "app"]
MOST_ROOMS = 9


def includes() -> Iterator[tuple[Path, Path]]:
    """Yields each source file with each project file that it includes."""
    for layer in LAYERS:
        for source in sorted(Path(layer).rglob("*")):
            if source.suffix in (".h", ".cpp"):
                for name in re.findall(r'^#include "(.+)"', source.read_text(encoding="utf-8"), re.MULTILINE):
                    yield source, Path(name)


def visible_rooms() -> dict[str, set[str]]:
    """Maps each room to itself and all that it depends on, directly or not."""
    rooms: dict[str, set[str]] = {}
    text = Path("solver/CMakeLists.txt").read_text(encoding="utf-8")
    for room, needs in re.findall(r"^add_room\((\w+) \w+(?: DEPENDS ([\w ]+))?\)", text, re.MULTILINE):
        rooms[room] = {room}.union(*(rooms[need] for need in needs.split()))
    return rooms


def faults() -> Iterator[str]:
    rooms = visible_rooms()
    folders = {folder.name for folder in Path("solver").iterdir() if folder.is_dir()}
    if folders != set(rooms) or len(rooms) > MOST_ROOMS:
        yield f"solver/ must have at most {MOST_ROOMS} folders, each a room in solver/CMakeLists.txt"
        return
    uses: dict[Path, set[Path]] = defaultdict(set)
    for source, header in includes():
        if header.parts[0] not in LAYERS[: LAYERS.index(source.parts[0]) + 1]:
            yield f"{source}: {header} is in a layer above it"
        elif source.parts[0] == "solver" and source.parts[1] in rooms and header.parts[1] not in rooms[source.parts[1]]:
            yield f"{source}: {header} is in no room that {source.parts[1]} depends on"
        # The two paths part at some depth. A file directly in ui/ counts as a folder of its own.
        depth = next((i for i, (a, b) in enumerate(zip(source.parts, header.parts)) if a != b), 0)
        user, used = Path(*source.parts[: depth + 1]), Path(*header.parts[: depth + 1])
        if depth == 1 or (depth > 1 and user.is_dir() and used.is_dir()):
            uses[user].add(used)
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        yield "these include each other in a circle: " + " <- ".join(map(str, error.args[1]))


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
