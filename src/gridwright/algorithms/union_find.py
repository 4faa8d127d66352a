"""Disjoint sets of the numbers from 0, with path halving."""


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
        parent = self._parent  # `find` is written out, as this is the inner loop of every round of cuts
        while (above := parent[one]) != one:
            parent[one] = one = parent[above]
        while (above := parent[other]) != other:
            parent[other] = other = parent[above]
        parent[other] = one
        return one != other
