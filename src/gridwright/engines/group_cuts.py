"""Clauses against the stray groups that a solver comes up with, which beats encoding connectivity whole."""

from gridwright.algorithms.flood import components
from gridwright.model.encoder import Network

_EFFORT_FOR_EACH_NODE = 4
_MOST_CUTS_FOR_A_GROUP = 8


class GroupCutter:
    """One network over a solver's Booleans."""

    def __init__(self, switch: int, network: Network) -> None:
        self._switch = switch
        self._present, self._neighbors, self._roots = network
        self._rounds = [0] * len(self._present)
        """How many models have had each node. One that all have had is likely to be in the answer too."""
        self.effort = _EFFORT_FOR_EACH_NODE * len(self._present)
        """What a round costs, counted in propagations."""

    def cuts(self, holds: set[int]) -> list[list[int]]:
        """For each stray group: it goes, or the rest goes, or a node of the fence around it comes."""
        if self._switch not in holds:
            return []
        present, rounds, near = self._present, self._rounds, self._neighbors.__getitem__
        held = [node for node, boolean in enumerate(present) if boolean in holds]
        for node in held:
            rounds[node] += 1
        groups = [sorted(group, key=rounds.__getitem__, reverse=True) for group in components(held, near)]
        if self._roots:
            roots = set(self._roots)
            return [cut for group in groups if roots.isdisjoint(group) for cut in self._cuts(group, [])]
        if len(groups) < 2:
            return []
        groups.sort(key=lambda group: (rounds[group[0]], len(group)), reverse=True)
        return [
            cut
            for place, group in enumerate(groups)
            for cut in self._cuts(group, [-present[groups[0 if place else 1][0]]])
        ]

    def _cuts(self, group: list[int], unless: list[int]) -> list[list[int]]:
        """A node of the fence that leads nowhere beyond it is no way out."""
        neighbors = self._neighbors
        near = {other for node in group for other in neighbors[node]}.union(group)
        fence = [
            n for n in sorted(near.difference(group)) if n in self._roots or not near.issuperset(neighbors[n])
        ]
        ways_out = [-self._switch, *unless, *[self._present[node] for node in fence]]
        return [[-self._present[node], *ways_out] for node in group[:_MOST_CUTS_FOR_A_GROUP]]
