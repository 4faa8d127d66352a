"""What a recipe can get from a genre's rules: a random answer, and the clues that an answer obeys."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, TypeVar

from gridwright.constraints.clause import Clause
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import in_time
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal
from gridwright.model.rules import in_parts
from gridwright.puzzle.base import Place, Puzzle
from gridwright.schema.genre import Genre

P = TypeVar("P", bound=Puzzle)

_EFFORT_FOR_AN_ANSWER = 3_000_000
_EFFORT_FOR_WISHES = 100_000
_ROUNDS_OF_WISHES = 12


def random_wishes(board: Board, rng: Random) -> list[Literal]:
    """A random value for each variable, in a random order."""
    wishes = [board.literal(at, rng.randrange(len(board.layer_of(at).values))) for at in board.visible]
    return rng.sample(wishes, len(wishes))


def answer_near(puzzle: Puzzle, wishes: Sequence[Literal], at_a_time: int = 2) -> Answer | None:
    """An answer that grants many wishes, and rather the first. None if none is found soon.

    The solver tries them all first, but learns its way around them. So some are insisted on.
    """
    answer = None
    with Sat(puzzle.board, puzzle.all_rules()) as sat, suppress(OutOfEffort):
        sat.prefer(wishes)
        if not sat.solve(effort=_EFFORT_FOR_AN_ANSWER):
            return None
        answer = sat.answer()
        granted: list[Literal] = []
        for start in range(0, min(len(wishes), at_a_time * _ROUNDS_OF_WISHES), at_a_time):
            sat.prefer(wishes)
            if sat.solve(more := [*granted, *wishes[start : start + at_a_time]], _EFFORT_FOR_WISHES):
                granted, answer = more, sat.answer()
    return answer


def answer_without(puzzle: Puzzle, claims: Iterable[Literal]) -> Answer | None:
    """An answer in which not all the claims hold. None if none is found soon."""
    with Sat(puzzle.board, puzzle.all_rules()) as sat, suppress(OutOfEffort):
        sat.add(Clause([-claim for claim in claims]))
        return sat.answer() if sat.solve(effort=_EFFORT_FOR_WISHES) else None
    return None


def with_true_clues(puzzle: P, answer: Answer, places: Iterable[Place] | None = None) -> P:
    """A copy with a clue that the answer obeys at each of the places, or of all, where one can stand."""
    filling = _with_helpers(puzzle, Filling(puzzle.board, answer))
    places = puzzle.clue_places() if places is None else places
    return puzzle.with_clues({at: _true_clue(puzzle, at, filling) for at in in_time(places)})


def _with_helpers(puzzle: Puzzle, filling: Filling) -> Filling:
    """A clue's rule may speak of helper layers, which an answer does not show."""
    if not (board := filling.board).has_helpers:
        return filling
    with Sat(board, puzzle.rules()) as sat:
        sat.solve([board.literal(at, filling.indexes[at] or 0) for at in board.visible])
        return sat.filling()


def _true_clue(puzzle: Puzzle, at: Place, filling: Filling) -> Any:
    options = puzzle.clue_options(at)
    if not options and (measured := puzzle.clue_rule(at, ()).constraint.measure(filling)):
        return measured.value
    for value in options:
        if not any(puzzle.clue_rule(at, value).constraint.faults(filling)):
            return value
    if not options:
        raise GenreError(
            f"{puzzle.title} lists no values for the clue at {puzzle.describe_place(at)}; "
            "mark a method with the field's @options"
        )
    is_complete = isinstance(puzzle, Genre) and puzzle.offers_every_value(at)
    if is_complete or _is_no_place_for_a_clue(puzzle, at, options, filling):
        return None
    raise GenreError(
        f"the options for {puzzle.describe_place(at)} miss a value: "
        f"an answer that obeys the rules of {puzzle.title} fits none of them"
    )


def _is_no_place_for_a_clue(puzzle: Puzzle, at: Place, options: Sequence[Any], filling: Filling) -> bool:
    """Whether the answer breaks a part of the rule that no value changes, as a shaded cell may."""
    ends = (in_parts(puzzle.board, [puzzle.clue_rule(at, options[end])]) for end in (0, -1))
    first, last = ([part.constraint for part in parts] for parts in ends)
    return len(first) > 1 and any(part in last and any(part.faults(filling)) for part in first)
