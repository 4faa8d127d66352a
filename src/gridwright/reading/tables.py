"""Hands the rows of one typed puzzle to its genre as a table, in each way that they can be read."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from gridwright.model.errors import InputError, quoted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reading.answers import answer_in_rows
from gridwright.reading.boards import other_cells
from gridwright.reading.cell_lists import Listing, cell_by_cell, folded
from gridwright.reading.cells import Cells, cells_of, split, ungrouped
from gridwright.reading.choice import Choice, Rival, noted
from gridwright.reading.detection import detected, doubts
from gridwright.reading.lines import AXES_LABEL, Line, words_in
from gridwright.reading.passages import Passage, TypedRow
from gridwright.reading.remarks import labels_unread, skipped
from gridwright.reading.rivals import (
    Respelling,
    blanks_in,
    lookalikes,
    spelled,
    with_a_number_blank,
    with_other_holes,
)
from gridwright.reading.shapes import Shaped, Size, first_filled, shaped
from gridwright.reading.triples import expanded
from gridwright.text.table import Layout, Outline, Row, Table, is_blank


def choice_in(passage: Passage, genre: type[Puzzle] | None, size: Size | None) -> Choice:
    """The usual reading of a passage that holds one puzzle, and its rivals."""
    grid = grid_in(passage.rows, size, genre.outline() if genre else None)
    choice = _choice(grid, passage, genre)
    if grid.uncropped:
        return min(choice, _choice(grid.uncropped, passage, genre), key=lambda each: doubts_of(each.usual))
    return choice


def grid_in(rows: list[TypedRow], size: Size | None, outline: Outline | None = None) -> Shaped:
    if not rows:
        return Shaped([], size)
    cells = cells_of(rows)
    top = first_filled(cells)
    if outline and all(outline.spells(word) and word[0].isalpha() for word in cells[top].words if word):
        cells[top] = cells[top]._replace(has_clues=any(cells[top].words))
    is_as_stated = size is not None and len(cells[-1].words) in size
    return shaped(cells if is_as_stated else ungrouped(cells), size)


def doubts_of(reading: Entry | InputError) -> float:
    return doubts(reading.puzzle) if isinstance(reading, Entry) else math.inf


def _choice(grid: Shaped, passage: Passage, genre: type[Puzzle] | None) -> Choice:
    try:
        listings = [] if grid.size and grid.is_whole else cell_by_cell(passage.rows, grid.size)
        listings = (
            listings or expanded(grid, passage.labelled.get(AXES_LABEL)) or [Listing(grid), *folded(grid)]
        )
        tables = [_table(listing.grid, passage, genre) for listing in listings]
    except InputError as error:
        return Choice(_placed(error, passage))
    usual = _entry(tables[0], listings[0].grid, passage, genre)
    rivals = list(_respelled(usual, tables[0], listings[0].grid, passage, genre))
    for (other, change, advice), table in zip(listings[1:], tables[1:], strict=True):
        if isinstance(entry := _entry(table, other, passage, genre), Entry):
            rivals.append(Rival(entry, (change,), advice))
    is_path = isinstance(usual, InputError) or usual.puzzle.takes_holes
    return Choice(
        usual, rivals, other_cells(passage) if is_path and (not genre or genre.takes_holes) else None
    )


def _respelled(
    usual: Entry | InputError, table: Table, grid: Shaped, passage: Passage, genre: type[Puzzle] | None
) -> Iterator[Rival]:
    """The readings in which a word means something else or, if none was named, the genre is another."""
    puzzle = usual.puzzle if isinstance(usual, Entry) else None
    own = type(puzzle) if puzzle else genre
    others = [] if genre else lookalikes(puzzle)
    ways: list[tuple[type[Puzzle] | None, Respelling | None]] = [(kind, None) for kind in others if puzzle]
    if puzzle and puzzle.takes_holes:
        ways += product([own, *(other for other in others if other.takes_holes)], with_other_holes(table))
    if way := with_a_number_blank(table):
        kinds = [genre] if genre and not puzzle else [other for other in others if not other.takes_holes]
        ways += [(kind, way) for kind in kinds if not kind.tile_field]
    for kind, way in ways:
        if isinstance(entry := _entry(way.table if way else table, grid, passage, kind), Entry):
            changes, advice = ([way.change], [way.advice]) if way else ([], [])
            if kind is not own:
                changes.insert(0, f"as {entry.puzzle.title}")
                advice.insert(0, f"--genre {entry.puzzle.genre} says so")
            is_hinted = bool(way) and (kind is own or not entry.puzzle.takes_holes)
            yield Rival(entry, tuple(changes), ", and ".join(advice), is_hinted)


def _table(grid: Shaped, passage: Passage, genre: type[Puzzle] | None) -> Table:
    lists = {label: _list(line) for label, line in passage.labelled.items() if _is_list(line, grid.size)}
    outline = genre.outline() if genre else None
    if passage.parts and not outline:
        raise InputError(f"the heading {quoted(next(iter(passage.parts)))} belongs to another genre")
    parts = {label: _part(rows, grid.size, outline, label) for label, rows in passage.parts.items()}
    return Table(_rows(grid.rows), grid.size, lists, parts)


def _entry(table: Table, grid: Shaped, passage: Passage, genre: type[Puzzle] | None) -> Entry | InputError:
    try:
        entry = Entry(genre.from_table(table)) if genre else detected(table)
    except InputError as error:
        return _placed(error, passage)
    name = passage.labelled.get("id")
    puzzle = replace(entry.puzzle, id=_id(name.text)) if name else entry.puzzle
    has_own_blanks = genre and genre.outline() and not puzzle.takes_holes
    unread = labels_unread([passage.labelled[label] for label in table.lists], type(puzzle))
    notes = (*grid.notes, *entry.notes, *([] if has_own_blanks else _mixed_blanks(table, puzzle)))
    return _with_answer(Entry(puzzle, notes=(*notes, *(remark.text for remark in skipped(unread)))), passage)


def _placed(error: InputError, passage: Passage) -> InputError:
    return error if str(error).startswith("line ") else InputError(f"line {passage.first_line}: {error}")


def _part(rows: list[TypedRow], size: Size | None, outline: Outline | None, label: str) -> Table:
    if outline and outline.layouts.get(label) is Layout.COLUMN:
        return Table(tuple(Row(row.line, tuple(words_in(row.text))) for row in rows), size)
    grid = grid_in(rows, size, outline)
    return Table(_rows(grid.rows), grid.size)


def _rows(rows: list[Cells]) -> tuple[Row, ...]:
    return tuple(Row(row.line, row.words) for row in rows)


def _mixed_blanks(table: Table, puzzle: Puzzle) -> list[str]:
    """Some people mark holes with a second kind of blank."""
    blanks = [word for word in blanks_in(table) if word and (puzzle.takes_holes or is_blank(word))]
    if len({word[0] for word in blanks}) < 2:
        return []
    kinds = {word[0]: word for word in blanks}.values()
    return [f"{spelled(kinds)} were read as blanks; if one marks holes, type X for it"]


def _is_list(line: Line, size: Size | None) -> bool:
    states_size = size is not None and line.states_a_side
    return line.label not in ("genre", "id", "size", AXES_LABEL) and not states_size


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
        return noted(entry, f"the stored solution was left out: {error}")
