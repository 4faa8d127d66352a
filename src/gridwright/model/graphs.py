"""Loops and groups, as the checker finds them. No encoding uses this file, so that the two can disagree."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from gridwright.model.layer import Literal

Label = TypeVar("Label")
Node = TypeVar("Node", bound=Hashable)


class Graph(NamedTuple):
    """Sites, each present while its literal holds, and each with its neighbors, which are mutual."""

    literals: Mapping[Any, Literal]
    neighbors: Mapping[Any, Sequence[Any]]


def group_of(
    first: Node, neighbors: Mapping[Node, Sequence[Node]], admits: Callable[[Node], object]
) -> list[Node]:
    """A node, and all that are connected to it through nodes that the test admits."""
    group, seen = [first], {first}
    for node in group:
        for other in neighbors[node]:
            if other not in seen and admits(other):
                seen.add(other)
                group.append(other)
    return group


def groups(nodes: Iterable[Node], neighbors: Mapping[Node, Sequence[Node]]) -> list[list[Node]]:
    """The connected groups of some nodes."""
    found: list[list[Node]] = []
    members, seen = dict.fromkeys(nodes, True), set[Node]()
    for node in members:
        if node not in seen:
            found.append(group_of(node, neighbors, members.get))
            seen.update(found[-1])
    return found


def loops(edges: Iterable[tuple[Label, Node, Node]]) -> list[list[Label]]:
    """One loop for each edge that closes one, as the labels of its edges. A forest has none."""
    leader: dict[Node, Node] = {}
    forest, closing = [], []
    for edge in edges:
        _, start, end = edge
        while start in leader:
            leader[start] = start = leader.get(leader[start], leader[start])
        while end in leader:
            leader[end] = end = leader.get(leader[end], leader[end])
        if start == end:
            closing.append(edge)
        else:
            leader[end] = start
            forest.append(edge)
    if not closing:
        return []
    around: dict[Node, list[tuple[Label, Node]]] = defaultdict(list)
    for label, start, end in forest:
        around[start].append((label, end))
        around[end].append((label, start))
    return [[label, *_route(around, start, end)] for label, start, end in closing]


def _route(around: Mapping[Node, Sequence[tuple[Label, Node]]], start: Node, end: Node) -> list[Label]:
    """The labels along the one way between two nodes of a tree."""
    came_by: dict[Node, tuple[Label, Node] | None] = {start: None}
    queue = [start]
    for node in queue:
        if node == end:
            break
        for label, other in around[node]:
            if other not in came_by:
                came_by[other] = label, node
                queue.append(other)
    labels = []
    while step := came_by[end]:
        label, end = step
        labels.append(label)
    return labels
