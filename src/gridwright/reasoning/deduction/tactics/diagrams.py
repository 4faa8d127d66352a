"""Tables and automata, as decision diagrams: a value stays while some path through the diagram has it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

from gridwright.constraints.automaton import Automaton
from gridwright.constraints.table import Allowed
from gridwright.jobs.clock import in_time
from gridwright.model.answers import Value
from gridwright.model.layer import Literal, Variable
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    Ints,
    Knowledge,
    conclude,
    packed,
    portable,
    section,
)
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Facts, Level, Propagator, Source, Tactic
from gridwright.reasoning.deduction.tactics.totals import conclude_unused

_MOST_MOVES = 200_000
_FEW_WAYS = 12


def place(stock: Stock) -> Iterator[Propagator]:
    for table, source in stock.of(Allowed):
        prefixes = {tuple(values[:length]) for values in table.tuples for length in range(len(values) + 1)}
        yield from _diagram(stock, source, table.variables, (), _extender(prefixes), prefixes.__contains__)
    for machine, source in stock.of(Automaton):  # type: ignore[type-abstract]
        yield from _diagram(stock, source, machine.variables, machine.start, machine.step, machine.accepts)


def _extender(prefixes: set[tuple[Value, ...]]) -> Any:
    return lambda prefix, value: (*prefix, value) if (*prefix, value) in prefixes else None


def _diagram(
    stock: Stock, source: Source, variables: Sequence[Variable], start: Any, step: Any, accepts: Any
) -> Iterator[Propagator]:
    if diagram := unrolled(variables, start, step, accepts, _MOST_MOVES):
        stock.claim([source])
        sections, nodes = diagram
        record, watched = packed(*sections), [-each for each in sections[0]]
        is_always_few = len(variables) <= 2 or stock.holds_lemmas  # a lemma has an effort of its own
        yield Propagator(CASES if is_always_few else FEW_CASES, record, watched, [source], subject=nodes)
        if stock.level > Level.EASY and not is_always_few:
            yield Propagator(MANY_CASES, record, watched, [source], subject=nodes)


def of_literals(
    tactic: Tactic,
    sources: Sequence[Source],
    literals: Sequence[Literal],
    start: Hashable,
    step: Callable[[Any, int, bool], Hashable | None],
    accepts: Callable[[Any], bool],
) -> Iterator[Propagator]:
    """For an automaton that reads, of each literal in turn, its position and whether it holds."""
    variables: list[Any] = [{(at, False): -each, (at, True): each} for at, each in enumerate(literals)]
    if diagram := unrolled(variables, start, lambda state, read: step(state, *read), accepts, _MOST_MOVES):
        sections, nodes = diagram
        yield Propagator(tactic, packed(*sections), sections[0], sources, subject=nodes)


def unrolled(
    variables: Sequence[Variable], start: Any, step: Any, accepts: Any, most_moves: int
) -> tuple[list[list[int]], int] | None:
    """An automaton as the sections that `paths` reads, and its number of nodes. None if it is too large."""
    literals = [literal for variable in variables for literal in variable.values()]
    layer, nodes, bounds = {start: 0}, 1, [0]
    moves: list[int] = []
    for variable in in_time(variables):
        below: dict[Any, int] = {}
        for state, node in layer.items():
            for position, value in enumerate(variable, bounds[-1]):
                if (after := step(state, value)) is not None:
                    moves += node, below.setdefault(after, nodes + len(below)), position
        if len(moves) > 3 * most_moves:
            return None
        layer, nodes = below, nodes + len(below)
        bounds.append(bounds[-1] + len(variable))
    return [literals, bounds, moves, [node for state, node in layer.items() if accepts(state)]], nodes


@portable
def paths(known: Knowledge, record: Ints, subject: int) -> None:
    """A move is a node, the next, and the position of its literal. `subject` counts the nodes."""
    literals, bounds, moves = section(record, 0), section(record, 1), section(record, 2)
    reached, arrives, is_used = [False] * subject, [False] * subject, [False] * len(literals)
    reached[0] = True
    for move in range(0, len(moves), 3):
        if reached[moves[move]] and known.truth[literals[moves[move + 2]]] != FALSE:
            reached[moves[move + 1]] = True
    for node in section(record, 3):
        arrives[node] = True
    for move in range(len(moves) - 3, -1, -3):
        if (
            arrives[moves[move + 1]]
            and reached[moves[move]]
            and known.truth[literals[moves[move + 2]]] != FALSE
        ):
            arrives[moves[move]] = is_used[moves[move + 2]] = True
    if not arrives[0]:
        conclude(known, NEVER, 0)
        return
    for variable in range(len(bounds) - 1):
        conclude_unused(known, literals, is_used, bounds[variable], bounds[variable + 1])


@portable
def few_paths(known: Knowledge, record: Ints, subject: int) -> None:
    """The same, once a person could list the paths."""
    literals, moves, ways = section(record, 0), section(record, 2), [0] * subject
    ways[0] = 1
    for move in range(0, len(moves), 3):
        if known.truth[literals[moves[move + 2]]] != FALSE:
            ways[moves[move + 1]] = min(ways[moves[move + 1]] + ways[moves[move]], _FEW_WAYS + 1)
    if sum([ways[node] for node in section(record, 3)]) <= _FEW_WAYS:
        paths(known, record, subject)


def word_cases(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    source = propagator.sources[0]
    if facts == CONTRADICTION:
        return f"{source.rule.text} But no way to do that is left."
    return f"{source.rule.text} In every way that is left, {narrator.statement(facts, source)}."


CASES = Tactic("combinations", 3, paths, word_cases)
FEW_CASES = CASES._replace(examine=few_paths)
MANY_CASES = Tactic("many combinations", 5, paths, word_cases)
