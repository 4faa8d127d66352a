"""A draft is a sketch with some of its clues. It knows how far deduction gets with them."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple, Self

from gridwright.constraints.clause import Clause
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.errors import GenreError
from gridwright.model.geometry import Cell
from gridwright.model.layer import Literal
from gridwright.model.sites import Segment
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.audit import require_true_lemmas
from gridwright.reasoning.deduction.closure import claims_of, close
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level, Reach
from gridwright.recipes.recipe import Group, Sketch

_PROOF_EFFORT = 1_000_000


class Standing(NamedTuple):
    """How far the deductions within some reach get."""

    level: Level | None
    """The lowest that solves the puzzle, if any does."""
    doubts: Sequence[Cell] = ()
    """The cells that are left open."""
    unknowns: int = 0
    """How many Booleans are left open."""


class _Family:
    """What the drafts of one sketch share. A deducer takes far longer to build than to run."""

    def __init__(self, sketch: Sketch, groups: list[Group]) -> None:
        self.sketch, self.groups = sketch, groups
        self.deducer: Deducer | None = None
        self.switchable: set[Group] = set()

    def puzzle_with(self, kept: Collection[Group]) -> Puzzle:
        gone = {at: None for group in self.groups if group not in kept for at in group}
        return self.sketch.puzzle.with_clues(gone) if gone else self.sketch.puzzle

    def deducer_for(self, level: Level, shown: Sequence[Group]) -> Deducer:
        """Where clues come back once, more will, so then it gets them all."""
        lacks_clues = self.deducer is not None and not self.switchable.issuperset(shown)
        if self.deducer is None or lacks_clues or self.deducer.level < min(level, Level.MEDIUM):
            self.switchable = set(self.groups if lacks_clues else shown)
            puzzle, removable = self.puzzle_with(self.switchable), set(chain(*self.groups))
            self.deducer = Deducer(puzzle, level, {at for at, _ in puzzle.given_clues()} - removable)
        return self.deducer

    @cached_property
    def claims(self) -> set[Literal]:
        return claims_of(self.sketch.puzzle.board, self.sketch.answer)

    @cached_property
    def clues(self) -> dict[Any, Any]:
        return self.sketch.puzzle.clue_places()

    @cached_property
    def spots(self) -> dict[Group, Cell]:
        """A clue's own place in the grid or, for a line's clue or a cage, the middle of its cells."""

        def spot(at: Any) -> Any:
            if isinstance(at[0], int):
                return at
            cells = self.sketch.puzzle.clue_rule(at, self.clues[at]).reason().cells
            return cells[len(cells) // 2]

        return {group: spot(group[0]) for group in self.groups}


class Draft:
    """`groups` are all the clues that may go, and `shown` those of them that are still there."""

    def __init__(self, plan: Any, sketch: Sketch, groups: list[Group]) -> None:
        self.plan, self.answer, self.groups, self.shown = plan, sketch.answer, groups, groups
        self.family, self._is_easy = _Family(sketch, groups), False

    def showing(self, shown: list[Group]) -> Self:
        if shown == self.shown:
            return self
        other = type(self)(self.plan, self.family.sketch, self.groups)
        other.shown, other.family = shown, self.family
        return other

    def alone(self) -> Self:
        """With the deducer that `grade` would build. Clues that are switched off may sway another's order."""
        deducer, hidden = self.family.deducer, self.family.switchable.difference(self.shown)
        if deducer is None or deducer.are_givens(chain(*hidden)):
            return self
        return type(self)(self.plan, self.family.sketch, self.groups).showing(self.shown)

    @cached_property
    def puzzle(self) -> Puzzle:
        return self.family.puzzle_with(set(self.shown))

    @property
    def claims(self) -> set[Literal]:
        return self.family.claims

    @contextmanager
    def deducing(self, level: Level, groups: Sequence[Group]) -> Iterator[Deducer]:
        """A deducer that knows some of the groups that are shown, and forgets what it learns."""
        deducer = self.family.deducer_for(level, self.shown)
        with deducer.trial():
            deducer.switch_on(chain(*groups))
            yield deducer

    def standing(self, reach: Reach) -> Standing:
        if self._is_easy and reach.ranks >= Level.EASY.ranks:
            return Standing(Level.EASY)
        with self.deducing(reach.level, self.shown) as deducer:
            for level in map(Level, range(Level.EASY, min(reach.level, Level.HARD) + 1)):
                close(deducer, reach._replace(level=level), self.claims if level is Level.HARD else ())
                if deducer.is_broken:
                    require_true_lemmas(self.puzzle)
                    raise GenreError(f"the recipe of {self.puzzle.title} gave an answer that breaks a rule")
                if not deducer.unfilled:
                    self._is_easy = level is Level.EASY
                    return Standing(level)
            if reach.level is Level.EXPERT and self.is_unique:
                return Standing(Level.EXPERT)
            return Standing(None, _open_cells(deducer), deducer.unknowns)

    @cached_property
    def is_unique(self) -> bool:
        with self.seeking_another_answer(self.puzzle) as sat:
            return has_no_answer(sat)

    def seeking_another_answer(self, puzzle: Puzzle) -> Sat:
        sat = Sat(puzzle.board, puzzle.all_rules())
        sat.add(Clause([-claim for claim in sorted(self.claims)]))
        return sat


def has_no_answer(sat: Sat, assumptions: Sequence[int] = ()) -> bool:
    """Whether the solver proves so within its budget."""
    with suppress(OutOfEffort):
        return not sat.solve(assumptions, _PROOF_EFFORT)
    return False


def _open_cells(deducer: Deducer) -> list[Cell]:
    board, value = deducer.board, deducer.known.value
    sites = (site for variable in board.visible if value[variable] < 0 for site in board.tiles[variable])
    return sorted({cell for site in sites for cell in (site.cells if isinstance(site, Segment) else [site])})
