"""Pictures in the forms that pages show."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from gridwright.colors.drawing import Look
from gridwright.drawing.marks import Mark, Tone
from gridwright.drawing.notes import Notes
from gridwright.drawing.picture import Picture, picture_of
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell
from gridwright.puzzle.base import Place, Puzzle
from gridwright.views.view import bare_scene, highlights, view_of
from gridwright.web.tasks.documents import Document, entry_in, painting_in, puzzle_in

_Segment = tuple[int, int, Literal["horizontal", "vertical"]]
Marks = dict[Tone, tuple[list[Cell | _Segment], list[Place]]]
"""The cells and segments, and the places of clues, to highlight in each tone."""

_STYLE_OF_AN_IMAGE = re.compile(r'(<image [^<>]*?) style="[^"]*"')


@dataclass(frozen=True)
class _Notes:
    labels: tuple[tuple[Cell | _Segment, int], ...] = ()
    struck: tuple[tuple[Cell | _Segment, str], ...] = ()


def draw(
    grid: Document, marks: Marks | None = None, look: Look | None = None, notes: _Notes | None = None
) -> Document:
    """A puzzle with its answer so far and some marks and notes, or a painted grid in a look."""
    if look is not None:
        return {"svg": inline(painting_in(grid, look).pictures()[0])}
    entry = entry_in(grid)
    highlighted, noted = _vetted(entry.puzzle, marks, notes)
    picture = replace(picture_of(entry.puzzle, entry.answer, highlighted), notes=noted)
    return {"svg": inline(picture, clickable=True)}


def view(grid: Document) -> Document:
    """A puzzle as data, from which a page draws it."""
    return view_of(puzzle_in(grid))


def highlight(grid: Document, marks: Marks | None = None, notes: _Notes | None = None) -> Document:
    """The marks and notes of `draw` alone, to be laid over a view."""
    puzzle = puzzle_in(grid)
    return highlights(bare_scene(puzzle), *_vetted(puzzle, marks, notes))


def _vetted(puzzle: Puzzle, marks: Marks | None, notes: _Notes | None) -> tuple[list[Mark], Notes | None]:
    highlighted, places = [Mark(tone, *where) for tone, where in (marks or {}).items()], puzzle.clue_places()
    if any(at not in places for mark in highlighted for at in mark.places):
        raise InputError("marks: no clue can stand at one of these places")
    if notes and any(site not in puzzle.board.variable_at for site, _ in (*notes.labels, *notes.struck)):
        raise InputError("notes: one of these places is not on the board")
    return highlighted, Notes(notes.labels, notes.struck) if notes else None


def marks_to_json(marks: Iterable[Mark]) -> Marks:
    """Marks as `draw` takes them back."""
    merged: Marks = {}
    for mark in marks:
        cells, places = merged.setdefault(mark.tone, ([], []))
        cells += mark.cells
        places += mark.places
    return merged


def inline(picture: Picture, *, clickable: bool = False) -> str:
    """SVG without style attributes, which the pages' security policy forbids."""
    return _STYLE_OF_AN_IMAGE.sub(r"\1", picture.svg(inline=True, clickable=clickable))


def data_url(image: bytes, media_type: str = "image/png") -> str:
    return f"data:{media_type};base64,{b64encode(image).decode()}"


def miniature(picture: Picture, longest: int) -> str:
    """A PNG of a color grid, with sides of about `longest` pixels at most, and sharp cells if they fit."""
    from gridwright.drawing.raster import encoded

    scene = picture.scene
    width = longest * min(1, scene.columns / (scene.rows * scene.cell_aspect))
    whole_cells = width // scene.columns * scene.columns
    return data_url(encoded(picture.image(max(1, round(whole_cells or width)))))
