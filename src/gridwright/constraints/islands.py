"""Islands: connected groups that each hold one root, and the size of the island around a root."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from gridwright.algorithms.flood import distances
from gridwright.constraints.connected import fence_of, pockets_in
from gridwright.constraints.count import miscount
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault, Measurement
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.errors import GenreError, quoted
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.graphs import Graph, group_of, groups
from gridwright.model.layer import Literal

_MOST_CELLS_TIMES_DEPTHS = 60_000
_MOST_CELLS_TO_COUNT = 300


@dataclass(frozen=True, slots=True)
class IslandSize(Constraint):
    """The root is present, and its connected group has exactly `size` cells."""

    graph: Graph
    root: Cell
    size: int

    def scope(self, board: Board) -> list[Literal]:
        literals, neighbors = self.graph
        return [literals[cell] for cell in distances([self.root], neighbors.__getitem__, literals, self.size)]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        literals, neighbors = self.graph
        if filling[literals[self.root]] is False:
            yield Fault("This answer has none.", [self.root])
            return
        sure = group_of(self.root, neighbors, lambda cell: filling[literals[cell]])
        room = group_of(self.root, neighbors, lambda cell: filling[literals[cell]] is not False)
        for fault in miscount((self.size, self.size), len(sure), len(room)):
            yield fault._replace(sites=sorted(sure if len(sure) > self.size else room))

    def measure(self, filling: Filling) -> Measurement:
        literals, neighbors = self.graph
        if not filling[literals[self.root]]:
            return Measurement(0, [-literals[self.root]])
        island = group_of(self.root, neighbors, lambda cell: filling[literals[cell]])
        return Measurement(len(island), [*map(literals.__getitem__, island), *fence_of(self.graph, island)])

    def encode(self, encoder: Encoder) -> None:
        """A Boolean for each cell within reach: that it belongs to this island."""
        literals, neighbors = self.graph
        member, clauses = self.members(encoder, encoder.switch), []
        for cell, boolean in member.items():
            clauses.append([-boolean, encoder.boolean(literals[cell])])
            for other in neighbors[cell]:
                clauses.append(
                    [-boolean, -encoder.boolean(literals[other]), member.get(other, -encoder.true)]
                )
        encoder.clauses(clauses)
        count = partial(encoder.linear, list(member.values()), self.size, self.size)
        if self.size * len(member) > _MOST_CELLS_TIMES_DEPTHS:
            count()
            encoder.connected(member, neighbors, [self.root])
            return
        if len(member) > _MOST_CELLS_TO_COUNT:  # the conflicts of so long a count teach a solver nothing
            encoder.lazily(partial(self._cuts, member), count)
        else:
            count()
        self._encode_depths(encoder, member)

    def _cuts(self, member: Mapping[Cell, Boolean], holds: Container[Boolean]) -> Iterator[list[Boolean]]:
        """An island that is too large loses one of its nearest cells, and one that is too small grows."""
        neighbors = self.graph.neighbors
        island = distances([self.root], neighbors.__getitem__, {c for c, b in member.items() if b in holds})
        if len(island) > self.size:
            yield [-member[cell] for cell in list(island)[: self.size + 1]]
        elif len(island) < self.size:
            shore = dict.fromkeys(
                other for cell in island for other in neighbors[cell] if other not in island
            )
            yield [member[cell] for cell in shore if cell in member]

    def members(self, encoder: Encoder, switch: Boolean) -> dict[Cell, Boolean]:
        """Its Booleans, which `Islands` builds on. While the switch is off, it has no member."""
        islands = _sized_islands(self.graph, encoder)
        if (key := (self.root, self.size, switch)) not in islands:
            reach = self._reach(encoder)
            member = islands[key] = {
                cell: encoder.fresh() if steps else switch for cell, steps in reach.items()
            }
            encoder.define([-boolean, switch] for boolean in member.values() if switch != encoder.true)
        return islands[key]

    def _reach(self, encoder: Encoder) -> dict[Cell, int]:
        """The cells that the island could hold, each with its distance from the root."""
        literals, neighbors = self.graph
        roots, claims = encoder.shared((Islands, id(self.graph)), lambda: _claims(self.graph, encoder))
        if self.root not in roots:  # its island is one of theirs
            claims = {}

        def steps_from(cell: Cell) -> list[Cell]:
            return [other for other in neighbors[cell] if claims.get(other, self.root) == self.root]

        return distances([self.root], steps_from, literals, self.size - 1)

    def _encode_depths(self, encoder: Encoder, member: Mapping[Cell, Boolean]) -> None:
        """Breadth-first search, unrolled: a Boolean for "so many steps, or fewer, lead here from the root".

        A solver learns from these far more than from cuts, so only a huge island goes without.
        """
        neighbors = self.graph.neighbors
        within, frontier = {self.root: member[self.root]}, [self.root]
        for _ in range(1, self.size):
            checkpoint()
            beside = dict.fromkeys(other for cell in frontier for other in neighbors[cell] if other in member)
            frontier = [cell for cell in beside if within.get(cell) != member[cell]]
            before = dict(within)
            for cell in frontier:
                ways = [before[other] for other in neighbors[cell] if other in before]
                here = within[cell] = member[cell] if member[self.root] in ways else encoder.fresh()
                if here != member[cell]:
                    reached = [[here, -member[cell], -way] for way in ways]
                    encoder.clauses([[-here, member[cell]], [-here, *ways], *reached])
        encoder.clauses([-member[cell], here] for cell, here in within.items() if here != member[cell])


@dataclass(frozen=True, slots=True)
class Islands(Constraint):
    """Each root is present, and each connected group of present cells holds exactly one root."""

    graph: Graph
    roots: Sequence[Cell]

    is_global = True

    def __post_init__(self) -> None:
        if strays := [root for root in self.roots if root not in self.graph.literals]:
            raise GenreError(f"the root {quoted(strays[0])} of Islands is not in their graph")

    def scope(self, board: Board) -> Iterable[Literal]:
        return self.graph.literals.values()

    def faults(self, filling: Filling) -> Iterator[Fault]:
        (literals, neighbors), roots = self.graph, set(self.roots)
        for root in self.roots:
            if filling[literals[root]] is False:
                lesson = f"The clue at {describe(root)} is on an island."
                yield Fault(f"The clue at {describe(root)} is on none.", [root], [-literals[root]], lesson)
        for island in groups((cell for cell in literals if filling[literals[cell]]), neighbors):
            if len(found := sorted(roots.intersection(island))) > 1:
                clues = f"The clues at {describe(found[0])} and {describe(found[1])}"
                nogood = [literals[cell] for cell in island]
                yield Fault(
                    f"{clues} share one.", sorted(island), nogood, f"{clues} are on different islands."
                )
        for pocket, held in pockets_in(self.graph, filling):
            if roots.isdisjoint(pocket):
                subject = f"The island at {describe(held[0])}"
                nogood = [literals[held[0]], *fence_of(self.graph, pocket)]
                yield Fault(
                    f"{subject} is cut off from every clue.", held, nogood, f"{subject} needs a clue."
                )

    def encode(self, encoder: Encoder) -> None:
        """Each present cell belongs to an island of a known size, or else to one of the rest."""
        literals, roots = self.graph.literals, set(self.roots)
        for island in encoder.standing(IslandSize):
            if island.graph is self.graph:
                island.members(encoder, encoder.true)
        known = {
            root: member
            for (root, *_), member in _sized_islands(self.graph, encoder).items()
            if root in roots
        }
        owners: dict[Cell, list[Boolean]] = defaultdict(list)
        for root, member in in_time(known.items()):
            encoder.clauses([-member[cell]] for cell in member if cell in roots and cell != root)
            for cell, boolean in member.items():
                owners[cell].append(boolean)
        encoder.clauses([encoder.boolean(literals[root])] for root in self.roots)
        for booleans in owners.values():
            if len(booleans) > 1:
                encoder.linear(booleans, 0, 1)
        if unsized := [root for root in self.roots if root not in known or known[root][root] != encoder.true]:
            self._encode_unsized(encoder, unsized, owners)
        else:
            encoder.clauses([-encoder.boolean(literal), *owners[cell]] for cell, literal in literals.items())

    def _encode_unsized(
        self, encoder: Encoder, roots: Sequence[Cell], owners: Mapping[Cell, Sequence[Boolean]]
    ) -> None:
        """Their cells all reach a root, and carry its number in binary, so that no two roots are joined."""
        literals, neighbors = self.graph
        free = {
            cell: encoder.all_of([encoder.boolean(literal), *[-owner for owner in owners.get(cell, ())]])
            for cell, literal in literals.items()
        }
        encoder.connected(free, neighbors, roots)
        for digit in range((len(roots) - 1).bit_length()):
            checkpoint()
            bit = {cell: encoder.fresh() for cell in literals}
            encoder.clauses(
                [-free[root], bit[root] if number >> digit & 1 else -bit[root]]
                for number, root in enumerate(roots)
            )
            encoder.clauses([-bit[cell], free[cell]] for cell in literals)
            encoder.clauses(
                [-bit[cell], -free[other], bit[other]] for cell in literals for other in neighbors[cell]
            )


def _sized_islands(graph: Graph, encoder: Encoder) -> dict[tuple[Cell, int, Boolean], dict[Cell, Boolean]]:
    """The members of each island that has been encoded so far, by its root, its size and its switch."""
    return encoder.shared((IslandSize, id(graph)), dict)


def _claims(graph: Graph, encoder: Encoder) -> tuple[set[Cell], dict[Cell, Cell | None]]:
    """The roots, and each cell that only one root's island can hold, with that root; None if two compete."""
    roots = next((each.roots for each in encoder.standing(Islands) if each.graph is graph), ())
    claims: dict[Cell, Cell | None] = {}
    for root in roots:
        for cell in (root, *graph.neighbors[root]):
            claims[cell] = root if claims.get(cell, root) == root else None
    return set(roots), claims
