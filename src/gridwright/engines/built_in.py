"""The default engine: SAT, after any answers that a constraint can guess."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gridwright.engines.sat import Sat
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.checker import broken_in
from gridwright.model.constraint import facts_in
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule

_ENOUGH_FOR_A_VERDICT = 2
_MOST_GUESSES = 1_000


def available() -> bool:
    return True


def fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    """Every answer, each once."""
    seen: list[Answer] = []
    for filling in guessed_fillings(board, rules):
        if filling.answer not in seen:
            seen.append(filling.answer)
            yield filling
        if len(seen) == _ENOUGH_FOR_A_VERDICT:
            break
    with Sat(board, rules) as sat:
        yield from (filling for filling in sat.fillings() if filling.answer not in seen)


def guessed_fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    """Some answers, with repeats: the guesses of one constraint that obey the rest. None proves nothing."""
    constraints = [rule.constraint for rule in rules if isinstance(rule, Rule)]
    for constraint in constraints:
        if constraint.leans_on_clues:
            for indexes in islice(
                constraint.guesses(board, list(facts_in(board, constraints))), _MOST_GUESSES
            ):
                if not any(broken_in(filling := Filling.of(board, indexes), rules)):
                    yield filling
