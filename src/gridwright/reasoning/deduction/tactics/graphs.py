"""Graphs as records, and the two searches that tactics run on them."""

from collections.abc import Iterable, Sequence

from gridwright.model.graphs import Graph
from gridwright.reasoning.deduction.knowledge import OPEN, TRUE, Ints, Knowledge, packed, portable, section


def adjacency(neighbors: Iterable[Iterable[int]]) -> tuple[list[int], list[int]]:
    """Where each node's neighbors start, and all of them."""
    starts, adjacent = [0], list[int]()
    for others in neighbors:
        adjacent += others
        starts.append(len(adjacent))
    return starts, adjacent


def graph_record(graph: Graph, *more: Sequence[int]) -> list[int]:
    """The sections are each node's literal, its neighbors in two lists, and then any more."""
    number = {node: position for position, node in enumerate(graph.literals)}
    near = ([number[other] for other in graph.neighbors[node]] for node in graph.literals)
    return packed(list(graph.literals.values()), *adjacency(near), *more)


@portable
def around(record: Ints, node: int) -> Ints:
    starts, adjacent = record[1], record[2]
    return record[adjacent + record[starts + node] : adjacent + record[starts + node + 1]]


@portable
def truths(known: Knowledge, record: Ints) -> list[int]:
    return [known.truth[literal] for literal in section(record, 0)]


@portable
def held_groups(record: Ints, truth: list[int]) -> tuple[list[int], list[int], list[int]]:
    """Each node's group, named after its first node, or -1; and for each group its size and its exit.

    The exit is the one open node beside it: -1 if there is none, and -2 if there are several.
    """
    group, size, way_out = [-1] * len(truth), [0] * len(truth), [-1] * len(truth)
    for first in range(len(truth)):
        if truth[first] == TRUE and group[first] < 0:
            group[first], members = first, [first]
            for node in members:
                for other in around(record, node):
                    if truth[other] == TRUE and group[other] < 0:
                        group[other] = first
                        members.append(other)
                    elif truth[other] == OPEN and way_out[first] != other:
                        way_out[first] = other if way_out[first] == -1 else -2
            size[first] = len(members)
    return group, size, way_out


@portable
def separations(
    record: Ints, passable: list[bool], root: int, weight: list[int], seen: list[int]
) -> list[tuple[int, int, int]]:
    """Tarjan's articulation points among the passable nodes that `root` reaches.

    Each triple is a node, a neighbor that it alone joins to the root, and the weight that hangs on that
    neighbor. Afterward `seen` is not 0 for each node reached, and `weight[root]` is their whole weight.
    """
    cuts = [(0, 0, 0)][:0]
    seen[root] = clock = 1
    stack = [(root, 0, 1)]  # a node, its next neighbor, and the earliest node that its subtree touches
    while stack:
        node, position, low = stack.pop()
        others = around(record, node)
        while position < len(others) and (seen[others[position]] or not passable[others[position]]):
            low = min(low, seen[others[position]] or low)
            position += 1
        if position < len(others):
            clock += 1
            seen[others[position]] = clock
            stack.append((node, position + 1, low))
            stack.append((int(others[position]), 0, clock))
        elif stack:
            parent, resume, lowest = stack[-1]
            stack[-1] = parent, resume, min(lowest, low)
            weight[parent] += weight[node]
            if low >= seen[parent]:
                cuts.append((parent, node, weight[node]))
    return cuts
