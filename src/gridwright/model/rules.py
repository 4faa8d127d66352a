"""Rules: constraints with a name, a sentence and a place."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell
from gridwright.model.sites import Area, Segment, Site, divided
from gridwright.model.words import capitalized


@dataclass(frozen=True)
class Reason:
    """A rule as people see it in a result: its name, a sentence, and the cells that it concerns."""

    name: str
    text: str
    cells: tuple[Cell, ...]
    lines: tuple[Segment, ...] = field(default=(), kw_only=True)

    @classmethod
    def at(cls, name: str, text: str, sites: Iterable[Site]) -> Self:
        """A rule on segments alone concerns the cells that they touch."""
        cells, lines = divided(sites)
        return cls(
            name, text, cells or tuple(sorted({cell for line in lines for cell in line.cells})), lines=lines
        )

    @property
    def sites(self) -> tuple[Site, ...]:
        """What to highlight: its segments if it has any, and otherwise its cells."""
        return self.lines or self.cells

    def to_json(self) -> dict[str, Any]:
        record = {"name": self.name, "text": self.text, "cells": list(map(list, self.cells))}
        return record | ({"lines": list(map(list, self.lines))} if self.lines else {})


class Rule(NamedTuple):
    """One named constraint. `sentence` may be a function, so that it is only worded when shown."""

    name: str
    constraint: Constraint
    cells: Sequence[Site]
    """The cells or segments that it concerns."""
    sentence: str | Callable[[], str]

    @property
    def text(self) -> str:
        """It may begin with a place, as in `row 8 has…`. A value such as `w` keeps its case."""
        text = self.sentence if isinstance(self.sentence, str) else self.sentence()
        return capitalized(text) if text.startswith(("row ", "column ", "the ")) else text

    def reason(self) -> Reason:
        return Reason.at(self.name, self.text, self.cells)


class Family(ABC):
    """Many rules of one shape, kept as that shape until somebody needs them one by one."""

    @abstractmethod
    def rules(self, board: Board) -> Iterator[Rule]: ...

    def constraints(self, board: Board) -> Iterable[Constraint]:
        """What its rules say, for a solver. A family that can say it in fewer constraints should."""
        return (rule.constraint for rule in self.rules(board))

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        """At least every rule that `filling` breaks. A family that can skip the rest quickly should."""
        return self.rules(filling.board)


def expand(board: Board, rules: Iterable[Rule | Family]) -> Iterator[Rule]:
    for rule in rules:
        if isinstance(rule, Rule):
            yield rule
        else:
            yield from rule.rules(board)


def in_parts(board: Board, rules: Iterable[Rule]) -> Iterator[Rule]:
    """Each rule or, where its constraint has parts, a rule for each of them."""
    for rule in rules:
        area = rule.cells.name if isinstance(rule.cells, Area) else "this group"
        parts = rule.constraint.parts(board, area)
        yield from [Rule(*part._replace(name=part.name or rule.name)) for part in parts] or [rule]
