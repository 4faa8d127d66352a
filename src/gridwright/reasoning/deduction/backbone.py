"""The backbone: the values that every answer has. It says when to stop, and proves no step."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from gridwright.constraints.clause import Clause
from gridwright.model.board import Board
from gridwright.model.checker import broken_in
from gridwright.model.constraint import facts_in
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal
from gridwright.model.rules import Family, Rule
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.audit import require_true_lemmas
from gridwright.reasoning.deduction.closure import claims_of
from gridwright.reasoning.deduction.deducer import Deducer

_WALKED_ANSWERS = 50


class Backbone(NamedTuple):
    verdict: str
    """`unique`, `multiple` or `impossible`."""
    certain: Sequence[Literal] = ()
    """The values that every answer has, in reading order."""
    possible: frozenset[Literal] = frozenset()
    """Values that some answer has. Supposing one cannot lead to a contradiction."""


def backbone_of(deducer: Deducer) -> Backbone:
    """The backbone from what a deducer knows. Most puzzles need no search for it."""
    require_true_lemmas(deducer.puzzle)
    board = deducer.board
    with deducer.trial():
        deducer.settle(deducer.level)
        if deducer.is_broken:
            return Backbone("impossible")
        indexes = deducer.indexes()
    known = {
        board.literal(variable, index)
        for variable in board.visible
        if (index := indexes[variable]) is not None
    }
    if None in indexes:
        certain, possible = _searched(board, _rules(deducer.puzzle, known), known)
    else:  # not every rule has a tactic that sees all its faults
        certain = possible = (
            set() if any(broken_in(Filling.of(board, indexes), deducer.puzzle.all_rules())) else known
        )
    if not possible:
        return Backbone("impossible")
    return Backbone(
        "unique" if certain == possible else "multiple", sorted(certain, key=abs), frozenset(possible)
    )


def _rules(puzzle: Puzzle, known: Iterable[Literal]) -> list[Rule | Family]:
    """The rules, and one more for each value that is known but not given."""
    rules = puzzle.all_rules()
    constraints = [rule.constraint for rule in rules if isinstance(rule, Rule)]
    given = {puzzle.board.literal(*fact) for fact in facts_in(puzzle.board, constraints)}
    return rules + [Rule("known", Clause([claim]), (), "") for claim in sorted(known) if claim not in given]


def _searched(
    board: Board, rules: list[Rule | Family], known: set[Literal]
) -> tuple[set[Literal], set[Literal]]:
    """The values that every answer has, and those that the answers met on the way have."""
    from gridwright.engines.built_in import guessed_fillings
    from gridwright.engines.sat import Sat

    possible: set[Literal] = set()
    certain: set[Literal] = set()

    def meet(claims: set[Literal]) -> bool:
        """Take in an answer, and say whether any new value may still be certain."""
        nonlocal certain
        certain = certain & claims if possible else claims
        possible.update(claims)
        return certain != known

    for filling in islice(guessed_fillings(board, rules), _WALKED_ANSWERS):
        if not meet(claims_of(board, filling.answer)):
            return certain, possible
    with Sat(board, rules) as sat:
        while sat.solve() and meet(claims_of(board, sat.answer())):
            denials = sorted(-claim for claim in certain - known)
            sat.add(Clause(denials))
            sat.prefer(denials)
    return certain, possible
