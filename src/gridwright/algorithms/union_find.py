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
        one, other = self.find(one), self.find(other)
        self._parent[other] = one
        return one != other
