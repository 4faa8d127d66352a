"""A puzzle with all that a page needs to play and edit it, whatever its genre."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from gridwright.api.convert import MODELS, converted, formats_of
from gridwright.api.reading import stream_content
from gridwright.model.answers import Answer, LineAnswer, Value, values_in, with_values
from gridwright.model.constraint import facts_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import grid_of
from gridwright.model.words import listed
from gridwright.puzzle.base import Place, Puzzle
from gridwright.puzzle.documents import Entry, puzzle_to_json
from gridwright.text.table import is_blank
from gridwright.web.tasks.documents import Document
from gridwright.web.tasks.tools import border_field, gesture_of, is_number, toggle_name

_PICTURES = ("pdf", "png", "svg", "html")


def sheet_of(entry: Entry) -> Document:
    puzzle, board = entry.puzzle, entry.puzzle.board
    givens, forms = _givens(puzzle), _written_forms(puzzle)
    gesture = gesture_of(puzzle)
    return {
        "puzzle": puzzle_to_json(puzzle),
        "title": puzzle.title,
        "instructions": puzzle.instructions,
        "level": entry.level,
        "notes": entry.notes,
        "link": _link(puzzle, forms.values()),
        "formats": [*_PICTURES, *forms, *MODELS],
        # For the player.
        "values": list(board.values),
        "variables": grid_of(board.rows, board.columns, board.variable_at.get),
        "has_blank": blank_value(puzzle) is not None,
        "givens": _as_rows(givens),
        "answer": _as_rows(givens if entry.answer is None else _over(givens, entry.answer)),
        "noun": board.site_noun,
        "gesture": gesture,
        "is_path": gesture == "count",
        # For the setter.
        "clues": [_clue(puzzle, at, value) for at, value in puzzle.clue_places().items()],
        "has_tiles": puzzle.tile_field is not None,
        "regions": puzzle.tile_field and getattr(puzzle, puzzle.tile_field),
        "borders": getattr(puzzle, border_field(type(puzzle)) or "", None) or (),
        "takes_holes": puzzle.takes_holes,
        "toggles": toggle_name(type(puzzle)),
        "more_clues": _more_clues(puzzle),
    }


def blank_value(puzzle: Puzzle) -> Value | None:
    """The value that stands for a cell left empty, if the genre has one."""
    return next((value for value in puzzle.board.values if isinstance(value, str) and is_blank(value)), None)


def _givens(puzzle: Puzzle) -> Answer:
    """The sites whose values the clues state outright. The player cannot change them."""
    board = puzzle.board
    stated = dict(facts_in(board, (puzzle.clue_rule(*clue).constraint for clue in puzzle.given_clues())))
    return board.answer([stated.get(variable) for variable in range(len(board.tiles))])


def _over(givens: Answer, marks: Answer) -> Answer:
    return with_values(marks, {site: given for site, given in values_in(givens) if given is not None})


def _as_rows(answer: Answer) -> Any:
    """Lists with None where a site is open; for lines, an object with such lists for each direction."""
    return vars(answer) if isinstance(answer, LineAnswer) else answer


def _clue(puzzle: Puzzle, at: Place, value: Any) -> Document:
    takes_digits = is_number(type(puzzle), at)
    options = puzzle.clue_options(at) if takes_digits else ()
    return {
        "at": at,
        "value": value,
        "is_number": takes_digits,
        "most": options[-1] if options else 0,
        "name": puzzle.describe_place(at),
    }


def _more_clues(puzzle: Puzzle) -> str | None:
    """The kinds of clue that the genre allows but the puzzle has no places for, in words."""
    fuller = puzzle.with_all_places()
    lacking = [name for name in puzzle.clue_fields if getattr(fuller, name) != getattr(puzzle, name)]
    return listed(name.replace("_", " ") for name in lacking) if lacking else None


def _link(puzzle: Puzzle, forms: Iterable[str]) -> str:
    """The shortest form that tells its genre, which a bare game ID need not."""
    *shorter, longest = sorted(forms, key=lambda form: len(quote(form, safe=":/,?")))
    for form in shorter:
        with suppress(InputError):
            if isinstance(item := next(iter(stream_content(form, None))), Entry) and type(
                item.puzzle
            ) is type(puzzle):
                return form
    return longest


def _written_forms(puzzle: Puzzle) -> dict[str, str]:
    """The puzzle in each format that can hold it and be read back."""
    forms = {}
    for name in formats_of(type(puzzle)):
        if name not in MODELS:
            with suppress(InputError):
                forms[name] = "\n".join(converted(Entry(puzzle), name))
    return forms
