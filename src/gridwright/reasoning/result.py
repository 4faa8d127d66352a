"""What the result of every command can do: be JSON, be text, and be a picture."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from gridwright.model.rules import Reason
from gridwright.puzzle.base import Puzzle

if TYPE_CHECKING:  # drawing loads only when something is drawn
    from gridwright.drawing.picture import Picture
    from gridwright.drawing.sheet import Sheet


class Status(IntEnum):
    """The command's exit status. A batch ends with the highest."""

    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3


class Result(ABC):
    """As text, a result is its headline, then its pictures, then its details."""

    @property
    def status(self) -> Status:
        return Status.DONE

    @abstractmethod
    def to_json(self) -> dict[str, Any]:
        """What the command prints with `--json`."""

    @abstractmethod
    def headline(self) -> str: ...

    def details(self) -> Iterable[str]:
        return ()

    def pictures(self) -> Sequence["Picture"]:
        return ()

    def to_csv(self) -> str | None:
        """What the command writes to a .csv file, if this is a table."""
        return None

    def picture(self) -> "Picture | Sheet | None":
        """All of the pictures as one, to `save` or to show."""
        return as_one(self.pictures())

    def __str__(self) -> str:
        drawn = [picture.text().rstrip("\n") for picture in self.pictures()]
        return "\n".join([self.headline(), *drawn, *self.details()])

    def _repr_svg_(self) -> str | None:
        picture = self.picture()
        return None if picture is None else picture._repr_svg_()


def as_one(pictures: Sequence["Picture"], columns: int | None = None) -> "Picture | Sheet | None":
    """A contact sheet, if there are several."""
    if len(pictures) < 2:
        return next(iter(pictures), None)
    from gridwright.drawing.sheet import Sheet

    return Sheet(tuple(pictures), columns)


def name_of(puzzle: Puzzle) -> str:
    """How a headline names a puzzle: `Slant 6×6`, after its id if it has one."""
    kind = f"{puzzle.title} {puzzle.board.rows}×{puzzle.board.columns}"
    return f"{puzzle.id} ({kind})" if puzzle.id else kind


def sentences(reasons: Sequence[Reason], most: int = 40) -> Iterator[str]:
    """Rules as the lines of a list, cut short where there are more than anyone would read."""
    for reason in reasons[:most]:
        yield f"  {reason.name}: {reason.text}"
    if len(reasons) > most:
        yield f"  ... and {len(reasons) - most:,} more; --json lists them all."
