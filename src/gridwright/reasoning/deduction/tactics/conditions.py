"""Counts that bind only under a condition: alone, and beside a count with which they share literals."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from gridwright.constraints.conditional import If
from gridwright.jobs.clock import in_time
from gridwright.reasoning.deduction.knowledge import TRUE
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Facts, Level, Propagator, Source, Tactic
from gridwright.reasoning.deduction.tactics.counts import Tally, at_most, limit, tallies
from gridwright.reasoning.deduction.tactics.diagrams import of_literals, paths

_MOST_PAIRS_FOR_A_RULE = 4
_MOST_LITERALS = 30

_State = tuple[bool, int, int]
"""Whether the condition holds, the sum under it, and that of the other count."""


def place(stock: Stock) -> Iterator[Propagator]:
    rules = stock.take(If)
    for rule, source in in_time(rules):
        for terms, most in rule.limits():
            yield limit(CONDITION, terms, most, source, rule)
    if rules and stock.level > Level.EASY:
        yield from _pairs(stock, rules)


def _pairs(stock: Stock, rules: list[tuple[If, Source]]) -> Iterator[Propagator]:
    counts = [tally for tally in tallies(stock) if len(tally.terms) <= _MOST_LITERALS]
    counting: dict[int, list[int]] = defaultdict(list)
    for number, tally in enumerate(counts):
        for boolean in set(map(abs, tally.terms)):
            counting[boolean].append(number)
    for rule, source in in_time(rules):
        booleans = sorted(set(map(abs, rule.scope(stock.board))))
        sharing = Counter(number for boolean in booleans for number in counting[boolean])
        for number, shared in sharing.most_common(_MOST_PAIRS_FOR_A_RULE):
            if shared > 1 and len(booleans) <= _MOST_LITERALS:
                yield from _together(rule, source, counts[number])


def _together(rule: If, source: Source, other: Tally) -> Iterator[Propagator]:
    terms, (least, most) = rule.count.terms(), rule.count.bounds
    literals = [rule.condition, *sorted(set(map(abs, [*terms, *other.terms])) - {abs(rule.condition)})]

    def step(state: _State, position: int, holds: bool) -> _State | None:
        fact = literals[position] if holds else -literals[position]
        binds = state[0] or fact == rule.condition
        own, others = state[1] + binds * terms.get(fact, 0), state[2] + other.terms.get(fact, 0)
        is_over = others > other.most or (binds and most is not None and own > most)
        return None if is_over else (binds, own, others)

    def accepts(state: _State) -> bool:
        return (not state[0] or state[1] >= least) and state[2] >= other.least

    return of_literals(TWO_RULES, [source, other.source], literals, (False, 0, 0), step, accepts)


def word_condition(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    rule: If = propagator.about
    text = propagator.sources[0].rule.text
    if facts == CONTRADICTION:
        return f"{text} But that can no longer be."
    conclusion = narrator.statement(facts, propagator.sources[0])
    if narrator.truth[rule.condition] != TRUE:
        return f"{text} That cannot be met, so {conclusion}."
    if facts[0] in rule.then.literals:
        return f"{text} Nothing else is left for that, so {conclusion}."
    return f"{text} There is no room for more, so {conclusion}."


def word_both(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    texts = " ".join(source.rule.text for source in propagator.sources)
    if facts == CONTRADICTION:
        return f"{texts} But no way to keep both is left."
    return f"{texts} To keep both, {narrator.statement(facts)}."


CONDITION = Tactic("condition", 2, at_most, word_condition)
TWO_RULES = Tactic("two rules", 6, paths, word_both)
