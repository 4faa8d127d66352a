"""The score: how much looking a solution takes, by one model for all genres.

A person scans the open part of the grid until a move turns up. So a move costs more the more is open, the
fewer moves are there to be found, and the harder its kind is to see.
"""

from collections.abc import Sequence

from gridwright.reasoning.deduction.chains import Deduction, Supposition
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.kernel import PLAIN
from gridwright.reasoning.deduction.tactic import LEAST_MEDIUM, ROUTINE, SUGGESTION

_SUPPOSITION = 20
_CORE = 100


def score(deducer: Deducer, breakthroughs: Sequence[Deduction]) -> int:
    """Solve in waves, each of all the simplest moves that are there at once.

    `breakthroughs` are the suppositions and cores, in order, that go on where tactics are stuck.
    """
    total, waiting = 0.0, list(breakthroughs)[::-1]
    while unfilled := deducer.unfilled:
        deducer.do_routine()
        deducer.run.tick()
        if found := _wave(deducer):
            conspicuous, effort = found
            moves = unfilled - deducer.unfilled
        else:
            step = waiting.pop()
            conspicuous, moves = 0, 0
            effort = _SUPPOSITION + len(step.chain) if isinstance(step, Supposition) else _CORE
            deducer.apply(step.facts)
        total += _search(unfilled, moves, conspicuous / PLAIN, effort)
    return round(total)


def _wave(deducer: Deducer) -> tuple[int, int] | None:
    """Make all easy moves, or else those of least effort. Returns their conspicuity and effort."""
    if conspicuous := deducer.run.wave(ROUTINE + 1, LEAST_MEDIUM):
        return conspicuous, 1
    waves = ((deducer.run.wave(effort, effort + 1), effort) for effort in range(LEAST_MEDIUM, SUGGESTION))
    return next((wave for wave in waves if wave[0]), None)


def _search(unfilled: int, moves: int, conspicuous: float, effort: int) -> float:
    return effort * unfilled * (moves + 1) / (conspicuous + 1)
