"""For a kind of constraint without tactics of its own: unit propagation on its encoding."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from gridwright.constraints.conjunction import All
from gridwright.jobs.clock import in_time
from gridwright.model.board import Board
from gridwright.model.encoder import Boolean, Choices, Edge, Encoder, Network
from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.implicates import prime_implicates
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    OPEN,
    TRUE,
    Ints,
    Knowledge,
    conclude,
    packed,
    portable,
    section,
)
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Facts, Propagator, Tactic, either_way


class _Limits(Encoder):
    """Lowers to rows that each say "at most". Forests and networks are left to suppositions and cores."""

    wants_hints = True

    def __init__(self, board: Board) -> None:
        super().__init__(board, ())
        self.choices = Choices(board)
        self.true = self.top = board.booleans + 1
        self.starts = [0]
        self.rows: list[int] = []

    def boolean(self, literal: Literal) -> Boolean:
        return literal

    def fresh(self) -> Boolean:
        self.top += 1
        return self.top

    def clauses(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        for clause in clauses:
            denials = dict.fromkeys([-boolean for boolean in clause], 1)
            self._at_most(denials, len(denials) - 1)

    def forest(self, edges: Sequence[Edge]) -> None:
        pass

    def _connected(self, network: Network) -> None:
        pass

    def _linear(self, terms: Mapping[Boolean, int], least: int, most: int | None) -> None:
        weight = sum(terms.values())
        self._at_most(terms, weight if most is None else most)
        self._at_most({-boolean: size for boolean, size in terms.items()}, weight - least)

    def _at_most(self, terms: Mapping[Boolean, int], most: int) -> None:
        if most < sum(terms.values()):
            self.rows += [max(most, -1), *[number for term in terms.items() for number in term]]
            self.starts.append(len(self.rows))


def place(stock: Stock) -> Iterator[Propagator]:
    board = stock.board
    for source in in_time(stock.left()):
        limits, constraint = _Limits(board), source.rule.constraint
        if isinstance(constraint, All):  # the stock has taken apart any that holds more than clauses
            limits.clauses(prime_implicates([list(each.scope(board)) for each in constraint.constraints]))
        else:
            constraint.encode(limits)
        record = packed([limits.top - board.booleans], limits.starts, limits.rows)
        scope = list(constraint.scope(board))
        yield Propagator(ONE_RULE, record, either_way(scope), [source], subject=board.booleans)


@portable
def _truth(known: Knowledge, own: list[int], booleans: int, boolean: int) -> int:
    if abs(boolean) <= booleans:
        return known.truth[boolean]
    return own[boolean - booleans] if boolean > 0 else -own[-boolean - booleans]


@portable
def unit_propagation(known: Knowledge, record: Ints, subject: int) -> None:
    """`subject` counts the board's Booleans. The encoding's own come after, and are forgotten each time."""
    starts, rows = section(record, 1), section(record, 2)
    own = [OPEN] * (section(record, 0)[0] + 1)
    own[1], sweep, is_news = TRUE, 0, True
    while is_news:
        sweep, is_news = sweep + 1, False
        for number in range(len(starts) - 1):
            row = (
                number if sweep % 2 else len(starts) - 2 - number
            )  # encodings are chains, which run both ways
            room = rows[starts[row]]
            for term in range(starts[row] + 1, starts[row + 1], 2):
                room -= rows[term + 1] * (_truth(known, own, subject, rows[term]) == TRUE)
            if room < 0:
                conclude(known, NEVER, 0)
                return
            for term in range(starts[row] + 1, starts[row + 1], 2):
                boolean = rows[term]
                if rows[term + 1] > room and _truth(known, own, subject, boolean) == OPEN:
                    if abs(boolean) <= subject:
                        conclude(known, -boolean, 0)
                    else:
                        own[abs(boolean) - subject], is_news = FALSE if boolean > 0 else TRUE, True


def word_rule(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    source = propagator.sources[0]
    return f"{source.rule.text} " + (
        "But that can no longer be." if facts == CONTRADICTION else f"So {narrator.statement(facts, source)}."
    )


ONE_RULE = Tactic("one rule", 2, unit_propagation, word_rule)
