"""The default engine: SAT, after any answers that a constraint can guess, and on its relaxations first."""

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
    for relaxed in _relaxations(board, rules):
        with Sat(board, relaxed) as sat:
            for filling in sat.fillings():
                if len(seen) > _ENOUGH_FOR_A_VERDICT or any(broken_in(filling, rules)):
                    break
                if filling.answer not in seen:
                    seen.append(filling.answer)
                    yield filling
            else:
                return
    with Sat(board, rules) as sat:
        yield from (filling for filling in sat.fillings() if filling.answer not in seen)


def _relaxations(board: Board, rules: Sequence[Rule | Family]) -> Iterator[list[Rule]]:
    """The rules with a stand-in for the first, if all the others are givens."""
    plain = [rule for rule in rules if isinstance(rule, Rule)]
    if not plain or len(plain) < len(rules) or not plain[0].constraint.leans_on_clues:
        return
    first, *givens = plain
    facts = list(facts_in(board, [rule.constraint for rule in givens]))
    if len(facts) == len(givens):
        for relaxed in first.constraint.relaxations(board, facts):
            yield [first._replace(constraint=relaxed), *givens]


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
