"""What the encodings of forests and networks share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from gridwright.jobs.clock import checkpoint
from gridwright.model.encoder import Boolean, Edge, Encoder, Network
from gridwright.model.geometry import Cell


def around_points(edges: Sequence[Edge]) -> dict[Cell, list[tuple[int, Cell]]]:
    """For each point, the position of each edge that touches it, and that edge's other end."""
    around: dict[Cell, list[tuple[int, Cell]]] = defaultdict(list)
    for position, (_, start, end) in enumerate(edges):
        around[start].append((position, end))
        around[end].append((position, start))
    return around


def short_loops(edges: Sequence[Edge]) -> Iterator[list[Boolean]]:
    """The loops of four edges. Most loops that a solver meets are these, so naming them saves it time."""
    around = around_points(edges)
    for start, near in around.items():
        checkpoint()
        ways: dict[Cell, list[tuple[int, int]]] = defaultdict(list)
        for first, middle in near:
            for second, end in around[middle]:
                if start < middle != end > start:
                    ways[end].append((first, second))
        for pairs in ways.values():
            for one, other in combinations(pairs, 2):
                if len({*one, *other}) == 4:
                    yield [edges[position][0] for position in (*one, *other)]


def sources(encoder: Encoder, network: Network) -> list[Boolean]:
    """For each node, that it is a source: a root or, without roots, a node with none present before it."""
    if roots := set(network.roots):
        return [encoder.true if node in roots else -encoder.true for node in range(len(network.present))]
    found = [encoder.true] if network.present else []
    for present in network.present[:-1]:
        found.append(encoder.all_of([found[-1], -present]))
    return found
