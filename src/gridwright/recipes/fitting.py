"""Mends random structure that has no answer: finds a near miss, and changes the structure to suit it."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import TypeVar

from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.answers import Answer, values_in
from gridwright.model.board import Board
from gridwright.model.checker import broken_in
from gridwright.model.constraint import Constraint
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason, Rule, expand
from gridwright.puzzle.base import Puzzle

Layout = TypeVar("Layout")

_EFFORT = 20_000
_SHARE_DROPPED = 0.1


def claims(board: Board, answer: Answer, besides: Collection[Cell] = ()) -> list[Literal]:
    """What an answer says, as far as another board has room for it."""
    return [
        board.has(site, value)
        for site, value in values_in(answer)
        if value is not None
        and site[:2] not in besides
        and site in board.variable_at
        and value in board.layer_at(site).index_of
    ]


def faults(puzzle: Puzzle, answer: Answer) -> list[Reason]:
    """The rules that the answer of a similar puzzle breaks. What it says of no variable is passed over."""
    board = puzzle.board
    indexes: list[int | None] = [0 if at in board.visible else None for at in range(len(board.tiles))]
    for claim in claims(board, answer):
        variable, indexes[variable], _ = board.meaning(claim)
    return list(broken_in(Filling.of(board, indexes), puzzle.rules()))


def near_miss(
    puzzle: Puzzle, blank: Puzzle, wishes: Sequence[Literal], rng: Random, insisted: Sequence[Literal] = ()
) -> Answer | None:
    """An answer that may break a few rules, but only of the sorts that differ from those of a blank grid."""
    rules, usual = _rules(puzzle), _by_name(_rules(blank))
    shaped = {name for name, constraints in _by_name(rules).items() if constraints != usual[name]}
    firm = [rule for rule in rules if rule.name not in shaped or rule.constraint.is_global]
    soft = [rule.constraint for rule in rules if rule.name in shaped and not rule.constraint.is_global]
    with Sat(puzzle.board, firm, rng.sample(soft, len(soft))) as sat:

        def suspects(switches: list[Literal]) -> list[Literal] | None:
            """None if these rules have an answer. Where that is in doubt, any may be to blame."""
            checkpoint()
            sat.prefer(wishes)
            with suppress(OutOfEffort):
                is_solved = sat.solve([*insisted, *switches], _EFFORT)
                return None if is_solved else sorted(set(sat.core()).intersection(switches))
            return switches

        kept, dropped = list(sat.switches), []
        while (blamed := suspects(kept)) is not None:
            if not blamed:
                return None
            dropped += rng.sample(blamed, math.ceil(_SHARE_DROPPED * len(blamed)))
            kept = [switch for switch in kept if switch not in dropped]
        for switch in dropped:  # most were not to blame after all
            kept += [switch] * (suspects([*kept, switch]) is None)
        return sat.answer()


def fitted(
    layout: Layout,
    answer: Answer,
    puzzle_of: Callable[[Layout], Puzzle | None],
    changes: Callable[[Layout, Reason], Iterable[Layout]],
) -> tuple[Layout, list[Reason]]:
    """For each broken rule, the first of its `changes` that leaves fewer; and the rules that stay broken."""
    puzzle = puzzle_of(layout)
    broken = faults(puzzle, answer) if puzzle else []
    for reason in in_time(tuple(broken)):
        for other in changes(layout, reason) if reason in broken else ():
            if (puzzle := puzzle_of(other)) and len(left := faults(puzzle, answer)) < len(broken):
                layout, broken = other, left
                break
    return layout, broken


def _rules(puzzle: Puzzle) -> list[Rule]:
    return list(expand(puzzle.board, puzzle.rules()))


def _by_name(rules: Iterable[Rule]) -> dict[str, list[Constraint]]:
    named = defaultdict(list)
    for rule in rules:
        named[rule.name].append(rule.constraint)
    return named
