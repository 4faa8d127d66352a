"""A puzzle with all that a page needs to play and edit it, whatever its genre."""

from contextlib import suppress
from urllib.parse import quote

from gridwright.api.convert import MODELS, converted, formats_of
from gridwright.constraints.path import Path
from gridwright.model.answers import CellAnswer, Value, cells_in
from gridwright.model.constraint import facts_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import entries, grid_of
from gridwright.model.rules import Rule
from gridwright.model.words import listed
from gridwright.puzzle.base import Place, Puzzle
from gridwright.puzzle.documents import Entry, puzzle_to_json
from gridwright.text.table import is_blank
from gridwright.web.tasks.documents import Document

_PICTURES = ("pdf", "png", "svg", "html")


def sheet_of(entry: Entry) -> Document:
    puzzle, board = entry.puzzle, entry.puzzle.board
    givens, forms = _givens(puzzle), _written_forms(puzzle)
    return {
        "puzzle": puzzle_to_json(puzzle),
        "title": puzzle.title,
        "instructions": puzzle.instructions,
        "level": entry.level,
        "notes": entry.notes,
        "link": min(forms.values(), key=lambda form: len(quote(form, safe=":/,?"))),
        "formats": [*_PICTURES, *forms, *MODELS],
        # For the player.
        "values": list(board.values),
        "variables": grid_of(board.rows, board.columns, board.variable_at.get),
        "has_blank": blank_value(puzzle) is not None,
        "givens": givens,
        "answer": givens if entry.answer is None else _over(givens, cells_in(entry.answer)),
        "is_path": any(
            isinstance(rule, Rule) and isinstance(rule.constraint, Path) for rule in puzzle.rules()
        ),
        # For the setter.
        "clues": [_clue(puzzle, at, value) for at, value in puzzle.clue_places().items()],
        "has_tiles": puzzle.tile_field is not None,
        "takes_holes": puzzle.takes_holes,
        "more_clues": _more_clues(puzzle),
    }


def blank_value(puzzle: Puzzle) -> Value | None:
    """The value that stands for a cell left empty, if the genre has one."""
    return next((value for value in puzzle.board.values if isinstance(value, str) and is_blank(value)), None)


def _givens(puzzle: Puzzle) -> CellAnswer:
    """The cells whose values the clues state outright. The player cannot change them."""
    board = puzzle.board
    stated = dict(facts_in(board, (puzzle.clue_rule(*clue).constraint for clue in puzzle.given_clues())))
    return board.cell_answer([stated.get(variable) for variable in range(len(board.tiles))])


def _over(givens: CellAnswer, marks: CellAnswer) -> CellAnswer:
    fixed = {cell: given for cell, given in entries(givens) if given is not None}
    return grid_of(len(marks), len(marks[0]), lambda cell: fixed.get(cell, marks[cell[0]][cell[1]]))


def _clue(puzzle: Puzzle, at: Place, value: int | None) -> Document:
    options = puzzle.clue_options(at)
    return {
        "at": at,
        "value": value,
        "most": options[-1] if options else 0,
        "name": puzzle.describe_place(at),
    }


def _more_clues(puzzle: Puzzle) -> str | None:
    """The kinds of clue that the genre allows but the puzzle has no places for, in words."""
    fuller = puzzle.with_all_places()
    lacking = [name for name in puzzle.clue_fields if getattr(fuller, name) != getattr(puzzle, name)]
    return listed(name.replace("_", " ") for name in lacking) if lacking else None


def _written_forms(puzzle: Puzzle) -> dict[str, str]:
    """The puzzle in each format that can hold it and be read back."""
    forms = {}
    for name in formats_of(type(puzzle)):
        if name not in MODELS:
            with suppress(InputError):
                forms[name] = "\n".join(converted(Entry(puzzle), name))
    return forms
