"""A rule file, once it has been read."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from gridwright.model.geometry import Cell, describe, entries
from gridwright.model.surface import Surface

FORMAT = 2
MOST_CELLS = 1_000_000
MOST_COLORS = 32
MOST_DISTRIBUTIONS = 16
MOST_SPACING = 50

WRAPS = {"across": (False, True), "down": (True, False), "both": (True, True)}
LEFT_OUT = "."
"""Marks a cell that is no part of the `shape`."""


@dataclass(frozen=True)
class Color:
    """A color, and the rules that hold for it alone."""

    name: str
    hex: str
    adjacency: tuple[str, ...] = ()
    weight: float | None = None
    stock: int | None = None
    spacing: int | None = None


@dataclass(frozen=True)
class Distribution:
    """A set of groups that covers the grid. `counts` or weights share out each group."""

    kind: str
    span: int | None = None
    rows: int | None = None
    columns: int | None = None
    map: str | None = None
    counts: tuple[tuple[int, ...], ...] | None = None
    weights: tuple[tuple[float, ...], ...] | None = None
    slack: int | None = None


@dataclass(frozen=True)
class Pin:
    """A cell that must have the color of this name."""

    at: Cell
    color: str

    def sentence(self) -> str:
        return f"The cell at {describe(self.at)} is pinned to {self.color}."


@dataclass(frozen=True)
class RuleSet:
    """The rules of a color grid. Its fields are the keys of a rule file, and None or () where left out."""

    rows: int
    columns: int
    colors: tuple[Color, ...]
    title: str | None = None
    cell_aspect: float | None = None
    adjacency: tuple[str, ...] = ()
    distribution: tuple[Distribution, ...] = ()
    pins: tuple[Pin, ...] = ()
    slack: int | None = None
    spacing: int | None = None
    apart: tuple[tuple[str, str], ...] = ()
    wrap: str | None = None
    symmetry: str | None = None
    shape: str | None = None

    @property
    def format(self) -> int:
        """The oldest version of the rule file that can state these rules."""
        newer = [
            *[self.slack, self.spacing, self.apart or None, self.wrap, self.symmetry, self.shape],
            *[part for color in self.colors for part in (color.weight, color.stock, color.spacing)],
            *[part for spec in self.distribution for part in (spec.weights, spec.slack)],
            *[spec for spec in self.distribution if spec.kind == "whole"],
        ]
        return 2 if any(part is not None for part in newer) else 1

    @cached_property
    def surface(self) -> Surface:
        holes = frozenset(cell for cell, mark in entries((self.shape or "").split()) if mark == LEFT_OUT)
        return Surface(self.rows, self.columns, WRAPS.get(self.wrap or "", (False, False)), holes)

    def slack_of(self, spec: Distribution) -> int:
        return (self.slack or 0) if spec.slack is None else spec.slack

    def spacing_of(self, color: Color) -> int:
        return max(self.spacing or 1, color.spacing or 1)

    @property
    def color_names(self) -> list[str]:
        return [color.name for color in self.colors]

    def pinned(self) -> dict[Cell, int]:
        """The index of the color at each pin."""
        indexes = {name: index for index, name in enumerate(self.color_names)}
        return {pin.at: indexes[pin.color] for pin in self.pins}

    def to_json(self) -> dict[str, Any]:
        """The rule file as an object."""
        return {"format": self.format, **_plain(self)}

    def to_toml(self) -> str:
        """The rule file as text."""
        from gridwright.colors.toml import toml_of

        return toml_of(self.to_json())


def _plain(value: Any) -> Any:
    if isinstance(value, RuleSet | Color | Distribution | Pin):
        held = {spec.name: getattr(value, spec.name) for spec in fields(value)}
        return {key: _plain(part) for key, part in held.items() if part not in (None, ())}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
