"""A puzzle that was read from an image, as users get it."""

from dataclasses import dataclass, field
from typing import Any

from gridwright.model.geometry import Grid
from gridwright.model.validation import thawed
from gridwright.puzzle.base import Place
from gridwright.puzzle.documents import Entry
from gridwright.reading.vision.boxes import Box


@dataclass(frozen=True)
class ReadClue:
    at: Place
    value: Any
    """None where the clue is illegible, and so left out of the puzzle."""
    confidence: float
    """The chance, from its looks alone, that the clue says `value`."""
    doubtful: bool
    box: Box
    was: Any = None
    """The first reading, where the rules changed it."""

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "at": list(self.at),
            "value": thawed(self.value),
            "was": thawed(self.was),
            "confidence": round(self.confidence, 4),
            "box": list(self.box),
        }


@dataclass(frozen=True)
class Reading:
    """One puzzle in an image."""

    entry: Entry
    clues: tuple[ReadClue, ...]
    box: Box
    """The grid with its clues."""
    points: Grid[tuple[float, float]] = field(repr=False)
    """The x and y of each corner of each cell."""
    page: int = 0
    """Counted from 0, in a PDF."""

    @property
    def confidence(self) -> dict[Place, float]:
        return {clue.at: clue.confidence for clue in self.clues}

    def to_json(self) -> dict[str, Any]:
        clues = [clue.to_json() for clue in self.clues]
        return {
            "puzzle": self.entry.to_json(),
            "notes": list(self.entry.notes),
            "box": list(self.box),
            "clues": clues,
            "page": self.page,
        }
