"""Engines by name. An engine is a module whose `fillings` yields each answer of a model once."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Protocol, cast

from gridwright.model.board import Board
from gridwright.model.errors import missing_extra, unknown
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule

ENGINES = ("sat", "cpsat", "clingo", "highs", "glpk", "minizinc")
"""In the order in which `second_opinion` asks for them."""


class Engine(Protocol):
    def available(self) -> bool: ...

    def fillings(self, board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]: ...


def engine_named(name: str) -> Engine:
    if name not in ENGINES:
        raise unknown("engine", name, ENGINES)
    module = "gridwright.engines.built_in" if name == "sat" else f"gridwright.engines.outside.{name}"
    return cast("Engine", import_module(module))


def second_opinion(first: str) -> str:
    """The name of an installed engine other than `first`."""
    for name in ENGINES:
        if name != first and engine_named(name).available():
            return name
    raise missing_extra("--verify", "cpsat")
