"""The pattern book: a genre's minimal patterns, each in the smallest window that holds it."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from gridwright.model.geometry import cells
from gridwright.puzzle.documents import require_format
from gridwright.reasoning.patterns.pattern import UNFORCED, Pattern
from gridwright.reasoning.patterns.windows import POSITIONS, Windows

FORMAT = 1


def book_windows(kind: type[Windows]) -> list[Windows]:
    """Small ones first. Only on an edge does a window differ from its transpose."""
    sizes = {(rows + 1, columns + 1) for size in kind.book_sizes for rows, columns in cells(*size)}
    sizes |= {(columns, rows) for rows, columns in sizes}
    return [
        kind(rows, columns, position)
        for rows, columns in sorted(sizes, key=lambda size: (size[0] * size[1], size))
        for position in POSITIONS
        if rows <= columns or position == "edge"
    ]


def spans_its_window(pattern: Pattern) -> bool:
    rows, columns = pattern.clues, tuple(zip(*pattern.clues, strict=True))
    return all(set(side) != {None} for side in (rows[0], rows[-1], columns[0], columns[-1]))


def document_of(genre: str, patterns: Iterable[Pattern]) -> dict[str, Any]:
    entries = [{"position": pattern.position} | pattern.to_json() for pattern in patterns]
    return {"format": FORMAT, "genre": genre, "patterns": entries}


@cache
def shipped_patterns(kind: type[Windows]) -> tuple[Pattern, ...]:
    return patterns_in(json.loads(Path(kind.book_file).read_bytes()), kind)


def patterns_in(book: Mapping[str, Any], kind: type[Windows]) -> tuple[Pattern, ...]:
    require_format(book, FORMAT)
    shared, patterns = cache(kind), []
    for entry in book["patterns"]:
        clues = tuple(map(tuple, entry["clues"]))
        forced = [
            tuple([None if mark == UNFORCED else mark for mark in row]) for row in entry.get("forced", ())
        ]
        windows = shared(len(clues), len(clues[0]), entry["position"])
        patterns.append(Pattern(windows, clues, tuple(forced) or None, entry["depth"]))
    return tuple(patterns)
