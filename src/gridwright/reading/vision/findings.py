"""What is seen in a picture: of one clue, of one field, and of a whole puzzle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gridwright.model.answers import CellAnswer
from gridwright.puzzle.base import Puzzle
from gridwright.reading.vision.boxes import Box, around
from gridwright.reading.vision.views import GridView

LEGIBLE = 0.3
"""The least chance at which a reading is better than none."""
DOUBTFUL_BELOW = 0.9
"""The chance under which the user is asked to look at a clue."""


@dataclass(frozen=True)
class Sighting:
    """Ink where a clue may stand, with the chance of each clue that it may be."""

    chances: Mapping[Any, float]
    box: Box

    @property
    def confidence(self) -> float:
        return max(self.chances.values(), default=0.0)

    @property
    def value(self) -> Any:
        """The likeliest clue, unless the ink is illegible."""
        return max(self.chances, key=self.chances.__getitem__) if self.confidence >= LEGIBLE else None

    @property
    def is_doubtful(self) -> bool:
        return self.confidence < DOUBTFUL_BELOW

    @property
    def extent(self) -> int:
        """How many numbers it has."""
        return max(1, len(self.value)) if isinstance(self.value, tuple) else 1

    @property
    def merit(self) -> float:
        """Its extent if it is clear, and as much against it if it is illegible."""
        return self.extent * (2 * self.confidence - 1)

    def doubted(self) -> "Sighting":
        return Sighting({value: chance / 2 for value, chance in self.chances.items()}, self.box)

    def within(self, is_allowed: Callable[[Any], bool]) -> "Sighting":
        """Without the clues that the genre cannot express. The others grow no likelier for that."""
        return Sighting(
            {value: chance for value, chance in self.chances.items() if is_allowed(value)}, self.box
        )


def merit_of(sightings: Mapping[Any, Sighting]) -> float:
    return sum(sighting.merit for sighting in sightings.values())


@dataclass(frozen=True)
class Seen:
    """What a picture shows of one field."""

    value: Any
    sightings: Mapping[Any, Sighting] = field(default_factory=dict)
    structure: float = 0
    """How much else it accounts for, such as walls and borders, counted in clues."""
    notes: tuple[str, ...] = ()
    other_values: Mapping[str, Any] = field(default_factory=dict)
    """Likeliest first, each by the note that would tell of it."""


@dataclass(frozen=True)
class Finding:
    """A puzzle as it looks, before the rules have had their say."""

    puzzle: Puzzle
    sightings: Mapping[Any, Sighting]
    """By the place of each clue."""
    view: GridView
    """The grid whose cells are the puzzle's."""
    grid: GridView
    """That grid with any boxes for clues."""
    structure: float = 0
    marks: CellAnswer | None = None
    notes: tuple[str, ...] = ()
    other_layouts: Mapping[str, Puzzle] = field(default_factory=dict)
    """The puzzle with one field read another way, likeliest first, by the note that would say so."""

    def noting(self, note: str) -> "Finding":
        return replace(self, notes=(*self.notes, note))

    @property
    def extent(self) -> float:
        """The merit that it would have if all were clear."""
        return self.structure + sum(sighting.extent for sighting in self.sightings.values())

    @property
    def merit(self) -> float:
        """The clues and the structure that were read, less the clues that could not be."""
        return self.structure + merit_of(self.sightings)

    @property
    def box(self) -> Box:
        """The grid with its clues."""
        grid = self.view.box(-0.4, -0.4, self.view.rows + 0.4, self.view.columns + 0.4)
        return around([grid, *(seen.box for seen in self.sightings.values())])
