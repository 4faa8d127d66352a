"""A puzzle's rules, sorted by kind, for tactics to take."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from gridwright.constraints.bundle import Bundle
from gridwright.constraints.clause import Clause
from gridwright.constraints.conjunction import All
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.rules import in_parts
from gridwright.reasoning.deduction.tactic import Level, Source

Kind = TypeVar("Kind", bound=Constraint)


class Stock:
    """Tactics above `level` need not be placed. What no tactic takes is reasoned about by its encoding."""

    def __init__(
        self, board: Board, sources: Iterable[Source], level: Level, *, holds_lemmas: bool = False
    ) -> None:
        self.board, self.level, self.holds_lemmas = board, level, holds_lemmas
        self._sources: dict[type, list[Source]] = defaultdict(list)
        self._taken: set[int] = set()
        for source in sources:
            self._add(source)

    def _add(self, source: Source) -> None:
        rule = source.rule
        if isinstance(rule.constraint, Bundle):
            for member in in_parts(self.board, [rule]) if rule.constraint.members else ():
                self._add(source._replace(rule=member))
        elif isinstance(rule.constraint, All) and not all(
            isinstance(c, Clause) for c in rule.constraint.constraints
        ):
            for each in rule.constraint.constraints:  # clauses say more as one rule than each by itself
                self._add(source._replace(rule=rule._replace(constraint=each)))
        else:
            self._sources[type(rule.constraint)].append(source)

    def of(self, kind: type[Kind]) -> list[tuple[Kind, Source]]:
        found: Any = (
            each for known, sources in self._sources.items() if issubclass(known, kind) for each in sources
        )
        return [(source.rule.constraint, source) for source in found]

    def take(self, kind: type[Kind]) -> list[tuple[Kind, Source]]:
        """The same, for a tactic that says all that is easily seen of them."""
        found = self.of(kind)
        self.claim(source for _, source in found)
        return found

    def claim(self, sources: Iterable[Source]) -> None:
        self._taken.update(map(id, sources))

    def remove(self, sources: Iterable[Source]) -> None:
        """For rules that one tactic settles outright, so that no other need look at them."""
        if gone := set(map(id, sources)):
            for kept in self._sources.values():
                kept[:] = [source for source in kept if id(source) not in gone]

    def left(self) -> Iterator[Source]:
        return (
            source
            for sources in self._sources.values()
            for source in sources
            if id(source) not in self._taken
        )
