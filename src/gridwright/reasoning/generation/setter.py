"""The protocol of a genre's `setter` part. Unchanged, it serves a genre from its rules and clues alone."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, ClassVar

from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import in_time
from gridwright.model.answers import Answer, cells_in
from gridwright.model.errors import GenreError, InputError, unknown
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, Grid
from gridwright.model.layer import Literal
from gridwright.model.symmetry import SYMMETRIES
from gridwright.puzzle.base import Place, Puzzle
from gridwright.puzzle.parts import Part
from gridwright.reasoning.audit import shaped_by_clues
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.drafts import ClueDraft, Draft
from gridwright.reasoning.generation.orbits import orbits
from gridwright.reasoning.generation.request import Request
from gridwright.schema.clue_types import Number
from gridwright.schema.clues import Clues
from gridwright.schema.fields import Field
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import GridClues
from gridwright.schema.line_clues import LineClues

_GUESS_EFFORT = 100_000
_MOST_GUESSES = 100


class Setter:
    """Makes the drafts for one request. It refuses, with `InputError`, a request that it cannot take."""

    choices: ClassVar[Mapping[str, Collection[str]]] = {}
    """The genre's values for the request's `layout` and `clues`."""
    takes_pictures: ClassVar[bool] = False
    judged_times_cells: ClassVar[int | None] = None
    """Divided by the cells, this is how many hints are judged at a time by suppositions or search.

    Those get only what tactics could not spare. None has them judge all from the start.
    """

    def __init__(self, request: Request) -> None:
        self.request, title = request, request.genre.title
        for option, value in (("layout", request.layout), ("clues", request.clues)):
            if value is not None and option not in self.choices:
                raise InputError(f"{title} has no choice of {option}")
            if value is not None and value not in self.choices[option]:
                raise unknown(option, value, self.choices[option])
        if request.symmetry and request.layout:
            raise InputError("a layout has a symmetry of its own; give only one of the two")
        self.blank = request.genre.blank(request.rows, request.columns)
        self.groups = orbits(self.blank, request.symmetry)

    def drafts(self, rng: Random, level: Level) -> Iterator[Draft[Any]]:
        """Random answers, each with enough hints for `level` where that can be had."""
        while True:
            answer, shuffled = self.answer(rng), rng.sample(self.groups, len(self.groups))
            clues = self.clues(answer)
            if type(self) is Setter and (shaped := shaped_by_clues(self.blank.with_clues(clues))):
                raise GenreError(f"{shaped} of {self.blank.title} depends on a clue that can be removed")
            yield ClueDraft(self.blank, answer, clues, [g for g in shuffled if None not in map(clues.get, g)])

    def nudged(self, draft: Draft[Any], cell: Cell) -> Draft[Any]:
        """The draft with its answer changed at a cell, where the genre has such a small change."""
        return draft

    def answer(self, rng: Random) -> Answer:
        """A random answer that obeys the rules: some cells are guessed, and the solver fills the rest."""
        board = self.blank.board
        wishes = [board.literal(v, rng.randrange(len(board.layer_of(v).values))) for v in board.visible]
        with Sat(board, self.blank.rules()) as sat:
            sat.prefer(wishes)
            if not sat.solve():
                raise InputError(f"the rules of {self.blank.title} have no answer at this size")
            answer = sat.answer()
            granted: list[Literal] = []
            for wish in rng.sample(wishes, min(len(wishes), _MOST_GUESSES)):
                with suppress(OutOfEffort):
                    if sat.solve([*granted, wish], _GUESS_EFFORT):
                        answer = sat.answer()
                        granted.append(wish)
        return answer

    def clues(self, answer: Answer) -> dict[Place, Any]:
        """A clue that the answer obeys, at each place; None where none can stand."""
        filling = self._with_helpers(Filling(self.blank.board, answer))
        return {at: self._clue(at, filling) for at in in_time(self.blank.clue_places())}

    def _with_helpers(self, filling: Filling) -> Filling:
        """A clue's rule may speak of helper layers, which an answer does not show."""
        if not (board := filling.board).has_helpers:
            return filling
        with Sat(board, self.blank.rules()) as sat:
            sat.solve([board.literal(at, filling.indexes[at] or 0) for at in board.visible])
            return sat.filling()

    def _clue(self, at: Place, filling: Filling) -> Any:
        blank = self.blank
        options = blank.clue_options(at)
        if not options and (measured := blank.clue_rule(at, ()).constraint.measure(filling)):
            return measured.value
        for value in options:
            if not any(blank.clue_rule(at, value).constraint.faults(filling)):
                return value
        if isinstance(blank, Genre) and blank.offers_every_value(at):
            return None  # as on a shaded cell, where clues stand on white ones
        raise GenreError(
            f"the options for {blank.describe_place(at)} miss a value: "
            f"an answer that obeys the rules of {blank.title} fits none of them"
        )

    @classmethod
    def symmetric_copies(cls, puzzle: Puzzle, answer: Answer) -> Iterator[Hashable]:
        """The puzzle in each guise that a solver would call the same puzzle."""
        fields = [getattr(puzzle, name) for name in puzzle.field_names()]
        grids: list[Grid[Any]] = [field for field in fields if is_grid(field)]
        if len(grids) < len(fields):
            grids.append(cells_in(answer))  # it stands for the lines' clues, which cannot be turned unseen
        return (tuple(map(turn.grid, grids)) for turn in SYMMETRIES)


SETTERS: Part[Setter] = Part("setter")


def is_grid(field: Any) -> bool:
    return isinstance(field, tuple) and bool(field) and isinstance(field[0], tuple)


def setter_of(genre: type[Puzzle]) -> type[Setter]:
    if not genre.clue_fields:
        raise InputError(f"{genre.title} has no clues, so it has no puzzles to generate")
    if not can_be_generated(genre):
        raise InputError(f"{genre.title} cannot be generated: that takes more than thinning out numbers")
    return SETTERS.of(genre) or Setter


def can_be_generated(genre: type[Puzzle]) -> bool:
    """Whether it has a setter of its own, or an empty grid of it lacks nothing but numbers."""
    fields = genre.fields.values() if issubclass(genre, Genre) and not SETTERS.of(genre) else ()
    return bool(genre.clue_fields) and all(spec.is_optional or _holds_plain_numbers(spec) for spec in fields)


def _holds_plain_numbers(spec: Field[Any]) -> bool:
    is_plain = isinstance(spec, LineClues) or (isinstance(spec, GridClues) and spec.bare is None)
    return is_plain and isinstance(spec, Clues) and isinstance(spec.kind, Number)
