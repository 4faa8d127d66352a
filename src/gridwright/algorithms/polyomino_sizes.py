"""The sizes that each cell's polyomino can have, given some: forced growth, then reach."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence

from gridwright.algorithms.flood import components, distances
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell


def possible_sizes(
    neighbors: Mapping[Cell, Sequence[Cell]], givens: Mapping[Cell, int], largest_unseeded: int | None = None
) -> dict[Cell, Sequence[int]] | None:
    """For each cell some rising sizes, among which is that of any answer. None if there plainly is none."""
    growth = _Growth(neighbors, givens)
    if not growth.settle():
        return None
    known, reaching = growth.known, defaultdict(set)
    for cell, room in growth.rooms.items():
        for other in room:
            reaching[other].add(known[cell])
    sizes: dict[Cell, Sequence[int]] = {cell: [size] for cell, size in known.items()}
    for gap in components([cell for cell in neighbors if cell not in known], neighbors.__getitem__):
        most = min(len(gap), largest_unseeded or len(gap))
        unseeded = range(1, most + 1)  # the sizes of a polyomino that holds no given
        for cell in gap:
            checkpoint()
            beside = {known[other] for other in neighbors[cell] if other in known}
            larger = sorted(size for size in reaching[cell] if size > most)
            barred = beside - reaching[cell]
            sizes[cell] = (
                [*[size for size in unseeded if size not in barred], *larger]
                if barred or larger
                else unseeded
            )
    return sizes if all(sizes.values()) else None


class _Growth:
    """Adds to each group of known cells those without which it would lack room."""

    def __init__(self, neighbors: Mapping[Cell, Sequence[Cell]], givens: Mapping[Cell, int]) -> None:
        self.neighbors, self.known = neighbors, dict(givens)
        self.rooms: dict[Cell, list[Cell]] = {}
        """For a cell of each group, the cells that the group could take."""
        self._group_at: dict[Cell, list[Cell]] = {}
        for cell in givens:
            if cell not in self._group_at:
                self._regroup(cell)

    def settle(self) -> bool:
        """Grow until nothing is forced, and say whether every group still fits."""
        queue = deque(self.known)
        watchers: dict[Cell, list[Cell]] = defaultdict(list)
        while queue:
            checkpoint()
            group = self._group_at[cell := queue.popleft()]
            if (cell := group[0]) in self.rooms:
                continue
            size = self.known[cell]
            if len(group) > size or len(room := self._room(group)) < size:
                return False
            self.rooms[cell] = room
            for other in room:
                watchers[other].append(cell)
            if forced := self._forced(group, room):
                self.known[forced] = size
                grown = self._regroup(forced)
                for changed in {
                    forced,
                    *[other for inner in grown for other in self.neighbors[inner]],
                    *grown,
                }:
                    for watcher in watchers.pop(changed, ()):
                        if self.rooms.pop(watcher, None):
                            queue.append(watcher)
        return True

    def _regroup(self, cell: Cell) -> list[Cell]:
        known, size = self.known, self.known[cell]
        group = sorted(
            distances([cell], lambda at: [o for o in self.neighbors[at] if known.get(o) == size], known)
        )
        self._group_at |= dict.fromkeys(group, group)
        return group

    def _forced(self, group: list[Cell], room: list[Cell]) -> Cell | None:
        size = self.known[group[0]]
        exits = sorted(
            {other for cell in group for other in self.neighbors[cell]}.intersection(room[len(group) :])
        )
        return next((way for way in exits if len(self._room(group, without=way, enough=size)) < size), None)

    def _room(self, group: list[Cell], without: Cell | None = None, enough: int = 0) -> list[Cell]:
        """The group, then the cells within its reach, nearest first."""
        known, size = self.known, self.known[group[0]]
        room, frontier, seen = list(group), group, {*group, without}
        for _ in range(size - len(group)):
            start = len(room)
            for cell in frontier:
                for other in self.neighbors[cell]:
                    if other not in seen:
                        seen.add(other)
                        if known[other] == size if other in known else self._admits(other, group):
                            room.append(other)
            if not (frontier := room[start:]) or 0 < enough <= len(room):
                break
        return room

    def _admits(self, cell: Cell, group: list[Cell]) -> bool:
        """Whether a group that took an open cell would not outgrow its size, with all that then joins it."""
        known, size = self.known, self.known[group[0]]
        joined = {group[0]: len(group)}
        for other in self.neighbors[cell]:
            if known.get(other) == size:
                joined[self._group_at[other][0]] = len(self._group_at[other])
        return sum(joined.values()) < size
