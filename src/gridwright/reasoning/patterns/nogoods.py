"""A window's rules as nogoods: the smallest sets of facts that break them.

A fact is a cell with one of its two values, and a set of facts is a bit mask: bit `2 * v + i` says that
variable `v` has the value at index `i`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from gridwright.algorithms.reach import members
from gridwright.constraints.no_loop import NoLoop
from gridwright.model.answers import CellAnswer, Value
from gridwright.model.board import Board
from gridwright.model.encoder import Edge
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell
from gridwright.model.rules import Rule, expand
from gridwright.reasoning.patterns.windows import Windows

_FIRST_VALUES = int("01" * 32, 2)


class Nogood(NamedTuple):
    facts: int
    clue: Cell | None
    """Where in the window the clue stands that these facts break, or None for a rule of the genre."""


class Nogoods(NamedTuple):
    always: list[Nogood]
    of_clue: dict[tuple[Cell, int], list[Nogood]]


def opposites(facts: int) -> int:
    """The same cells, each with its other value."""
    return (facts & _FIRST_VALUES) << 1 | facts >> 1 & _FIRST_VALUES


def values_of(board: Board, facts: int) -> dict[Cell, Value]:
    return {board.tiles[bit // 2][0]: board.values[bit % 2] for bit in members(facts)}


def facts_of(board: Board, answer: CellAnswer) -> int:
    indexes = Filling(board, answer).indexes
    return sum(1 << 2 * variable + index for variable, index in enumerate(indexes) if index is not None)


def answer_of(board: Board, facts: int) -> CellAnswer:
    return board.cell_answer(
        [(None, 0, 1)[facts >> 2 * variable & 3] for variable in range(len(board.tiles))]
    )


@lru_cache(maxsize=64)
def nogoods_of(windows: Windows) -> Nogoods:
    blank, board = windows.blank, windows.blank.board
    always = [
        Nogood(facts, None) for rule in expand(board, blank.rules()) for facts in _breaking(board, rule)
    ]
    of_clue = {
        (at, clue): [
            Nogood(facts, at) for facts in _breaking(board, blank.clue_rule(windows.place(at), clue))
        ]
        for at, options in windows.options.items()
        for clue in options
        if clue is not None
    }
    return Nogoods(always, of_clue)


def _breaking(board: Board, rule: Rule) -> list[int]:
    """The nogoods of one rule, smallest first. The checker judges each set of facts."""
    if isinstance(rule.constraint, NoLoop):
        return sorted(set(_loops(board, rule.constraint.edges)), key=lambda facts: (facts.bit_count(), facts))
    choices = [(1 << 2 * board.variable_at[cell], 2 << 2 * board.variable_at[cell]) for cell in rule.cells]
    found: list[int] = []
    for count in range(1, len(choices) + 1):
        for chosen in combinations(choices, count):
            for facts in map(sum, product(*chosen)):
                is_new = not any(smaller & facts == smaller for smaller in found)
                if is_new and any(rule.constraint.faults(Filling(board, answer_of(board, facts)))):
                    found.append(facts)
    return found


def _loops(board: Board, edges: Sequence[Edge]) -> Iterator[int]:
    """Every loop that the edges can draw, found as the last of its edges is added."""
    around: dict[Cell, list[tuple[int, Cell]]] = defaultdict(list)

    def routes(point: Cell, goal: Cell, passed: frozenset[Cell]) -> Iterator[int]:
        for fact, other in around[point]:
            if other == goal:
                yield fact
            elif other not in passed:
                yield from (fact | rest for rest in routes(other, goal, passed | {other}))

    for literal, start, end in edges:
        variable, index, _ = board.meaning(literal)
        fact = 1 << 2 * variable + index
        yield from (fact | route for route in routes(start, end, frozenset([start])))
        around[start].append((fact, end))
        around[end].append((fact, start))
