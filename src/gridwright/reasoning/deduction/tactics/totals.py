"""Numbers that add up to a total: the values that some way to make it uses."""

from collections.abc import Iterator, Sequence

from gridwright.constraints.all_different import AllDifferent
from gridwright.constraints.total import Total
from gridwright.jobs.clock import in_time
from gridwright.model.layer import Variable
from gridwright.model.words import listed
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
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
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Account, Facts, Level, Propagator, Tactic

_MOST_VALUES_IN_A_SET = 12
_MOST_COMBINATIONS_LISTED = 3
_ANY_NUMBERS, _SETS, _FEW_SETS = range(3)
_FEW = 2
"""So many sets, or open cells, are easy to see through."""


def place(stock: Stock) -> Iterator[Propagator]:
    totals = stock.take(Total)
    houses = [(set(house.scope(stock.board)), source) for house, source in stock.of(AllDifferent) if totals]
    for rule, source in in_time(totals):
        scope = rule.scope(stock.board)
        values = sorted({value for variable in rule.variables for value in variable}, key=int)
        housed = [house for literals, house in houses if literals.issuperset(scope) and not house.switches]
        is_set = bool(housed) and len(set(scope)) == len(scope) and len(values) <= _MOST_VALUES_IN_A_SET
        literals = [variable.get(value, NEVER) for variable in rule.variables for value in values]
        record = packed(
            [max(-1, min(rule.total, 1 << 30)), len(rule.variables)], list(map(int, values)), literals
        )
        watched = [-literal for literal in scope]
        if not is_set:
            yield Propagator(SUM, record, watched, [source], rule, _ANY_NUMBERS)
            continue
        yield Propagator(COMBINATIONS, record, watched, [source, housed[-1]], rule, _FEW_SETS)
        if stock.level > Level.EASY and len(rule.variables) > _FEW:
            yield Propagator(MANY_COMBINATIONS, record, watched, [source, housed[-1]], rule, _SETS)


@portable
def supports(known: Knowledge, record: Ints, subject: int) -> None:
    """Dynamic programming over partial sums or, unless any numbers will do, over the sets of values used."""
    total, cells = section(record, 0)[0], section(record, 0)[1]
    values, literals = section(record, 1), section(record, 2)
    states = 1 << len(values) if subject else max(0, min(total, cells * values[-1] if cells else 0)) + 1
    node_at = [-1] * (states * (cells + 1))
    nodes = [(0, 0, 0)]  # the cells filled, the state and the sum
    moves = [(0, 0, 0)][:0]  # a node, the next, and the position of the literal that leads there
    for node, (cell, state, made) in enumerate(nodes):
        for index in range(len(values) if cell < cells else 0):
            position, after = (
                cell * len(values) + index,
                state | 1 << index if subject else made + values[index],
            )
            if (
                known.truth[literals[position]] == FALSE
                or made + values[index] > total
                or (subject and after == state)
            ):
                continue
            if node_at[(cell + 1) * states + after] < 0:
                node_at[(cell + 1) * states + after] = len(nodes)
                nodes.append((cell + 1, after, made + values[index]))
            moves.append((node, node_at[(cell + 1) * states + after], position))
    arrives = [cell == cells and made == total for cell, _, made in nodes]
    if subject == _FEW_SETS and sum(arrives) > _FEW:
        filled = len([literal for literal in literals if known.truth[literal] == TRUE])
        if cells - filled > _FEW:
            return
    is_used = [False] * len(literals)
    for node, after, position in moves[::-1]:
        if arrives[after]:
            arrives[node] = is_used[position] = True
    if not arrives[0]:
        conclude(known, NEVER, 0)
        return
    for cell in range(cells):
        conclude_unused(known, literals, is_used, cell * len(values), (cell + 1) * len(values))


@portable
def conclude_unused(known: Knowledge, literals: Ints, is_used: list[bool], start: int, stop: int) -> None:
    """One variable's values that no way uses go. Filling it has the witness 0, and striking them 1."""
    used = [position for position in range(start, stop) if is_used[position]]
    if len(used) == 1:
        conclude(known, literals[used[0]], 0)
        return
    for position in range(start, stop):
        if not is_used[position] and known.truth[literals[position]] != FALSE:
            conclude(known, -literals[position], 1)


def word_total(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> Account:
    rule: Total = propagator.about
    source = propagator.sources[0]
    filled = [literal for variable in rule.variables for literal in narrator.held(variable.values())]
    undecided = [variable for variable in rule.variables if not narrator.held(variable.values())]
    wanted = rule.total - sum(int(narrator.value(literal)) for literal in filled)
    if facts == CONTRADICTION:
        return Account(f"{source.rule.text} But that can no longer be made.", source.rule.cells)
    if len(undecided) == 1:
        middle = f"That leaves {wanted}" if filled else "There is nothing else in it"
    else:
        sets = _sets(narrator, undecided, wanted) if propagator.subject else []
        rest = f"The remaining {wanted}" if filled else "That"
        if not sets:
            ways = f"In every way to make {rest.lower()}, {narrator.statement(facts, source)}."
            return Account(f"{source.rule.text} {ways}", source.rule.cells)
        middle = f"{rest} can only be {listed(sets, 'or')}"
    return Account(f"{source.rule.text} {middle}, so {narrator.statement(facts, source)}.", source.rule.cells)


def _sets(narrator: Narrator, variables: Sequence[Variable], total: int) -> list[str]:
    """The sets of candidates that make a total, if they are few enough to list."""
    left = [
        {int(value) for value, literal in each.items() if narrator.truth[literal] != FALSE}
        for each in variables
    ]
    made: set[frozenset[int]] = {frozenset()}
    for values in left:
        made = {used | {value} for used in made for value in values - used if sum(used) + value <= total}
    sets = sorted(sorted(used) for used in made if sum(used) == total)
    return ["+".join(map(str, used)) for used in sets] if len(sets) <= _MOST_COMBINATIONS_LISTED else []


COMBINATIONS = Tactic("combinations", 3, supports, word_total)
MANY_COMBINATIONS = Tactic("many combinations", 5, supports, word_total)
SUM = Tactic("sum", 3, supports, word_total)
