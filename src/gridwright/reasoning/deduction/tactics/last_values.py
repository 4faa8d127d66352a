"""A variable that has one value left."""

from collections.abc import Iterator
from itertools import islice

from gridwright.constraints.all_different import AllDifferent
from gridwright.constraints.placement import Placement
from gridwright.model.layer import Layer, Literal
from gridwright.model.rules import Reason
from gridwright.model.words import capitalized
from gridwright.reasoning.deduction.knowledge import FALSE, NEVER, Ints, Knowledge, conclude, portable
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tables import MOST_VALUES_WATCHED_APART
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Account, Facts, Propagator, Tactic


def place(stock: Stock) -> Iterator[Propagator]:
    usual = NAKED_SINGLE if stock.of(AllDifferent) else LAST_VALUE
    for layer in stock.board.layers:
        record = [width := len(layer.values)]
        tactic = ONLY_OWNER if width > 2 and _names_shapes(stock, layer) else usual
        for variable in layer.variables if width > 2 and tactic.level <= stock.level else ():
            first = layer.literal(variable, 0)
            watched = range(-first, -first - (width if width <= MOST_VALUES_WATCHED_APART else 1), -1)
            yield Propagator(tactic, record, watched, [], subject=first)


def _names_shapes(stock: Stock, layer: Layer) -> bool:
    """Whether its values say which shape covers a cell. To see that one is left, each shape must be tried."""
    claims = (claim for rule, _ in stock.of(Placement) for claim in islice(rule.cells.values(), 1))
    return any(stock.board.meaning(claim)[0] in layer.variables for claim in claims)


@portable
def last_value(known: Knowledge, record: Ints, subject: int) -> None:
    left = NEVER
    for literal in range(subject, subject + record[0]):
        if known.truth[literal] != FALSE:
            if left:
                return
            left = literal
    conclude(known, left, 0)


def word_last_value(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> Account:
    first, where = propagator.subject, narrator.at(propagator.subject)
    if facts == CONTRADICTION:
        text = f"Nothing is left for {where}."
    elif propagator.tactic is ONLY_OWNER:
        text = f"No other shape can still cover it, so {narrator.statement(facts)}."
    else:
        text = f"Everything else is ruled out, so {narrator.statement(facts)}."
    uses = range(-first, -first - propagator.record[0], -1)
    return Account(text, because=[one_value(narrator, first)], uses=uses)


def one_value(narrator: Narrator, literal: Literal) -> Reason:
    """The rule that no genre states."""
    text = f"{capitalized(narrator.at(literal))} holds exactly one value."
    return Reason.at("one value", text, narrator.sites([literal]))


LAST_VALUE = Tactic("last value", 1, last_value, word_last_value)
ONLY_OWNER = Tactic("only owner", 4, last_value, word_last_value)
NAKED_SINGLE = Tactic("naked single", 3, last_value, word_last_value)
