"""What the generator returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from gridwright.model.answers import MARKED, Answer, cells_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import Grid
from gridwright.model.scene import Mosaic, Scene
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.generation.icons.catalog import CREDIT
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.result import Result, Status, name_of

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture


@dataclass(frozen=True)
class Generated(Result):
    """A new puzzle, proved to have one answer. The same request with its `seed` makes it again."""

    puzzle: Puzzle
    answer: Answer
    level: str
    score: int
    seed: int
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    retouched: int = 0
    """How many cells of the picture had to change."""
    picture_name: str | None = None
    """The name of what the answer shows, if that is one of the pictures that come with Gridwright."""

    def to_json(self) -> dict[str, Any]:
        document = Entry(self.puzzle, self.answer, self.level, picture=self.picture_name).to_json() | {
            "score": self.score,
            "seed": self.seed,
        }
        extras = {"options": dict(self.options), "retouched": self.retouched}
        return document | {key: value for key, value in extras.items() if value}

    def headline(self) -> str:
        note = f"; {counted(self.retouched, 'cell')} of the picture retouched" if self.retouched else ""
        shows = f", picture: {self.picture_name}" if self.picture_name else ""
        return f"{name_of(self.puzzle)}: {self.level}, score {self.score}, seed {self.seed}{shows}{note}"

    def pictures(self) -> list["Picture"]:
        from gridwright.drawing.picture import picture_of

        return [replace(picture_of(self.puzzle), caption=f"{self.level}, seed {self.seed}")]


@dataclass(frozen=True)
class Unfinished(Result):
    """An item of a batch that ran out of time. Its seed lets the batch go on, and the item be tried again."""

    seed: int

    @property
    def status(self) -> Status:
        return Status.OUT_OF_TIME

    def to_json(self) -> dict[str, Any]:
        return {"error": self.headline(), "verdict": "unknown", "seed": self.seed}

    def headline(self) -> str:
        return f"seed {self.seed}: out of time; raise --time-limit"


@dataclass(frozen=True)
class Typed(Result):
    """A new puzzle whose text is its typed form, which any command reads back."""

    made: Generated

    def to_json(self) -> dict[str, Any]:
        return self.made.to_json()

    def headline(self) -> str:
        return f"# {self.made.headline()}\n{self.made.puzzle.to_text()}"


@dataclass(frozen=True)
class Preview(Result):
    """The cells that a picture or a text turns into."""

    cells: Grid[bool]
    name: str | None = None

    @classmethod
    def of(cls, request: Request) -> "Preview":
        if request.picture is None:
            raise InputError("a preview is of a picture or a text; give one")
        return cls(request.picture, request.picture_name)

    @classmethod
    def of_answer(cls, made: Generated) -> "Preview":
        cells = tuple(tuple([value == MARKED for value in row]) for row in cells_in(made.answer))
        return cls(cells, made.picture_name)

    def to_json(self) -> dict[str, Any]:
        named = {"picture": self.name} if self.name else {}
        return {"preview": ["".join([".#"[black] for black in row]) for row in self.cells], **named}

    def headline(self) -> str:
        rows, columns = len(self.cells), len(self.cells[0])
        named = f"{self.name}: " if self.name else ""
        return f"{named}{rows}×{columns}, {sum(map(sum, self.cells)) / (rows * columns):.0%} black"

    def pictures(self) -> list["Picture"]:
        from gridwright.drawing.picture import Picture

        mosaic = Mosaic([list(map(int, row)) for row in self.cells], ("wash", "shade"), letters=".#")
        return [Picture(Scene(len(self.cells), len(self.cells[0]), [mosaic]))]


@dataclass(frozen=True)
class PictureList(Result):
    names: Sequence[str]

    def to_json(self) -> dict[str, Any]:
        return {"pictures": list(self.names), "credit": CREDIT}

    def headline(self) -> str:
        return "\n".join(self.names)
