"""Rules that each state one fact, all in the same words, such as "A number is never shaded": one step."""

from collections import defaultdict
from collections.abc import Iterator

from gridwright.constraints.clause import Clause
from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.knowledge import TRUE, Ints, Knowledge, conclude, portable
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import Account, Facts, Propagator, Source, Tactic


def place(stock: Stock) -> Iterator[Propagator]:
    """It takes its rules before the counts can."""
    alike: dict[str, dict[Literal, Source]] = defaultdict(dict)
    for clause, source in () if stock.holds_lemmas else stock.of(Clause):
        if (literal := clause.stated()) and len(source.switches) <= 1:
            alike[source.rule.text].setdefault(literal, source)
    for stating in alike.values():
        if len(stating) > 1:
            stock.remove(stating.values())
            record = [
                number for literal, source in stating.items() for number in (sum(source.switches), literal)
            ]
            yield Propagator(CLUE_CELL, record, list(filter(None, record[::2])), [], stating)


@portable
def stated_facts(known: Knowledge, record: Ints, subject: int) -> None:
    """The record has pairs of a rule's switch, or 0 if it has none, and its fact."""
    for position in range(0, len(record), 2):
        if not record[position] or known.truth[record[position]] == TRUE:
            conclude(known, record[position + 1], 0)


def word_stated(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> Account:
    sources: list[Source] = [propagator.about[fact] for fact in facts]
    return Account(
        f"{sources[0].rule.text} So {narrator.statement(facts)}.",
        narrator.sites(facts),
        [source.rule.reason() for source in sources],
        [at for source in sources for at in source.places],
    )


CLUE_CELL = Tactic("clue cell", 1, stated_facts, word_stated)
