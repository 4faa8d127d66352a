"""A numbered path through every cell, as in Numbrix."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random
from typing import TypeAlias

from gridwright.algorithms.backbite import Walk
from gridwright.algorithms.reach import Reach, members
from gridwright.constraints.clause import Clause
from gridwright.constraints.conjunction import All
from gridwright.constraints.count import Sum
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fact, Fault, Part
from gridwright.model.encoder import Boolean, Domains, Encoder
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.layer import Literal
from gridwright.model.words import counted, listed

_LOOSE_CHOICES = 10  # for each cell, on average
_LOOSE_CHOICES_IN_ALL = 5_000
_MOST_BOOLEANS_TO_LINK = 200_000
_FEWEST_BOOLEANS_TO_WALK = 2_000
_MOST_GIVENS_TO_WALK = 4
_MOVES_FOR_EACH_CELL = 500
_MOST_MESSAGES = 1_500_000
_LEAST_ODDS = (0.028, 0.02, 0.014, 0.01, 0.007, 0.004)

Neighbors: TypeAlias = Mapping[Cell, Sequence[Cell]]
Choices: TypeAlias = Mapping[Cell, Mapping[int, Boolean]]
"""For each cell, the Boolean of each position along the path that it can have."""


@dataclass(frozen=True)
class Path(Constraint):
    """The cells hold each value of the first layer once, and each value is a neighbor of the one before.

    `neighbors` has every cell of the path as a key, and is symmetric.
    """

    neighbors: Neighbors

    leans_on_clues = True

    def scope(self, board: Board) -> list[Literal]:
        return [literal for value in board.values for literal in board.each_has(self.neighbors, value)]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        board = filling.board
        places: dict[int, list[Cell]] = defaultdict(list)
        for cell in self.neighbors:
            if (index := filling.indexes[board.variable_at[cell]]) is not None and index >= 0:
                places[index].append(cell)
        for index, found in sorted(places.items()):
            if len(found) > 1:
                yield Fault(f"{board.values[index]} stands at {listed(map(describe, found))}.", found)
        for pair in pairwise(range(len(board.values))):
            yield from self._gap(filling, *pair, places)

    def _gap(
        self, filling: Filling, first: int, second: int, places: Mapping[int, list[Cell]]
    ) -> Iterator[Fault]:
        """The fault, if two values in a row are apart or one leaves no room for the other."""
        if first not in places:
            first, second = second, first
        here, there = places.get(first, []), places.get(second, [])
        if len(here) != 1 or len(there) > 1:
            return
        values, near = filling.board.values, self.neighbors[here[0]]
        subject = f"{values[first]} at {describe(here[0])}"
        if there and there[0] not in near:
            yield Fault(f"{subject} is not next to {values[second]} at {describe(there[0])}.", here + there)
        elif not there and all(filling.indexes[filling.board.variable_at[cell]] is not None for cell in near):
            yield Fault(f"{subject} has no free neighbor for {values[second]}.", here)

    def encode(self, encoder: Encoder) -> None:
        """Each position is in one cell, and has the positions before and after it in neighboring cells."""
        length = len(encoder.board.values)
        choices = {cell: encoder.choices[encoder.board.variable_at[cell]] for cell in self.neighbors}
        places: list[list[Boolean]] = [[] for _ in range(length)]
        for cell, others in self.neighbors.items():
            checkpoint()
            near, clauses = [choices[other] for other in others], []
            for index, boolean in choices[cell].items():
                places[index].append(boolean)
                for beside in (index - 1, index + 1):
                    if 0 <= beside < length:
                        clauses.append([-boolean, *[other[beside] for other in near if beside in other]])
            encoder.clauses(clauses)
        for booleans in places:
            if booleans != [encoder.true]:
                encoder.exactly_one(booleans)
        loose = min(_LOOSE_CHOICES * length, _LOOSE_CHOICES_IN_ALL + length)
        if encoder.wants_hints and loose < sum(map(len, places)) <= _MOST_BOOLEANS_TO_LINK:
            _encode_links(encoder, self.neighbors, choices, length)

    def parts(self, board: Board, area: str) -> Iterator[Part]:
        cells = tuple(self.neighbors)
        for value in board.values:
            yield Part("once", Sum(board.each_has(cells, value), 1), cells, f"{value} appears once.")
        for first, second in pairwise(board.values):
            beside = [
                Clause([-board.has(cell, here), *board.each_has(near, there)])
                for here, there in ((first, second), (second, first))
                for cell, near in self.neighbors.items()
            ]
            yield Part("chain", All(beside), cells, f"{first} is next to {second}.")

    def domains(self, board: Board, facts: Iterable[Fact]) -> dict[int, list[int]] | None:
        """What distance and parity leave. That alone settles most puzzles."""
        reach = self._reach(board)
        if (places := reach.places(facts)) is None:
            return None
        narrowed: dict[int, list[int]] = {variable: [] for variable in reach.neighbors}
        for index, cells in enumerate(places):
            checkpoint()
            for variable in members(cells):
                narrowed[variable].append(index)
        return narrowed

    def breadth(self, board: Board, facts: Iterable[Fact]) -> int:
        return sum(map(int.bit_count, self._reach(board).places(facts) or ()))

    def guesses(self, board: Board, facts: Sequence[Fact]) -> Iterator[list[int]]:
        """With next to no givens there are so many answers that a random walk meets one before SAT has
        read the model, which has a Boolean for most pairs of cell and number."""
        if len(facts) > _MOST_GIVENS_TO_WALK or len(self.neighbors) != len(board.tiles):
            return
        if self.breadth(board, facts) < _FEWEST_BOOLEANS_TO_WALK:
            return
        walk, moves = Walk(self.neighbors, Random(0)), _MOVES_FOR_EACH_CELL * len(board.tiles)
        if walk.cover(moves):
            for path in walk.seek({board.tiles[variable][0]: index for variable, index in facts}, moves):
                position = {cell: index for index, cell in enumerate(path)}
                yield [position[tile[0]] for tile in board.tiles]

    def hunches(self, board: Board, facts: Sequence[Fact]) -> Iterator[Domains]:
        """Long stretches must share out the cells between them, which odds see and a solver does not."""
        from gridwright.algorithms.path_odds import PathOdds

        reach, sides = self._reach(board), max(map(len, self.neighbors.values()))
        places = reach.places(facts) if len(self.neighbors) == len(board.tiles) else None
        if places and sides * sum(map(int.bit_count, places)) <= _MOST_MESSAGES:
            yield from map(PathOdds(reach.neighbors, places).above, _LEAST_ODDS)

    def refutation(self, board: Board, facts: Iterable[Fact]) -> list[Fault]:
        return _stretches(board, self._reach(board), sorted(facts, key=lambda fact: fact[1]))

    def _reach(self, board: Board) -> Reach:
        """Kept, since a search for a conflict asks again for each set of givens."""
        if vars(self).get("_board") is not board:
            vars(self).update(_board=board, _kept=Reach(board, self.neighbors))
        reach: Reach = vars(self)["_kept"]
        return reach


def _encode_links(encoder: Encoder, neighbors: Neighbors, choices: Choices, length: int) -> None:
    """A Boolean for each step that the path may take; a cell has two steps, or one and is an end.

    This says nothing new, but lets the solver learn about a path's shape apart from its numbers,
    which makes a loose path several times quicker to lay.
    """
    links: dict[frozenset[Cell], int] = {}
    for cell, others in neighbors.items():
        checkpoint()
        here = choices[cell]
        clauses: list[Sequence[Boolean]] = []
        ways = [here[end] for end in (0, length - 1) if end in here]
        for other in others:
            pair, there = frozenset((cell, other)), choices[other]
            link = links[pair] = links.get(pair) or encoder.fresh()
            ways.append(link)
            for index, boolean in here.items():
                beside = [there[step] for step in (index - 1, index + 1) if step in there]
                clauses.append([-link, -boolean, *beside])
                if index + 1 in there:
                    clauses.append([link, -boolean, -there[index + 1]])
        clauses += combinations([-way for way in ways], 3)
        clauses += combinations(ways, max(0, len(ways) - 1))
        encoder.clauses(clauses)


def _stretches(board: Board, reach: Reach, givens: Sequence[Fact]) -> list[Fault]:
    """The stretch that fails alone if there is one, and otherwise all of them, which crowd each other."""
    stretches = []
    for (start, low), (end, high) in pairwise(givens):
        first, last = board.values[low], board.values[high]
        ends = (*board.tiles[start], *board.tiles[end])
        if low == high:
            return [Fault(f"{first} can stand in only one cell.", ends)]
        onward, back = list(_rings(reach, start, high - low)), list(_rings(reach, end, high - low))
        if not onward[-1] >> end & 1:
            distance = next((steps for steps, ring in enumerate(onward) if ring >> end & 1), None)
            why = "are further apart" if distance is None else f"are {distance} apart, and a detour adds two"
            text = f"From {first} to {last} is {counted(high - low, 'step')}, but their cells {why}."
            return [Fault(text, ends)]
        between = {
            cell for out, home in zip(onward, reversed(back), strict=True) for cell in members(out & home)
        }
        text = f"The numbers from {first} to {last} run through neighboring cells."
        stretches.append(Fault(text, tuple(board.tiles[variable][0] for variable in sorted(between))))
    return [*stretches, Fault(_whole_path_sentence(board, reach, givens), tuple(board.variable_at))]


def _whole_path_sentence(board: Board, reach: Reach, givens: Sequence[Fact]) -> str:
    first, last = board.values[0], board.values[-1]
    if not givens:
        return f"One path from {first} to {last} must visit every cell, but the board's shape allows none."
    places = reach.places([]) or []
    for variable, index in givens:
        if places and not places[index] >> variable & 1:
            return (
                "On a checkered board the path changes color at each step, and starts on the more common "
                f"one. So {board.values[index]} cannot stand at {describe(board.tiles[variable][0])}."
            )
    return f"The rest of the path from {first} to {last} must fill every other cell, using none twice."


def _rings(reach: Reach, variable: int, steps: int) -> Iterator[int]:
    """The cells at which a walk from a variable's cell can be after 0, 1, ... `steps` steps."""
    cells = 1 << variable
    for _ in range(steps + 1):
        yield cells
        cells = reach.around(cells)
