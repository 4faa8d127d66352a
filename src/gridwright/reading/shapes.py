"""Finds the grid among rows of cells: its size line, and the margins that spreadsheets add."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from gridwright.reading.cells import Cells, unpacked, usual
from gridwright.text.table import is_blank, is_hole, is_number

Size: TypeAlias = tuple[int, int]

_SIZE = re.compile(r"([1-9][0-9]{0,8})(?:(?: ?[x×,;] ?| )([1-9][0-9]{0,8}))?")
_WIDEST_MARGIN = 12


class Shaped(NamedTuple):
    rows: list[Cells]
    size: Size | None
    notes: tuple[str, ...] = ()
    uncropped: "Shaped | None" = None
    """The other reading, where empty edges were cut off only to make a square."""

    @property
    def is_whole(self) -> bool:
        """Whether the rows are as many as the size says or, without one, make a square."""
        return _fits(self.rows, self.size)


def size_in(words: tuple[str, ...]) -> Size | None:
    """The size that `9`, `9 9` or `9x9` states."""
    found = _SIZE.fullmatch(" ".join(re.sub(r"\.0+$", "", word) for word in words[:99]).strip(" ,;"))
    return (int(found[1]), int(found[2] or found[1])) if found else None


def shaped(rows: list[Cells], size: Size | None = None) -> Shaped:
    """The grid in `rows`. Unless `size` is known, the first row may state it."""
    if size is None and (sized := _under_size_line(rows)):
        return sized
    return _trimmed(rows, size)


def _under_size_line(rows: list[Cells]) -> Shaped | None:
    if len(rows) < 2 or not rows[0].words[0] or not (size := size_in(rows[0].words)):
        return None
    first, second = rows[:2]
    if len(first.words) == len(second.words) == 1 and (columns := size_in(second.words)):
        two_lines = _trimmed(rows[2:], (size[0], columns[0]))
        if two_lines.is_whole and min(len(two_lines.rows), len(two_lines.rows[0].words)) > 1:
            return two_lines
    rest, everything = _trimmed(rows[1:], size), unpacked(rows)
    below = unpacked(rows[1:])
    width = max(usual(len(row.words) for row in below), _filled(below[-1]))
    if len(everything[0].words) < width:
        return rest if _is_size_line(first, rest) else None
    # The first row is as long as the others, so only the shape of the rest can make it a size line.
    is_square = _fits(everything, None) and first.words[:1] != first.words[1:2]
    is_tiny = min(size) < 2 or (min(len(first.words), *size) < 3 and len(rest.rows) > size[0] + 1 > size[1])
    if is_square or is_tiny or not rest.is_whole:
        return None
    note = f"line {first.line} was read as the size; if it is the grid's first row, put a size line above it"
    return rest._replace(notes=(*rest.notes, note))


def _is_size_line(first: Cells, rest: Shaped) -> bool:
    """A short first row is the size, unless tabs end it early in a grid that then comes out square."""
    return rest.is_whole or len(rest.rows) + 1 != max((len(row.words) for row in rest.rows), default=0)


def _trimmed(rows: list[Cells], size: Size | None) -> Shaped:
    rows = _unlabelled(rows, size)
    if spelled := _spelled_out(rows):
        rows = spelled
    if not (size and size == (len(rows), 1)):
        rows = unpacked(rows)
    if spelled or not rows:
        return Shaped(rows, size)
    return _without_margins(rows, size)


def _fits(rows: list[Cells], size: Size | None) -> bool:
    if not rows:
        return False
    if size is None:
        return len(rows) == usual(len(row.words) for row in rows)
    plain, on_points = ((len(rows) - extra, len(rows[-1].words) - extra) for extra in (0, 1))
    under_clues = (len(rows) - 2, _filled(rows[-1]))
    return size == under_clues or not {size, size[::-1]}.isdisjoint((plain, on_points))


def _filled(row: Cells) -> int:
    """The length of a row up to its last cell that is not empty."""
    return next((end for end in range(len(row.words), 0, -1) if row.words[end - 1]), 0)


def _unlabelled(rows: list[Cells], size: Size | None) -> list[Cells]:
    """Without a row that names the columns, or a column that numbers the rows."""
    if len(rows) < 2 or rows[0].has_clues or size == (len(rows), len(rows[0].words)):
        return rows
    # An empty row may part the letters from a title. Above any other row, it may be part of the grid.
    top = first_filled(rows[:-1])
    is_lettered = _letters_columns(*rows[top : top + 2])
    head, *body = rows[top:] if is_lettered else rows
    names = [word for word in head.words if word]
    has_corner = len(names) == len(body[0].words) - 1 and head.words[-len(names) :] == tuple(names)
    if has_corner and (is_lettered or _counts_up(names)) and _counts_up([row.words[0] for row in body]):
        return [row._replace(words=row.words[1:] or ("",)) for row in body]
    if is_lettered or (_counts_up(names) and names[0] == "0" and _fits(body, size)):
        return body
    is_heading = head.is_heading and not any(row.is_heading for row in body)
    return body if is_heading and (not names or _counts_up(names)) and not _fits(rows, size) else rows


def first_filled(rows: list[Cells]) -> int:
    """The index of the first row that is not empty, or 0."""
    return next((index for index, row in enumerate(rows) if any(row.words)), 0)


def _letters_columns(head: Cells, below: Cells) -> bool:
    names = [word for word in head.words if word]
    return (
        not head.has_clues
        and len(set(names)) == len(names) > 1
        and all(name[0].isalpha() and not is_cell(name) for name in names)
        and all(map(is_cell, below.words))
    )


def is_cell(word: str) -> bool:
    return is_number(word) or is_blank(word) or is_hole(word)


def _counts_up(words: Sequence[str]) -> bool:
    return len(words) > 1 and any(
        list(words) == [str(n + start) for n in range(len(words))] for start in (0, 1)
    )


def _spelled_out(rows: list[Cells]) -> list[Cells]:
    """Where blanks are spelled out, empty cells are only margins: the grid without them, or nothing."""
    filled = [row for row in rows if any(row.words)]
    left = _empty_at_left(rows)
    grid = [row._replace(words=row.words[left : _filled(row)]) for row in filled]
    words = [word for row in grid for word in row.words]
    is_spelled = words.count("0") > 2 or any(map(is_blank, set(words)))
    if not all(words) or not is_spelled:
        return []
    # Zeros may be clues, so a row that ends early may end in blanks.
    is_even = len({len(row.words) for row in grid}) == 1
    return grid if is_even or any(map(is_blank, set(words))) else []


def _without_margins(rows: list[Cells], size: Size | None) -> Shaped:
    """Drop as few empty rows and columns as will give the stated size or, without one, a square."""
    width = usual(len(row.words) for row in rows)
    rows = [row._replace(words=row.words[: max(width, _filled(row))]) for row in rows]
    empty = [not any(row.words) for row in rows]
    if all(empty) and not size:
        return Shaped(rows, size)
    above, below = ([*flags, False].index(False) for flags in (empty, empty[::-1]))
    after = max(width - max(map(_filled, rows)), 0)
    # With only a square to go by, empty rows go all or none, and a stray separator adds one column.
    choices: list[Iterable[int]] = [{0, above}, {0, below}, {0, min(after, 1)}]
    if size:
        choices = [range(min(count, _WIDEST_MARGIN) + 1) for count in (above, below, after)]
    for top, bottom, right in sorted(product(*choices), key=sum):
        kept = rows[top : len(rows) - bottom]
        kept = [row._replace(words=row.words[: width - right] + row.words[width:]) for row in kept]
        if _fits(kept, size):
            if size or not top + bottom + right:
                return Shaped(kept, size)
            square, whole = (len(kept), width - right), (len(rows), width)
            return Shaped(kept, size, _either(square, whole), Shaped(rows, size, _either(whole, square)))
    is_doubtful = after > _empty_at_left(rows) and not size
    return Shaped(rows, size, _either((len(rows), width), (len(rows), width - 1)) if is_doubtful else ())


def _empty_at_left(rows: list[Cells]) -> int:
    return min(
        (next(n for n, word in enumerate(row.words) if word) for row in rows if any(row.words)), default=0
    )


def _either(taken: Size, other: Size) -> tuple[str]:
    choice = "read as {}×{}, but with the line `{}x{}` on top it is the other".format(*taken, *other)
    return (f"empty cells at the edge may be blanks or padding; {choice}",)
