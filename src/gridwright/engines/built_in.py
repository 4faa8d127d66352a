"""The default engine: SAT, helped by what a constraint offers: guesses, relaxations and hunches."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.checker import broken_in
from gridwright.model.constraint import Constraint, Fact, facts_in
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule

_ENOUGH_FOR_A_VERDICT = 2
_MOST_GUESSES = 1_000
_EFFORT_BEFORE_HUNCHES = 1_500_000
_EFFORT_FOR_A_HUNCH = 30_000_000


def available() -> bool:
    return True


def fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    """Every answer, each once."""
    seen: list[Answer] = []
    yield from _for_a_verdict(guessed_fillings(board, rules), seen)
    for relaxed in relaxations(board, rules):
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
        effort = _EFFORT_BEFORE_HUNCHES if leaning_among(rules) else math.inf
        with suppress(OutOfEffort):
            yield from (filling for filling in sat.fillings(effort=effort) if filling.answer not in seen)
            return
        yield from _for_a_verdict(_by_hunches(board, rules), seen)
        yield from (filling for filling in sat.fillings() if filling.answer not in seen)


def leaning_among(rules: Iterable[Rule | Family]) -> list[Constraint]:
    return [rule.constraint for rule in rules if isinstance(rule, Rule) and rule.constraint.leans_on_clues]


def relaxations(board: Board, rules: Sequence[Rule | Family]) -> Iterator[list[Rule]]:
    """The rules with a stand-in for the first, if all the others are givens."""
    plain = [rule for rule in rules if isinstance(rule, Rule)]
    if not plain or len(plain) < len(rules) or not plain[0].constraint.leans_on_clues:
        return
    first, *givens = plain
    facts = _facts(board, givens)
    if len(facts) == len(givens):
        for relaxed in first.constraint.relaxations(board, facts):
            yield [first._replace(constraint=relaxed), *givens]


def _for_a_verdict(found: Iterator[Filling], seen: list[Answer]) -> Iterator[Filling]:
    """The new ones, until there are enough. They join `seen`."""
    while len(seen) < _ENOUGH_FOR_A_VERDICT and (filling := next(found, None)) is not None:
        if filling.answer not in seen:
            seen.append(filling.answer)
            yield filling


def _by_hunches(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    """Some answers, with repeats. None proves nothing."""
    for constraint in leaning_among(rules):
        for domains in constraint.hunches(board, _facts(board, rules)):
            with Sat(board, rules, domains=domains) as sat, suppress(OutOfEffort):
                yield from sat.fillings(effort=_EFFORT_FOR_A_HUNCH)


def guessed_fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    """Some answers, with repeats: the guesses of one constraint that obey the rest. None proves nothing."""
    for constraint in leaning_among(rules):
        for indexes in islice(constraint.guesses(board, _facts(board, rules)), _MOST_GUESSES):
            if not any(broken_in(filling := Filling.of(board, indexes), rules)):
                yield filling


def _facts(board: Board, rules: Sequence[Rule | Family]) -> list[Fact]:
    return list(facts_in(board, [rule.constraint for rule in rules if isinstance(rule, Rule)]))
