"""A genre's typed form: its labelled lines, its first grid, and then each other part under a heading."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from gridwright.model.errors import GenreError, InputError, nearest, unknown
from gridwright.model.geometry import entries
from gridwright.schema.border_clues import BorderClues
from gridwright.schema.cages import Cages
from gridwright.schema.fields import Field, Numbers, Regions, Setting, Walls
from gridwright.schema.grid_clues import GridClues
from gridwright.schema.inner_borders import InnerBorders
from gridwright.schema.line_clues import LineClues
from gridwright.schema.paths import Paths
from gridwright.schema.typed.cages import TOTALS, CageMap, cells_by_label, is_list_of_cages
from gridwright.schema.typed.grids import BOX_SIDES, ClueGrid, NumberGrid, RegionGrid, WallGrid
from gridwright.schema.typed.lists import (
    BorderClueList,
    BorderList,
    ClueColumn,
    ClueList,
    PathColumn,
    SettingLine,
)
from gridwright.schema.typed.margins import unframed
from gridwright.schema.typed.part import Part
from gridwright.text.table import (
    EDGES,
    Headed,
    Layout,
    Outline,
    Row,
    Table,
    grid_lines,
    head_lines,
    is_blank,
    is_number,
)

P = TypeVar("P")

_BOTH_EDGES = {"clabels": ("top", "bottom"), "rlabels": ("left", "right")}
"""janko.at has a line for each edge under these."""
_LONGEST_EDGE = 300
"""A grid that is left out is filled in up to this size, or two lines could stand for millions of cells."""
_FIELD_AND_PLACE = re.compile(r"(\w+)(?:, (row|entry) (\d+))?[,:]")


def _part_for(field: Field[Any]) -> Part[Any]:
    match field:
        case GridClues():
            return ClueGrid(field)
        case Numbers():
            return NumberGrid(field)
        case Walls():
            return WallGrid(field)
        case Regions():
            return RegionGrid(field)
        case LineClues():
            return ClueList(field) if field.kind.is_one_word else ClueColumn(field)
        case Cages():
            return CageMap(field)
        case Paths():
            return PathColumn(field)
        case InnerBorders():
            return BorderList(field)
        case BorderClues():
            return BorderClueList(field)
        case Setting():
            return SettingLine(field)
    raise GenreError(f"the field {field.name!r} has no typed form; define `from_table` and `to_text`")


class Form:
    """Reads and writes the puzzles that have some fields."""

    def __init__(self, fields: Iterable[Field[Any]]) -> None:
        self.parts = [_part_for(field) for field in fields]
        self.grids = [part for part in self.parts if part.layout in (Layout.GRID, Layout.LABELS)]
        self.grids.sort(key=lambda part: (part.field.is_optional, part.layout is Layout.LABELS))
        self.main = next(iter(self.grids), None)
        """The part whose rows need no heading."""
        self.cages = next((part for part in self.parts if isinstance(part, CageMap)), None)
        self.layouts = {part.label: part.layout for part in self.parts if not _is_size(part)}
        if self.cages:
            self.layouts[TOTALS] = Layout.LIST
        self.labels = {other: part.label for part in self.parts[::-1] for other in part.other_labels}
        self.labels |= {label: label for label in self.layouts}
        """The label that each spelling of one stands for. Where two parts claim one, the first has it."""

    def outline(self) -> Outline:
        headings: dict[str, tuple[str, ...]] = {spelling: (label,) for spelling, label in self.labels.items()}
        for heading, edges in _BOTH_EDGES.items():
            if all(edge in self.labels for edge in edges):
                headings[heading] = tuple(self.labels[edge] for edge in edges)
        if any(isinstance(part, RegionGrid) for part in self.parts):
            headings |= {side: (side,) for side in BOX_SIDES}
        layouts = self.layouts | dict.fromkeys(BOX_SIDES, Layout.LIST)
        layouts |= {"": self.main.layout} if self.main else {}
        return Outline(headings, layouts, lambda word: any(part.spells(word) for part in self.parts))

    # Reading

    def read(self, genre: type[P], table: Table) -> P:
        table = self._with_main(self._with_margins(self.labelled(table)))
        values: dict[str, Any] = {}
        # The grids come first, because they tell how long each list is.
        for part in [*self.grids, *(part for part in self.parts if part not in self.grids)]:
            value = values[part.field.name] = part.read(table)
            if value is None and not part.field.is_optional:
                raise self._missing(part)
            if part is self.main:
                table = replace(table, size=_size_of(part, table))
        try:
            return genre(**values)
        except InputError as error:
            raise self._placed(error, table) from None

    def labelled(self, table: Table) -> Table:
        """The table with each list and part under its field's own label. A near miss is an error."""
        lines = {label: row.line for label, row in table.lists.items()}
        lines |= {label: part.rows[0].line for label, part in table.parts.items() if part.rows}
        for label, line in lines.items():
            if label not in self.labels and (label in table.parts or nearest(label, self.layouts, 0.75)):
                raise InputError(f"line {line}: {unknown('label', label, self.layouts)}")
        return replace(table, lists={self.labels.get(key, key): row for key, row in table.lists.items()})

    def _with_margins(self, table: Table) -> Table:
        """Without any labelled list of clues, they may stand around the grid."""
        lists = [part for part in self.parts if isinstance(part, ClueList) and not part.field.is_optional]
        edges = {part.field.edge: part.label for part in lists}
        if not lists or table.lists.keys() & edges.values() or len(table.rows) in (table.size or ())[:1]:
            return table
        clues, rows = unframed(table.rows, edges) or ({}, table.rows)
        return replace(table, rows=rows, lists={**table.lists, **{edges[e]: row for e, row in clues.items()}})

    def _with_main(self, table: Table) -> Table:
        """The table with the rows that have no heading as a part too."""
        rows, parts = Table(table.rows, table.size), dict(table.parts)
        is_stray = not all(is_blank(word) for row in table.rows for word in row.words)
        if self.main is None:
            if is_stray and parts:
                raise InputError(f"line {table.rows[0].line}: these rows need a heading")
            return replace(table, size=self._upright(table))
        if not table.rows and self.main.label in parts:
            return table
        if not table.rows and isinstance(self.main, ClueGrid) and table.lists.keys() >= set(EDGES):
            top, left = table.lists["top"], table.lists["left"]
            high, wide = (min(len(edge.unpadded().words), _LONGEST_EDGE) for edge in (left, top))
            rows = Table((Row(top.line, (".",) * wide),) * high, (high, wide))
        if self.cages and (areas := self._cages_of(rows, table)):
            is_stray = False
            parts = {label: part for label, part in parts.items() if part is not areas}
            parts |= {self.cages.label: areas, TOTALS: rows}
            blanks = tuple(row._replace(words=("",) * len(row.words)) for row in rows.rows)
            rows = replace(rows, rows=blanks)
        if self.main.label in parts and is_stray:
            raise InputError(f"line {table.rows[0].line}: this grid needs a heading, or is there twice")
        return replace(table, parts={self.main.label: rows} | parts)

    def _upright(self, table: Table) -> tuple[int, int] | None:
        """The stated size with the rows first, where only the clues of the lines can tell."""
        counts = {
            part.field.is_for_rows: len(table.parts[part.label].rows)
            for part in self.parts
            if isinstance(part, ClueColumn) and part.label in table.parts
        }
        is_turned = table.size == (counts.get(False), counts.get(True))
        return (counts[True], counts[False]) if is_turned else table.size

    def _cages_of(self, totals: Table, table: Table) -> Table | None:
        """The map of areas, if the grid above it holds their totals, as janko.at's does."""
        areas = table.parts.get(self.labels["areas"])
        if TOTALS in table.lists or not totals.rows or not areas or not areas.rows or is_list_of_cages(areas):
            return None
        if self.main is self.cages:
            return areas
        clues = {cell: word for cell, word in entries(totals.words()) if not is_blank(word)}
        is_large = any(is_number(word) and len(word) > len(str(len(totals.rows))) for word in clues.values())
        members = cells_by_label(areas.words()).values()
        totals_in = [len(clues.keys() & cells) for cells in members]
        are_too_many = len(members) > len(totals.rows) and min(totals_in) == 1
        return areas if (is_large or are_too_many) and max(totals_in, default=0) < 2 else None

    def _missing(self, part: Part[Any]) -> InputError:
        if _is_size(part):
            return InputError("the size is missing; put a line such as `size: 6` on top")
        if part.layout is Layout.LIST:
            advice = "; type a dot for each absent clue" * isinstance(part, ClueList)
            return InputError(f"the line `{part.label}:` is missing{advice}")
        entry = "path" if isinstance(part, PathColumn) else "clue"
        below = f"a line for each {entry}" if part.layout is Layout.COLUMN else "its grid"
        return InputError(f"the line `{part.label}:` is missing, with {below} below it")

    def _placed(self, error: InputError, table: Table) -> InputError:
        """A field's complaint, with the line that it is about."""
        if not (found := _FIELD_AND_PLACE.match(str(error))):
            return error
        label, index = found[1].replace("_", " "), int(found[3] or 1) - 1
        part = table.parts.get(label)
        if part and (
            found[2] != "entry" or self.layouts.get(label) is Layout.COLUMN or is_list_of_cages(part)
        ):
            rows = part.rows[index:]
        else:
            rows = tuple(table.lists[key] for key in (label, TOTALS) if key in table.lists)
        return InputError(f"line {rows[0].line}: {error}") if rows else error

    # Writing

    def write(self, puzzle: Headed) -> str:
        lists: list[str] = []
        blocks: list[str] = []
        size = puzzle.board.rows, puzzle.board.columns
        for part in sorted(self.parts, key=self._turn):
            if (held := getattr(puzzle, part.field.name)) is not None:
                typed = part.write(held, *size)
                lists += typed.lists
                if typed.block is not None:
                    is_bare = part is self.main and part is not self.cages
                    blocks += typed.block if is_bare else [f"{part.label}:", *typed.block]
        blocks = blocks or grid_lines([["."] * size[1]] * size[0])  # labelled lines alone are no puzzle
        return "\n".join([*head_lines(puzzle), *lists, *blocks]) + "\n"

    def _turn(self, part: Part[Any]) -> tuple[bool, int]:
        return part is not self.main, EDGES.index(part.field.edge) if isinstance(part, ClueList) else 0


def _is_size(part: Part[Any]) -> bool:
    return isinstance(part, SettingLine) and part.field.is_size


def _size_of(main: Part[Any], table: Table) -> tuple[int, int] | None:
    """The cells of the first grid, which has been read. A size line may give the width first."""
    grid = table.parts[main.label]
    if not grid.rows or (isinstance(main, CageMap) and is_list_of_cages(grid)):
        return table.size
    if main.layout is Layout.LABELS:
        grid = replace(grid, rows=tuple(row.unpadded() for row in grid.rows))
    extra = main.field.extra if isinstance(main, ClueGrid) else 0
    words = grid.words(extra)
    return len(words) - extra, len(words[0]) - extra
