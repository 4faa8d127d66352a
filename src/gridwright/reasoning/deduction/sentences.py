"""Pieces of sentences that any genre's techniques can use."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from gridwright.model.answers import Value
from gridwright.model.geometry import describe
from gridwright.model.layer import Literal
from gridwright.model.sites import Site, divided
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle

_MOST_CELLS_NAMED = 6


def named(sites: Iterable[Site]) -> str:
    """`row 1, columns 2 and 3`, or `row 1, column 2 and row 4, column 5`."""
    cells, segments = divided(sorted(sites))
    if segments:
        *most, last = [*map(describe, cells), *map(str, segments)]
        return f"{'; '.join(most)} and {last}" if most else last
    rows, columns = (list(dict.fromkeys(cell[axis] + 1 for cell in cells)) for axis in (0, 1))
    if len(cells) > 1 and len(rows) == 1:
        return f"row {rows[0]}, columns {listed(columns)}"
    if len(cells) > 1 and len(columns) == 1:
        return f"rows {listed(rows)} of column {columns[0]}"
    if len(cells) > _MOST_CELLS_NAMED:
        return f"{len(cells)} cells from {describe(cells[0])} on"
    *most, last = map(describe, cells)
    return f"{'; '.join(most)} and {last}" if most else last


def statement(puzzle: Puzzle, facts: Sequence[Literal]) -> str:
    """`row 1, column 2 is 5, and row 1, columns 3 and 4 are not 5`."""
    board = puzzle.board
    alike: dict[tuple[Value, bool], list[Site]] = defaultdict(list)
    for literal in facts:
        variable, index, claimed = board.meaning(literal)
        alike[board.layer_of(variable).values[index], claimed].append(board.tiles[variable][0])
    clauses = []
    for (value, claimed), cells in alike.items():
        verb = ("is" if len(cells) == 1 else "are") + ("" if claimed else " not")
        clauses.append(f"{named(cells)} {verb} {puzzle.describe_value(value)}")
    return ", and ".join(clauses)


def as_clause(sentence: str) -> str:
    """A rule's sentence, made to stand inside another."""
    return (sentence[:1].lower() + sentence[1:]).rstrip(".")
