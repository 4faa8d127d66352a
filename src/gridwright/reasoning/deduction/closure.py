"""How far some deductions go, as quickly as can be. This is what the generator asks."""

from collections.abc import Collection

from gridwright.model.answers import Answer, values_in
from gridwright.model.board import Board
from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.suppositions import candidates, refuted, soonest_refuted
from gridwright.reasoning.deduction.tactic import Level, Reach

_ROUNDS_OF_A_SHORT_SUPPOSITION = 16


def close(deducer: Deducer, reach: Reach, possible: Collection[Literal] = ()) -> int:
    """Deduce all that is in reach, short of cores, and say how many suppositions that took.

    Values that are known to be `possible` change no result, but spare the suppositions that agree with them.
    """
    deducer.settle(reach)
    count, before = 0, -1
    while reach.level >= Level.HARD and deducer.unfilled and not deducer.is_broken and count > before:
        if (before := count) == reach.suppositions:
            break
        supposed = candidates(deducer, possible)
        if reach.suppositions is None:
            wrong = refuted(deducer, supposed)
        else:  # one at a time, in the order of an explanation
            wrong = filter(None, [soonest_refuted(deducer, supposed, longest=_ROUNDS_OF_A_SHORT_SUPPOSITION)])
        for literal in wrong:
            deducer.learn(-literal)
            deducer.settle(reach)
            count += 1
            if deducer.is_broken:
                break
    return count


def claims_of(board: Board, answer: Answer | None) -> set[Literal]:
    """The literal for each filled site of an answer."""
    shown = ((site, value) for site, value in values_in(answer or ()) if site in board.variable_at)
    return {board.has(site, value) for site, value in shown if value is not None}
