"""Reads typed grids: divides a passage into puzzles, and hands each to its genre as a table."""

import json
import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from gridwright.model.errors import InputError, located, quoted
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named
from gridwright.reading.answers import answer_in_rows
from gridwright.reading.cells import Cells, cells_of, split, ungrouped
from gridwright.reading.detection import detected, doubts, genre_in, refuse_variants
from gridwright.reading.lines import PADDING, Line, words_in
from gridwright.reading.passages import MOST_ROWS, Passage, TypedRow, passages
from gridwright.reading.shapes import Shaped, Size, shaped, size_in
from gridwright.reading.triples import expanded
from gridwright.text.table import Layout, Outline, Row, Table, is_blank

_MOST_WIDTHS_OF_GAP = 5
_MOST_TITLES = 8
"""So many may name the genre before its headings and words are known."""


def typed_entries(lines: Iterable[Line], genre: type[Puzzle] | None) -> Iterator[Entry | InputError]:
    """The puzzles in typed lines. A `genre:` line outranks `genre`, and that outranks a title."""
    named = genre

    def outline_of(passage: Passage) -> Outline | None:
        with suppress(InputError):
            if found := _genre_of(passage, genre, passage.titles[:_MOST_TITLES]) or named:
                return found.outline()
        return None

    for passage in passages(lines, outline_of):
        is_empty = not any(row.text.strip(PADDING) for row in passage.rows) and len(passage.rows) < 2
        if is_empty and not passage.parts and not passage.is_framed:
            if passage.labelled.keys() & {"genre", "size"}:
                yield InputError(f"line {max(passage.labelled.values()).number}: the grid is missing")
            continue
        try:
            named = _genre_of(passage, genre, passage.titles) or named
            refuse_variants(passage.titles)
            size = _stated_size(passage)
        except InputError as error:
            yield error
            continue
        for part in passage.split(list(_at_size_lines(passage.rows))):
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
        label: size[0] for label, size in stated.items() if size and _is_one_word(passage.labelled[label])
    }
    rows, columns = alone.get("rows"), alone.get("cols") or alone.get("columns")
    return stated.get("size") or ((rows, columns) if rows and columns else None)


def _is_one_word(line: Line) -> bool:
    return len(words_in(line.text)) == 1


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


def _is_short(row: TypedRow, after: TypedRow) -> bool:
    cells, more = split(row.text), split(after.text)
    return len(more) > len(cells) or len(more[0]) > len(row.text.strip()) + 1


def _divided(passage: Passage, genre: type[Puzzle] | None, size: Size | None) -> Iterator[Entry | InputError]:
    """The passage as one puzzle or, where empty lines divide it, as several."""
    rows = passage.rows
    if not rows:
        yield _entry(passage, genre, size)
        return
    # Each width of gap costs another reading of every row, so all but the narrowest few count as one.
    widest = max(sorted({row.gap for row in rows[1:]})[:_MOST_WIDTHS_OF_GAP], default=0)
    cuts = [0, *(index for index, row in enumerate(rows) if index and row.gap >= widest), len(rows)]
    parts = passage.split([rows[start:end] for start, end in pairwise(cuts)])
    if len(parts) == 1 or min(len(part.rows) for part in parts) == 1 or _is_whole(passage, size):
        yield _entry(passage, genre, size)
        return
    several = (item for part in parts for item in _divided(part, genre, size))
    if all(_is_whole(part, size) for part in parts) or len(rows) > MOST_ROWS:
        yield from several
        return
    one, items = _entry(passage, genre, size), list(several)
    if _doubts([one]) < _doubts(items) or (size and isinstance(one, InputError)):
        yield one
        return
    if _doubts([one]) == _doubts(items) and isinstance(items[0], Entry):
        note = f"read as {len(items)} puzzles; if it is one, take out the empty lines"
        items[0] = replace(items[0], notes=(*items[0].notes, note))
    yield from items


def _is_whole(passage: Passage, size: Size | None) -> bool:
    return len(passage.rows) <= MOST_ROWS and _grid(passage.rows, size).is_whole


def _grid(rows: list[TypedRow], size: Size | None, outline: Outline | None = None) -> Shaped:
    if not rows:
        return Shaped([], size)
    cells = cells_of(rows)
    if outline and all(outline.spells(word) and word[0].isalpha() for word in cells[0].words if word):
        cells[0] = cells[0]._replace(has_clues=any(cells[0].words))
    is_as_stated = size is not None and len(cells[-1].words) in size
    return shaped(cells if is_as_stated else ungrouped(cells), size)


def _doubts(items: list[Entry | InputError]) -> float:
    return sum(doubts(item.puzzle) if isinstance(item, Entry) else math.inf for item in items)


def _entry(passage: Passage, genre: type[Puzzle] | None, size: Size | None) -> Entry | InputError:
    grid = _grid(passage.rows, size, genre.outline() if genre else None)
    entry = _from_grid(grid, passage, genre)
    if grid.uncropped and _doubts([other := _from_grid(grid.uncropped, passage, genre)]) < _doubts([entry]):
        return other
    return entry


def _from_grid(grid: Shaped, passage: Passage, genre: type[Puzzle] | None) -> Entry | InputError:
    try:
        grid = expanded(grid)
        lists = {label: _list(line) for label, line in passage.labelled.items() if _is_list(line, grid.size)}
        outline = genre.outline() if genre else None
        if passage.parts and not outline:
            raise InputError(f"the heading {quoted(next(iter(passage.parts)))} belongs to another genre")
        parts = {label: _part(rows, grid.size, outline, label) for label, rows in passage.parts.items()}
        table = Table(_rows(grid.rows), grid.size, lists, parts)
        entry = Entry(genre.from_table(table)) if genre else detected(table)
    except InputError as error:
        is_placed = str(error).startswith("line ")
        return error if is_placed else InputError(f"line {passage.first_line}: {error}")
    name = passage.labelled.get("id")
    puzzle = replace(entry.puzzle, id=_id(name.text)) if name else entry.puzzle
    notes = (*grid.notes, *entry.notes, *([] if outline and not puzzle.takes_holes else _mixed_blanks(table)))
    return _with_answer(Entry(puzzle, notes=notes), passage)


def _part(rows: list[TypedRow], size: Size | None, outline: Outline | None, label: str) -> Table:
    if outline and outline.layouts.get(label) is Layout.COLUMN:
        return Table(tuple(Row(row.line, tuple(words_in(row.text))) for row in rows), size)
    grid = _grid(rows, size, outline)
    return Table(_rows(grid.rows), grid.size)


def _rows(rows: list[Cells]) -> tuple[Row, ...]:
    return tuple(Row(row.line, row.words) for row in rows)


def _mixed_blanks(table: Table) -> list[str]:
    """Some people mark holes with a second kind of blank."""
    blanks = {
        word[0]: word for row in table.rows for word in dict.fromkeys(row.words) if word and is_blank(word)
    }
    if len(blanks) < 2:
        return []
    return [f"{listed(map(quoted, blanks.values()))} were read as blanks; if one marks holes, type X for it"]


def _is_list(line: Line, size: Size | None) -> bool:
    states_size = size is not None and line.label in ("rows", "cols", "columns") and _is_one_word(line)
    return line.label not in ("genre", "id", "size") and not states_size


def _list(line: Line) -> Row:
    words = split(line.text.strip(" "))
    return Row(line.number, words if words[0] or len(words) == 1 else words[1:])  # the label has its own cell


def _id(text: str) -> str:
    """An id as typed, or in JSON's quotes where it has unusual characters."""
    try:
        return str(json.loads(text)) if text.startswith('"') else text
    except ValueError:
        return text


def _with_answer(entry: Entry, passage: Passage) -> Entry:
    if not passage.answer:
        return entry
    try:
        return replace(entry, answer=answer_in_rows(entry.puzzle, passage.answer))
    except InputError as error:
        return replace(entry, notes=(*entry.notes, f"the stored solution was left out: {error}"))
