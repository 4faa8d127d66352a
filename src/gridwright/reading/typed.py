"""Reads typed grids: finds the genre and the size of each passage, and divides it into puzzles."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from gridwright.model.errors import InputError, located, quoted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named
from gridwright.reading.boards import as_its_header_says
from gridwright.reading.cell_lists import cell_by_cell
from gridwright.reading.cells import split
from gridwright.reading.choice import Choice, noted
from gridwright.reading.lines import BOARD_LABEL, PADDING, Line, words_in
from gridwright.reading.passages import EMPTY_LINE, MOST_ROWS, Passage, TypedRow, passages
from gridwright.reading.remarks import Remark, skipped
from gridwright.reading.shapes import Size, size_in
from gridwright.reading.tables import choice_in, doubts_of, grid_in
from gridwright.reading.titles import MOST_TITLES, genre_in, refuse_variants, titles_unread
from gridwright.text.table import Outline, number_of

_MOST_WIDTHS_OF_GAP = 5


def typed_entries(
    lines: Iterable[Line], genre: type[Puzzle] | None
) -> Iterator[Choice | InputError | Remark]:
    """The puzzles in typed lines. A `genre:` line outranks `genre`, and that outranks a title."""
    named = genre

    def outline_of(passage: Passage) -> Outline | None:
        with suppress(InputError):
            if found := _genre_of(passage, genre, passage.titles[:MOST_TITLES]) or named:
                return found.outline()
        return None

    for passage in passages(lines, outline_of):
        is_empty = not any(row.text.strip(PADDING) for row in passage.rows) and len(passage.rows) < 2
        if is_empty and not passage.parts and not passage.is_framed:
            if passage.labelled.keys() & {"genre", "size", BOARD_LABEL}:
                yield InputError(f"line {max(passage.labelled.values()).number}: the grid is missing")
            yield from skipped([*titles_unread(passage.titles, None), *passage.labelled.values()])
            continue
        try:
            passage = as_its_header_says(passage)
            named = _genre_of(passage, genre, passage.titles) or named
            refuse_variants(passage.titles, named)
            size = _stated_size(passage)
        except InputError as error:
            yield error
            continue
        yield from skipped(titles_unread(passage.titles, named))
        if size is None and (count := _count_above(passage.rows)):
            yield count
            passage = replace(passage, rows=passage.rows[1:])
        grids = [passage.rows] if cell_by_cell(passage.rows, size) else list(_at_size_lines(passage.rows))
        for part in passage.split(grids):
            yield from _divided(part, named, size)


def _genre_of(passage: Passage, genre: type[Puzzle] | None, titles: list[Line]) -> type[Puzzle] | None:
    if header := passage.labelled.get("genre"):
        with located(f"line {header.number}"):
            name = header.text.strip(PADDING)
            return genre if genre and genre.genre == name else genre_named(name)
    return genre or genre_in(titles)


def _stated_size(passage: Passage) -> Size | None:
    """The size in a line `size 6`, or in the lines `rows 6` and `cols 8`."""
    stated = {label: size_in(tuple(words_in(line.text))) for label, line in passage.labelled.items()}
    if "size" in stated and not stated["size"]:
        line = passage.labelled["size"]
        raise InputError(
            f"line {line.number}: expected a size such as 9x9, found {quoted(line.text.strip())}"
        )
    alone = {
        label: size[0] for label, size in stated.items() if size and passage.labelled[label].states_a_side
    }
    rows, columns = alone.get("rows"), alone.get("cols") or alone.get("columns")
    return stated.get("size") or ((rows, columns) if rows and columns else None)


def _at_size_lines(rows: list[TypedRow]) -> Iterator[list[TypedRow]]:
    """Cut before each size line that follows a grid."""
    start = 0
    for index, (row, after) in enumerate(pairwise(rows)):
        if index - start > 2 and len(row.text) < 24 and size_in(split(row.text)) and _is_short(row, after):
            first = size_in(split(rows[start].text)) if _is_short(*rows[start : start + 2]) else None
            if row.gap > rows[index - 1].gap or (first and index - start > min(first)):
                yield rows[start:index]
                start = index
    yield rows[start:]


def _count_above(rows: list[TypedRow]) -> Remark | None:
    """A first line may tell how many puzzles follow, as in the input of a programming contest."""
    words = words_in(rows[0].text) if len(rows) > 2 else []
    if len(words) != 1 or not (count := number_of(words[0])) or _is_whole(next(_at_size_lines(rows)), None):
        return None
    grids, is_sized = list(_at_size_lines(rows[1:])), _is_short(rows[1], rows[2])
    if not is_sized:
        if len(split(rows[0].text)) > 1:
            return None  # a row with one number
        cuts = [1, *(index for index in range(2, len(rows)) if rows[index].gap >= EMPTY_LINE), len(rows)]
        grids = [rows[start:end] for start, end in pairwise(cuts)]
    is_mistaken = len(grids) != count
    if (is_mistaken and not (is_sized and len(words_in(rows[1].text)) == 2)) or not _is_whole(grids[0], None):
        return None
    mistake = f"; it says {count}, but the file has {len(grids)}" * is_mistaken
    return Remark(f"line {rows[0].line} was read as the number of puzzles{mistake}")


def _is_short(row: TypedRow, after: TypedRow) -> bool:
    cells, more = split(row.text), split(after.text)
    return len(more) > len(cells) or len(more[0]) > len(row.text.strip()) + 1


def _divided(passage: Passage, genre: type[Puzzle] | None, size: Size | None) -> Iterator[Choice]:
    """The passage as one puzzle or, where empty lines divide it, as several."""
    rows = passage.rows
    if not rows:
        yield choice_in(passage, genre, size)
        return
    # Each width of gap costs another reading of every row, so all but the narrowest few count as one.
    widest = max(sorted({row.gap for row in rows[1:]})[:_MOST_WIDTHS_OF_GAP], default=0)
    cuts = [0, *(index for index, row in enumerate(rows) if index and row.gap >= widest), len(rows)]
    parts = passage.split([rows[start:end] for start, end in pairwise(cuts)])
    if len(parts) == 1 or min(len(part.rows) for part in parts) == 1 or _is_whole(rows, size):
        yield choice_in(passage, genre, size)
        return
    several = (item for part in parts for item in _divided(part, genre, size))
    if all(_is_whole(part.rows, size) for part in parts) or len(rows) > MOST_ROWS:
        yield from several
        return
    one, items = choice_in(passage, genre, size), list(several)
    if _doubts([one]) < _doubts(items) or (size and isinstance(one.usual, InputError)):
        yield one
        return
    if _doubts([one]) == _doubts(items) and isinstance(first := items[0].usual, Entry):
        note = f"read as {len(items)} puzzles; if it is one, take out the empty lines"
        items[0] = items[0]._replace(usual=noted(first, note))
    yield from items


def _is_whole(rows: list[TypedRow], size: Size | None) -> bool:
    return len(rows) <= MOST_ROWS and grid_in(rows, size).is_whole


def _doubts(items: list[Choice]) -> float:
    return sum(doubts_of(item.usual) for item in items)
