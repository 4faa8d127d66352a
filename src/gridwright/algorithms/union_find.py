"""Disjoint sets of the numbers from 0, with path halving."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class UnionFind:
    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def find(self, member: int) -> int:
        """The member that stands for the set which holds `member`."""
        parent = self._parent
        while (above := parent[member]) != member:
            parent[member] = member = parent[above]
        return member

    def union(self, one: int, other: int) -> bool:
        """Join the sets of two members, and say whether they were apart."""
        one, other = self.find(one), self.find(other)
        self._parent[other] = one
        return one != other

    def closing(self, edges: Iterable[tuple[T, int, int]]) -> list[tuple[T, int, int]]:
        """Join the ends of each labelled edge in turn, and return those whose ends were joined already."""
        # `union` is written out, as every round of cuts spends its time here.
        parent, found = self._parent, []
        for edge in edges:
            _, one, other = edge
            while (above := parent[one]) != one:
                parent[one] = one = parent[above]
            while (above := parent[other]) != other:
                parent[other] = other = parent[above]
            if one == other:
                found.append(edge)
            parent[other] = one
        return found
