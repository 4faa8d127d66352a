"""A variable that has one value left."""

from collections.abc import Iterator

from gridwright.constraints.all_different import AllDifferent
from gridwright.model.rules import Reason
from gridwright.model.words import capitalized
from gridwright.reasoning.deduction.knowledge import FALSE, NEVER, Ints, Knowledge, conclude, portable
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tables import MOST_VALUES_WATCHED_APART
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Account, Facts, Propagator, Tactic


def place(stock: Stock) -> Iterator[Propagator]:
    tactic = NAKED_SINGLE if stock.of(AllDifferent) else LAST_VALUE
    for layer in stock.board.layers:
        record = [width := len(layer.values)]
        for variable in layer.variables if width > 2 else ():
            first = layer.literal(variable, 0)
            watched = range(-first, -first - (width if width <= MOST_VALUES_WATCHED_APART else 1), -1)
            yield Propagator(tactic, record, watched, [], subject=first)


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
    else:
        text = f"Everything else is ruled out, so {narrator.statement(facts)}."
    reason = Reason.at("one value", f"{capitalized(where)} holds exactly one value.", narrator.sites([first]))
    return Account(text, because=[reason], uses=range(-first, -first - propagator.record[0], -1))


LAST_VALUE = Tactic("last value", 1, last_value, word_last_value)
NAKED_SINGLE = Tactic("naked single", 3, last_value, word_last_value)
