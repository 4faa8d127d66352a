"""The search for a puzzle of the level asked for, and the climb to a harder one."""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from gridwright.jobs.clock import OutOfTime
from gridwright.model.errors import GridwrightError
from gridwright.model.geometry import Cell
from gridwright.reasoning.deduction.closure import claims_of
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.suppositions import candidates, refuted
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.drafts import Draft
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated
from gridwright.reasoning.generation.setter import setter_of
from gridwright.reasoning.generation.thinning import Version, shaken, thinned
from gridwright.reasoning.grading import grade_with
from gridwright.reasoning.solving import solve_puzzle

_SHAKES_WITHOUT_GAIN = 25
_EFFORT_OF_AN_EXPERT_GRADE = 5
_HINTS_WORTH_SHAKING = 8


class NotFound(GridwrightError):
    """The budget of work ran out. At a small size that usually means that there is no such puzzle."""


class _Graded(NamedTuple):
    level: Level
    score: int
    version: Version


class _Bottleneck(NamedTuple):
    """The point of a solution at which suppositions help least."""

    ease: float
    """The share of the open cells that one supposition settles. 0 makes the puzzle expert."""
    cells: list[Cell]
    """Those cells."""


def generate_puzzle(request: Request, seed: int) -> Generated:
    level, score, version = _Search(request, Random(seed)).run()
    puzzle, answer = version.puzzle, version.draft.answer
    solution = solve_puzzle(puzzle)
    if solution.out_of_time:
        raise OutOfTime("out of time; raise --time-limit")
    if (solution.verdict, solution.answer) != ("unique", answer):
        raise GridwrightError(f"the solver disagrees with the puzzle from seed {seed}, which is a bug")
    return Generated(puzzle, answer, str(level), score, seed, request.options())


class _Search:
    def __init__(self, request: Request, rng: Random) -> None:
        self.request, self.rng = request, rng
        self.setter = setter_of(request.genre)(request)
        self.aim = request.level or (Level.EXPERT if request.effort else Level.MEDIUM)
        self.shakes_left = request.shakes

    def run(self) -> _Graded:
        drafts = self.setter.drafts(self.rng, self.aim)
        for draft in islice(drafts, self.request.tries):
            version = thinned(self.setter, draft, self.aim)
            if self.request.level is Level.EXPERT and draft.hints:
                version = self._narrowed(version)
            if graded := self._graded(version):
                return self._climbed(graded, drafts)
            if not self.shakes_left:
                break
        raise NotFound(f"found no {self.request} puzzle; try another size, level or seed")

    def _narrowed(self, version: Version) -> Version:
        """Expert puzzles can be too rare to meet by chance, so shake this one where it is already hardest."""
        narrowest, patience = _bottleneck(version), _SHAKES_WITHOUT_GAIN
        while 0 < narrowest.ease < math.inf and patience and self.shakes_left:
            patience, self.shakes_left = patience - 1, self.shakes_left - 1
            other = shaken(self.setter, version, self.rng.choice(narrowest.cells), self.aim, self.rng)
            if other and (bottleneck := _bottleneck(other)).ease <= narrowest.ease:
                patience = _SHAKES_WITHOUT_GAIN if bottleneck.ease < narrowest.ease else patience
                version, narrowest = other, bottleneck
        return version

    def _climbed(self, best: _Graded, drafts: Iterator[Draft[Any]]) -> _Graded:
        """Shake the puzzle again and again, and go on from each that is at least as hard."""
        effort = self.request.effort
        while effort > 0:
            hints = best.version.hints
            is_poor_start = best.level < min(self.aim, Level.HARD) or len(hints) < _HINTS_WORTH_SHAKING
            if not hints or (is_poor_start and effort > self.request.effort / 2):
                other = next((thinned(self.setter, draft, self.aim) for draft in drafts), None)
            else:
                cell = self.rng.randrange(self.request.rows), self.rng.randrange(self.request.columns)
                other = shaken(self.setter, best.version, cell, self.aim, self.rng)
            graded = other and self._graded(other)
            effort -= _EFFORT_OF_AN_EXPERT_GRADE if graded and graded.level is Level.EXPERT else 1
            if graded and graded[:2] >= best[:2]:
                best = graded
        return best

    def _graded(self, version: Version) -> _Graded | None:
        """The grade, if the puzzle has one answer and the request's level. The quick tests come first."""
        level = self.request.level
        if level and level > Level.EASY and version.is_solved(Level(level - 1)):
            return None
        if not any(map(version.is_solved, [level] if level else [Level.MEDIUM, Level.EXPERT])):
            return None
        found = grade_with(version.deducer)
        graded = _Graded(Level.named(str(found.level)), found.score or 0, version)
        return graded if level in (None, graded.level) else None


def _bottleneck(version: Version) -> _Bottleneck:
    deducer = Deducer(version.puzzle)
    true = claims_of(deducer.board, version.draft.answer)
    narrowest = _Bottleneck(math.inf, [])
    deducer.settle(Level.MEDIUM)
    while deducer.unfilled and narrowest.ease:
        wrong = list(refuted(deducer, candidates(deducer, true)))
        if (ease := len(wrong) / deducer.unfilled) < narrowest.ease:
            narrowest = _Bottleneck(ease, [deducer.board.sites_of(literal)[0][:2] for literal in wrong])
        for literal in wrong:
            deducer.learn(-literal)
        deducer.settle(Level.MEDIUM)
    return narrowest
