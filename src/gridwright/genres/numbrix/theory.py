"""A half-solved path as a SAT problem whose premises are local: one for each gap and each empty square."""

from collections import defaultdict
from functools import partial

from gridwright.algorithms.reach import members
from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.genres.numbrix.gaps import Gap
from gridwright.genres.numbrix.sentences import gap_chain, region_of, through
from gridwright.genres.numbrix.techniques import NumbrixTechniques
from gridwright.model.board import Board
from gridwright.model.rules import Reason
from gridwright.reasoning.deduction.premises import Premise, Theory

Booleans = dict[int, dict[int, int]]
"""For each missing number, the Boolean of each square that it can reach."""


def theory_of(state: NumbrixTechniques) -> Theory:
    """Only the places within reach get a Boolean, which keeps even a large grid small."""
    booleans: Booleans = defaultdict(dict)
    by_square: dict[int, list[int]] = {square: [] for square in members(state.empty)}
    count = 0
    for gap in state.gaps():
        for number, places in gap.places.items():
            for square in members(places):
                booleans[number][square] = count = count + 1
                by_square[square].append(count)
    choices = [*by_square.values(), *[list(squares.values()) for squares in booleans.values()]]
    # One more Boolean for "none of them" turns "at most one" into a sum.
    known: list[Clause | Sum] = [Sum([*choice, none], 1) for none, choice in enumerate(choices, count + 1)]
    premises = [Premise(Clause(held), partial(_filled, state, square)) for square, held in by_square.items()]
    count += len(choices)
    for gap in state.gaps():
        count += 1  # one Boolean stands for all the clauses of a gap
        known += [Clause([-count, *clause]) for clause in _chain(state, gap, booleans)]
        premises.append(Premise(Clause([count]), partial(gap_chain, state, gap)))

    def translate(literal: int) -> int:
        square, number, claimed = state.board.meaning(literal)
        return booleans[number][square] * (1 if claimed else -1)

    return Theory(Board(1, count, (False, True)), known, premises, translate)


def _chain(state: NumbrixTechniques, gap: Gap, booleans: Booleans) -> list[list[int]]:
    clauses = [list(booleans[number].values()) for number in gap.numbers]
    for number in gap.numbers:
        for other in (number - 1, number + 1):
            if other in gap.numbers:
                for square, boolean in booleans[number].items():
                    near = members(state.near[square] & gap.places[other])
                    clauses.append([-boolean, *[booleans[other][place] for place in near]])
    return clauses


def _filled(state: NumbrixTechniques, square: int) -> Reason:
    return through(state, region_of(state, square))
