"""Flood fill, breadth first: distances, and connected components."""

import math
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def distances(
    starts: Iterable[Node],
    neighbors: Callable[[Node], Iterable[Node]],
    within: Container[Node],
    most: float = math.inf,
) -> dict[Node, int]:
    """The nodes that at most `most` steps lead to, nearest first, each with its fewest steps."""
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for node in queue:
        if (steps := found[node] + 1) > most:
            break
        for other in neighbors(node):
            if other not in found and other in within:
                found[other] = steps
                queue.append(other)
    return found


def components(nodes: Iterable[Node], neighbors: Callable[[Node], Iterable[Node]]) -> Iterator[list[Node]]:
    """The connected components of some nodes, in the order of their first."""
    within = dict.fromkeys(nodes)
    seen: set[Node] = set()
    for node in within:
        if node not in seen:
            component = list(distances([node], neighbors, within))
            seen.update(component)
            yield component
