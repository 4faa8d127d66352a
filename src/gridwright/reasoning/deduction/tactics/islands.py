"""Islands around clues: a full one, a cell between two, a last way out, and how far each can reach."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwright.constraints.islands import Islands, IslandSize
from gridwright.model.rules import Reason
from gridwright.model.sites import Site, describe_site
from gridwright.model.words import capitalized
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    OPEN,
    TRUE,
    Ints,
    Knowledge,
    conclude,
    portable,
    section,
)
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import (
    CONTRADICTION,
    Account,
    Facts,
    Propagator,
    Source,
    Tactic,
    either_way,
)
from gridwright.reasoning.deduction.tactics.connectivity import reached
from gridwright.reasoning.deduction.tactics.graphs import (
    around,
    graph_record,
    held_groups,
    separations,
    truths,
)

_ROOTS, _SIZES, _SWITCHES = 3, 4, 5
_NO_ROOT, _UNSIZED = -1, 1 << 20


def place(stock: Stock) -> Iterator[Propagator]:
    for rule, source in stock.take(Islands):
        clues = {size.root: (size, each) for size, each in stock.of(IslandSize) if size.graph is rule.graph}
        sized = [clues.get(root) for root in rule.roots]
        stock.claim(each for _, each in filter(None, sized))
        nodes = {cell: node for node, cell in enumerate(rule.graph.literals)}
        sizes = [max(0, min(each[0].size, _UNSIZED - 1)) if each else _UNSIZED for each in sized]
        switches = [each[1].switches[0] if each and each[1].switches else NEVER for each in sized]
        record = graph_record(rule.graph, [nodes[root] for root in rule.roots], sizes, switches)
        watched = either_way(list(rule.graph.literals.values())) + switches
        sources = {nodes[root]: each[1] for root, each in zip(rule.roots, sized, strict=True) if each}
        for tactic in TACTICS:
            if tactic.level <= stock.level:
                yield Propagator(tactic, record, watched, [source], sources)


class _Chart(NamedTuple):
    """The islands so far. Each is named after its first node."""

    truth: list[int]
    island: list[int]
    size: list[int]
    way_out: list[int]
    root: list[int]
    wanted: list[int]
    """The size that each must reach."""


@portable
def _chart(known: Knowledge, record: Ints) -> _Chart:
    truth = truths(known, record)
    island, size, way_out = held_groups(record, truth)
    root, wanted = [_NO_ROOT] * len(truth), [_UNSIZED] * len(truth)
    for number, node in enumerate(section(record, _ROOTS)):
        if island[node] >= 0:
            switch = section(record, _SWITCHES)[number]
            is_on = switch == NEVER or known.truth[switch] == TRUE
            root[island[node]], wanted[island[node]] = (
                node,
                section(record, _SIZES)[number] if is_on else _UNSIZED,
            )
    return _Chart(truth, island, size, way_out, root, wanted)


@portable
def clue_cells(known: Knowledge, record: Ints, subject: int) -> None:
    for node in section(record, _ROOTS):
        conclude(known, section(record, 0)[node], 0)


@portable
def full_islands(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the island's root."""
    chart = _chart(known, record)
    for node, island in enumerate(chart.island):
        if island == node and chart.size[island] > chart.wanted[island]:
            conclude(known, NEVER, chart.root[island])
        elif island >= 0 and chart.size[island] == chart.wanted[island]:
            for other in around(record, node):
                if chart.truth[other] == OPEN:
                    conclude(known, -section(record, 0)[other], chart.root[island])


@portable
def _claimant(record: Ints, chart: _Chart, node: int) -> int:
    """The root whose island is beside a node, `_NO_ROOT`, or -2 if there are two."""
    root = _NO_ROOT
    for other in around(record, node):
        if chart.island[other] >= 0 and chart.root[chart.island[other]] not in (_NO_ROOT, root):
            root = chart.root[chart.island[other]] if root == _NO_ROOT else -2
    return root


@portable
def between_islands(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the cell between, or a root that shares its island."""
    chart = _chart(known, record)
    for node in section(record, _ROOTS):
        if chart.island[node] >= 0 and chart.root[chart.island[node]] != node:
            conclude(known, NEVER, node)
    for node, truth in enumerate(chart.truth):
        if truth == OPEN and _claimant(record, chart, node) == -2:
            conclude(known, -section(record, 0)[node], node)


@portable
def ways_out(known: Knowledge, record: Ints, subject: int) -> None:
    """An island must grow while it is too small, or has no root. The witness is its first node."""
    chart = _chart(known, record)
    if _roots_hold(chart, record):
        for island, size in enumerate(chart.size):
            must_grow = chart.root[island] == _NO_ROOT or size < chart.wanted[island] < _UNSIZED
            if size and must_grow and chart.way_out[island] != -2:
                way = chart.way_out[island]
                conclude(known, NEVER if way < 0 else section(record, 0)[way], island)


@portable
def _roots_hold(chart: _Chart, record: Ints) -> bool:
    return min([chart.truth[node] for node in section(record, _ROOTS)] + [TRUE]) == TRUE


@portable
def _steps(record: Ints, starts: list[int], is_free: list[bool], most: int) -> tuple[list[int], list[int]]:
    """The free nodes within so many steps of some, and how many steps each node is away, or -1."""
    nodes, steps = starts.copy(), [-1] * len(is_free)
    for node in nodes:
        steps[node] = 0
    for node in nodes:
        for other in around(record, node):
            if steps[other] < 0 and steps[node] < most and is_free[other]:
                steps[other] = steps[node] + 1
                nodes.append(other)
    return nodes, steps


@portable
def _reach(record: Ints, chart: _Chart, root: int, claimant: list[int]) -> tuple[list[int], list[int]]:
    """The nodes that a root's island could come to hold: near enough, and beside no other root's island."""
    island = chart.island[root]
    own = chart.root[island]
    is_free = [truth != FALSE and claimant[node] in (_NO_ROOT, own) for node, truth in enumerate(chart.truth)]
    members = [node for node, each in enumerate(chart.island) if each == island]
    return _steps(record, members, is_free, chart.wanted[island] - chart.size[island])


@portable
def _claimants(record: Ints, chart: _Chart) -> list[int]:
    return [_claimant(record, chart, node) for node in range(len(chart.truth))]


@portable
def _reachers(record: Ints, chart: _Chart, claimant: list[int]) -> list[int]:
    """For each node, the one root whose island can reach it, `_NO_ROOT`, or -2 if there are several."""
    reacher = [_NO_ROOT] * len(claimant)
    for root in section(record, _ROOTS):
        for node in _reach(record, chart, root, claimant)[0]:
            reacher[node] = root if reacher[node] == _NO_ROOT else -2
    return reacher


@portable
def out_of_reach(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is -1, or a node that holds and is out of reach."""
    chart = _chart(known, record)
    if _roots_hold(chart, record):
        for node, reacher in enumerate(_reachers(record, chart, _claimants(record, chart))):
            if reacher == _NO_ROOT:
                is_held = chart.truth[node] == TRUE
                conclude(known, NEVER if is_held else -section(record, 0)[node], node if is_held else -1)


@portable
def only_island(known: Knowledge, record: Ints, subject: int) -> None:
    """A held node that one island alone can reach ties that island to the ways there. It is the witness."""
    chart = _chart(known, record)
    if not _roots_hold(chart, record):
        return
    claimant = _claimants(record, chart)
    reacher = _reachers(record, chart, claimant)
    for stray, root in enumerate(reacher):
        if root >= 0 and chart.truth[stray] == TRUE and chart.root[chart.island[stray]] == _NO_ROOT:
            spare = chart.wanted[chart.island[root]] - chart.size[chart.island[root]]
            nodes, out = _reach(record, chart, root, claimant)
            back = _steps(record, [stray], [steps >= 0 for steps in out], _UNSIZED)[1]
            on_the_way = [
                (out[node] >= 0 and out[node] + back[node] <= spare) or out[node] == 0
                for node in range(len(out))
            ]
            weight = [int(node == stray) for node in range(len(out))]
            for node, _, beyond in separations(record, on_the_way, root, weight, [0] * len(out)):
                if beyond:
                    conclude(known, section(record, 0)[node], stray)
            for node in nodes:  # a tree that joins three places is at least half as long as a tour of them
                if (
                    reacher[node] == root
                    and out[node] + out[stray] + min(back[node], out[node] + out[stray]) > 2 * spare
                ):
                    conclude(known, -section(record, 0)[node], stray)


@portable
def needs_room(known: Knowledge, record: Ints, subject: int) -> None:
    """A cell without which an island could not reach its size. The witness is its root."""
    chart = _chart(known, record)
    claimant = _claimants(record, chart)
    for root in section(record, _ROOTS):
        island = chart.island[root]
        if (
            island >= 0
            and chart.root[island] == root
            and chart.size[island] < chart.wanted[island] < _UNSIZED
        ):
            nodes, passable = _reach(record, chart, root, claimant)[0], [False] * len(claimant)
            for node in nodes:
                passable[node] = True
            if len(nodes) < chart.wanted[island]:
                conclude(known, NEVER, root)
                return
            lost = [1] * len(claimant)
            for node, _, weight in separations(
                record, passable, root, [1] * len(claimant), [0] * len(claimant)
            ):
                lost[node] += weight
            for node in nodes:
                if len(nodes) - lost[node] < chart.wanted[island]:
                    conclude(known, section(record, 0)[node], root)


def _island(narrator: Narrator, propagator: Propagator, node: int) -> tuple[str, list[Site], list[Source]]:
    """The island at a node: in words, its cells, and the clue that gives its size, if any."""
    cells, chart = (
        reached(narrator, propagator.record, node, [TRUE]),
        _chart(narrator.known, list(propagator.record)),
    )
    root = chart.root[chart.island[node]]
    if chart.wanted[chart.island[node]] == _UNSIZED:
        return f"the island at {describe_site(cells[0])}", cells, []
    return f"the island of {narrator.subject(propagator.about[root])}", cells, [propagator.about[root]]


def _account(propagator: Propagator, text: str, focus: Sequence[Site], clues: Sequence[Source]) -> Account:
    rule = propagator.sources[0].rule
    because = [*[clue.rule.reason() for clue in clues], Reason.at(rule.name, rule.text, focus)]
    return Account(capitalized(text), focus, because, [at for clue in clues for at in clue.places])


def word_clue_cells(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> Account:
    return Account(f"A clue stands on its island, so {narrator.statement(facts)}.", narrator.sites(facts))


def word_full(narrator: Narrator, propagator: Propagator, root: int, facts: Facts) -> Account:
    name, cells, clues = _island(narrator, propagator, root)
    ending = (
        f"would have {len(cells)} cells"
        if facts == CONTRADICTION
        else f"is complete, so {narrator.statement(facts)}"
    )
    return _account(propagator, f"{name} {ending}.", cells, clues)


def word_between(narrator: Narrator, propagator: Propagator, node: int, facts: Facts) -> Account:
    cells = reached(narrator, propagator.record, node, [TRUE])
    if facts == CONTRADICTION:
        return Account(f"The island at {describe_site(cells[0])} would hold two clues.", cells)
    return Account(f"Two islands with clues may not join, so {narrator.statement(facts)}.", cells)


def word_way_out(narrator: Narrator, propagator: Propagator, node: int, facts: Facts) -> Account:
    name, cells, clues = _island(narrator, propagator, node)
    need = "must grow" if clues else "must reach a clue"
    ending = (
        "but is shut in" if facts == CONTRADICTION else f"and has one way out, so {narrator.statement(facts)}"
    )
    return _account(propagator, f"{name} {need} {ending}.", cells, clues)


def word_out_of_reach(narrator: Narrator, propagator: Propagator, node: int, facts: Facts) -> Account:
    cells = (
        reached(narrator, propagator.record, node, [TRUE])
        if facts == CONTRADICTION
        else narrator.sites(facts)
    )
    if facts == CONTRADICTION:
        text = f"No clue's island can reach {describe_site(cells[0])}."
    else:
        text = f"No clue's island can stretch that far, so {narrator.statement(facts)}."
    return _by_all_sizes(propagator, text, cells)


def word_only_island(narrator: Narrator, propagator: Propagator, stray: int, facts: Facts) -> Account:
    record = list(propagator.record)
    chart = _chart(narrator.known, record)
    name, cells, _ = _island(narrator, propagator, _reachers(record, chart, _claimants(record, chart))[stray])
    site = narrator.site(section(record, 0)[stray])
    text = f"Only {name} can reach {describe_site(site)}, and it does only if {narrator.statement(facts)}."
    return _by_all_sizes(propagator, text, [site, *cells])


def _by_all_sizes(propagator: Propagator, text: str, focus: Sequence[Site]) -> Account:
    account = _account(propagator, text, focus, [])
    sizes = Reason.at("sizes", "Each island has as many cells as its clue says.", focus)
    return account._replace(because=[*[sizes] * bool(propagator.about), *(account.because or ())])


def word_room(narrator: Narrator, propagator: Propagator, root: int, facts: Facts) -> Account:
    name, cells, clues = _island(narrator, propagator, root)
    ending = (
        "has too little room"
        if facts == CONTRADICTION
        else f"has room enough only if {narrator.statement(facts)}"
    )
    return _account(propagator, f"{name} {ending}.", cells, clues)


TACTICS = (
    Tactic("clue cell", 1, clue_cells, word_clue_cells),
    Tactic("full island", 2, full_islands, word_full),
    Tactic("between islands", 2, between_islands, word_between),
    Tactic("way out", 3, ways_out, word_way_out),
    Tactic("out of reach", 5, out_of_reach, word_out_of_reach),
    Tactic("room to grow", 7, needs_room, word_room),
    Tactic("only island", 9, only_island, word_only_island),
)
