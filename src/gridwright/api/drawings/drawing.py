"""One grid of what `draw` makes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridwright.drawing.picture import Picture
from gridwright.model.scene import Mosaic
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.result import Result, Status, name_of
from gridwright.reasoning.solution import Verdict

if TYPE_CHECKING:
    from gridwright.drawing.chart.design import Design
    from gridwright.views.page.playable import Playable

_REMARKS: dict[Verdict | None, str] = {
    "multiple": "one of several answers",
    "impossible": "no answer",
    "unknown": "out of time",
}


@dataclass(frozen=True)
class Drawing(Result):
    entry: Entry
    front: Picture
    back: Picture | None = None
    """The answer, for the back of a book."""
    verdict: Verdict | None = None
    """None unless the puzzle had to be solved."""
    note: str = ""
    """What was amiss with the stored answer. It is for the user, and stays out of the picture."""
    design: "Design | None" = None
    """What its chart shows, if one was asked for."""
    playable: "Playable | None" = None
    """Its part of a page that plays, if one was asked for."""

    @property
    def status(self) -> Status:
        if self.verdict == "unknown" or (self.playable and self.playable.out_of_time):
            return Status.OUT_OF_TIME
        return Status.FAILED if self.verdict == "impossible" else Status.DONE

    @property
    def remark(self) -> str:
        """What is amiss with the answer, if anything."""
        if self.playable and self.verdict == "multiple":
            return "more than one answer"
        return _REMARKS.get(self.verdict, "")

    def to_json(self) -> dict[str, Any]:
        record = {"id": self.entry.puzzle.id, "genre": self.entry.puzzle.genre}
        extras = {"verdict": self.verdict, "note": self.note}
        return record | {key: value for key, value in extras.items() if value}

    def headline(self) -> str:
        return joined(name_of(self.entry.puzzle), self.entry.level, self.remark, self.note)

    def pictures(self) -> list[Picture]:
        return [self.front]

    def details(self) -> Iterable[str]:
        return self.design.lines() if self.design else ()


def is_artwork(picture: Picture) -> bool:
    """Whether the colors of the cells are the point, so that there is no blank form and no answer."""
    return any(isinstance(shape, Mosaic) for shape in picture.scene.shapes)


def seed_of(entry: Entry) -> int | None:
    return getattr(entry.puzzle, "seed", None)


def joined(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))
