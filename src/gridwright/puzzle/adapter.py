"""The base class of plug-ins written for release 1.0, whose fields are plain and whose clues are numbers."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from gridwright.model.answers import with_values
from gridwright.model.errors import GenreError
from gridwright.model.geometry import entries, grid_of
from gridwright.model.rules import Rule
from gridwright.model.validation import frozen
from gridwright.puzzle import base
from gridwright.puzzle.base import Place


@dataclass(frozen=True)
class Puzzle(base.Puzzle):
    """A frozen dataclass that writes out its own board, text and drawing. New genres subclass `Genre`.

    `clue_fields` names at most one grid, and any lists with an entry for each line.
    """

    def __post_init__(self) -> None:
        for name in self.field_names():
            object.__setattr__(self, name, frozen(getattr(self, name)))
        self.validate()

    @abstractmethod
    def validate(self) -> None:
        """Raise `InputError` if the fields say something that the genre cannot express."""

    def clue_rule(self, at: Any, value: int) -> Rule:
        raise GenreError(f"{type(self).__name__} has `clue_fields`, so it needs `clue_rule`")

    def clue_options(self, at: Any) -> Sequence[int]:
        raise GenreError(f"{type(self).__name__} has `clue_fields`, so it needs `clue_options`")

    @classmethod
    def blank(cls, rows: int, columns: int) -> Self:
        """This suits one field with an entry for each cell."""
        return cls(*[grid_of(rows, columns, lambda _: None)])

    def clue_places(self) -> dict[Place, Any]:
        places: dict[Place, Any] = {}
        for name in self.clue_fields:
            held = getattr(self, name) or ()
            if _is_grid(held):
                places.update((cell, value) for cell, value in entries(held) if not isinstance(value, str))
            else:
                places.update(((name, index), value) for index, value in enumerate(held))
        return places

    def with_clues(self, changes: Mapping[Place, Any]) -> Self:
        changed: dict[str, Any] = {}
        for name in self.clue_fields:
            held = getattr(self, name) or ()
            if _is_grid(held):
                changed[name] = with_values(held, changes)
            elif held:
                changed[name] = [changes.get((name, index), value) for index, value in enumerate(held)]
        return replace(self, **changed)


def _is_grid(held: Sequence[object]) -> bool:
    return bool(held) and isinstance(held[0], tuple)
