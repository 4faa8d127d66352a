"""All that was read from one image."""

from dataclasses import dataclass, field
from typing import Any

from gridwright.puzzle.documents import Entry
from gridwright.reading.vision.readings import Reading


@dataclass(frozen=True)
class Screenshot:
    """The puzzles in an image, in reading order. Pixels count from the top left of the upright image."""

    readings: tuple[Reading, ...]
    width: int
    height: int
    data: bytes = field(repr=False)
    """The image file."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(reading.entry for reading in self.readings)

    def overlay(self) -> bytes:
        """A PNG of what was read, over the image."""
        from gridwright.reading.vision.overlay import overlay

        return overlay(self.data, self.readings)

    def to_json(self) -> dict[str, Any]:
        readings = [reading.to_json() for reading in self.readings]
        return {"width": self.width, "height": self.height, "readings": readings}
