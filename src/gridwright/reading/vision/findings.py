"""What a screenshot reader is, and what it finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from gridwright.model.answers import CellAnswer
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.parts import Part
from gridwright.reading.vision.boxes import Box

if TYPE_CHECKING:
    from gridwright.reading.vision.grids import GridView

LEGIBLE = 0.3
"""The least chance at which a reading is better than none."""


@dataclass(frozen=True)
class Sighting:
    """Ink where a clue may stand, with the chance of each number that it may be."""

    chances: Mapping[int, float]
    box: Box

    @property
    def confidence(self) -> float:
        return max(self.chances.values(), default=0.0)

    @property
    def value(self) -> int | None:
        """The likeliest number, unless the ink is illegible."""
        return max(self.chances, key=self.chances.__getitem__) if self.confidence >= LEGIBLE else None

    def doubted(self) -> "Sighting":
        return Sighting({value: chance / 2 for value, chance in self.chances.items()}, self.box)

    def within(self, allowed: range) -> "Sighting":
        """Without the numbers that the genre cannot express. The others grow no likelier for that."""
        return Sighting(
            {value: chance for value, chance in self.chances.items() if value in allowed}, self.box
        )


@dataclass(frozen=True)
class Finding:
    """A puzzle as it looks, before the rules have had their say."""

    puzzle: Puzzle
    sightings: Mapping[Any, Sighting]
    """By the place of each clue."""
    view: "GridView"
    """The grid whose cells are the puzzle's."""
    marks: CellAnswer | None = None
    notes: tuple[str, ...] = ()
    other_layouts: Mapping[str, Puzzle] = field(default_factory=dict)
    """The puzzle with one unclear line read the other way, likeliest first, by the note that would say so."""

    def noting(self, note: str) -> "Finding":
        return replace(self, notes=(*self.notes, note))

    @property
    def merit(self) -> float:
        """The clues that were read, less those that could not be."""
        return sum(2 * sighting.confidence - 1 for sighting in self.sightings.values())

    @property
    def box(self) -> Box:
        """The grid with its clues."""
        grid = self.view.box(-0.4, -0.4, self.view.rows + 0.4, self.view.columns + 0.4)
        lefts, tops, rights, bottoms = zip(grid, *(seen.box for seen in self.sightings.values()), strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))


class ScreenshotReader:
    """Finds the puzzles of one genre in an image."""

    def read(self, genre: type[Any], view: "GridView") -> Finding | None:
        """The puzzle that a grid shows, or None if it shows none of this genre."""
        raise NotImplementedError

    def is_plausible(self, puzzle: Any) -> bool:
        """A quick test that every puzzle with an answer passes. It spares the solver most misreadings."""
        return True


READERS: Part[ScreenshotReader] = Part("screenshot")


def reader_of(genre: type[Puzzle]) -> ScreenshotReader:
    if (reader := READERS.of(genre)) is None:
        raise InputError(f"{genre.title} cannot be read from a screenshot")
    return reader()
