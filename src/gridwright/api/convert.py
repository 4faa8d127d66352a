"""Writing a puzzle in another format."""

import json
from collections import Counter
from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from gridwright.api.reading import Source, read_one
from gridwright.exports.model import Model
from gridwright.jobs.clock import limited_to
from gridwright.model.errors import InputError, located, unknown
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.notation import Notation
from gridwright.reading.decoding import require_small, text_of
from gridwright.reading.notations import notations_for
from gridwright.reading.texts import entries_in
from gridwright.reasoning.result import name_of

if TYPE_CHECKING:
    from gridwright.colors.puzzle import ColorGrid

MODELS = ("dimacs", "lp", "asp", "minizinc")
_OF_ANY_BATCH = ("json", "text", "csv")


def convert(source: Source, to: str, *, genre: str | None = None, time_limit: float | None = None) -> str:
    """One puzzle or color rule set as the text of a file in another format.

    `to` is `json` or `text`; `tatham`, `puzzlink`, `line` or `non` for a genre that has them; `toml` for a
    rule set; `csv` for a painted grid; or `dimacs`, `lp`, `asp` or `minizinc` for a whole model. A format
    that cannot hold the puzzle raises `InputError`.
    """
    with limited_to(time_limit):
        return "".join(line + "\n" for line in converted(read_one(source, genre), to))


def converted(entry: Entry, to: str) -> Iterable[str]:
    """The same in pieces, each of one or more lines, since a model can be too large to hold."""
    puzzle, to = entry.puzzle, to.lower()
    if to == "json":
        text = json.dumps(entry.to_json(), separators=(",", ":"))
        with located("the JSON could not be read back"):
            require_small(len(text) + 1)
        return [text]
    if to == "text":
        return [_readable(puzzle.to_text(), puzzle, to)]
    if to == "csv" and (grid := _color_grid(puzzle)):
        from gridwright.colors.making import csv_of

        return [csv_of(grid.rule_set, entry.answer).removesuffix("\n")]
    if to in MODELS:
        model = Model(puzzle.board, puzzle.all_rules(), name_of(puzzle))
        lines: Iterable[str] = import_module(f"gridwright.exports.{to}").lines(model)
        return lines
    own = _writers(puzzle.notations)
    if to in own:
        return [_readable(own[to].write(puzzle), puzzle, to)]
    require_format(to, type(puzzle))
    raise InputError(f"{puzzle.title} has no {to} form; choose {listed(formats_of(type(puzzle)), 'or')}")


def _color_grid(puzzle: Puzzle) -> "ColorGrid | None":
    from gridwright.colors.puzzle import ColorGrid

    return puzzle if isinstance(puzzle, ColorGrid) else None


def _readable(text: str, puzzle: Puzzle, to: str) -> str:
    """`text`, once it has been read back with the same clues."""
    text = text.removesuffix("\n")
    with located(f"the {to} form cannot hold this puzzle, so convert to json instead"):
        for item in entries_in(text_of(f"{text}\n".encode(errors="replace")), type(puzzle)):
            if isinstance(item, InputError):
                raise item
            if _clues(item.puzzle, to) != _clues(puzzle, to):
                raise InputError("it would be read back with other clues")
    return text


def _clues(puzzle: Puzzle, to: str) -> object:
    """A link has its own order of cages, and its own cell for a region's clue."""
    return puzzle.given_clues() if to == "text" else Counter(value for _, value in puzzle.given_clues())


def formats_of(genre: type[Puzzle]) -> list[str]:
    """What a genre can be converted to, though a link may still refuse one of its puzzles."""
    return ["json", "text", *_writers(genre.notations), *MODELS]


def require_format(to: str, genre: type[Puzzle] | None = None) -> None:
    """Refuse a format that no genre has."""
    if to not in (*_OF_ANY_BATCH, *MODELS) and to not in (named := _writers(notations_for(genre))):
        raise unknown("format", to, [*_OF_ANY_BATCH, *named, *MODELS])


def holds_one_puzzle(to: str, genre: type[Puzzle] | None = None) -> bool:
    """Whether a format takes a whole file for each puzzle, so that a batch cannot share one."""
    if to in _OF_ANY_BATCH:
        return False
    return to in MODELS or _writers(notations_for(genre))[to].whole_file


def _writers(notations: Iterable[Notation]) -> dict[str, Notation]:
    return {notation.name: notation for notation in notations if type(notation).write is not Notation.write}
