"""What a clue can be: a number, a list of numbers, a word, a pair or an arrow."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from gridwright.model.square_grid import COMPASS
from gridwright.model.validation import is_count
from gridwright.model.words import listed
from gridwright.schema.looks import Arrows, Numerals
from gridwright.schema.looks.canvas import Look

T = TypeVar("T")


class ClueType(ABC, Generic[T]):
    expected: str
    """What a message asks for: "0 to 4"."""
    look: Look = Numerals()
    """The usual one in a cell."""

    @abstractmethod
    def parsed(self, value: Any) -> T | None:
        """The clue that a JSON value, with tuples for its lists, stands for; None if it is no such clue."""

    @abstractmethod
    def options(self, room: int) -> Sequence[T]:
        """The values that a clue about so many cells could take. None are listed where they are too many."""


class Number(ClueType[int]):
    """A whole number. One outside `least` and `most` is bad input, and any other is at worst wrong."""

    def __init__(self, least: int = 0, most: int | None = None) -> None:
        self.least, self.most = least, most
        self.expected = (
            f"{least} to {most}" if most is not None else f"a number from {least} up" if least else "a count"
        )

    def parsed(self, value: Any) -> int | None:
        fits = type(value) is int and value >= self.least and (self.most is None or value <= self.most)
        return value if fits else None

    def options(self, room: int) -> range:
        return range(self.least, (room if self.most is None else self.most) + 1)


class NumberList(ClueType[tuple[int, ...]]):
    """Numbers from 1 up, in order. A lone 0 is the usual way to print an empty list."""

    expected = "a list of numbers from 1 up"

    def parsed(self, value: Any) -> tuple[int, ...] | None:
        if not isinstance(value, tuple) or not all(map(is_count, value)):
            return None
        return () if value == (0,) else value if all(value) else None

    def options(self, room: int) -> Sequence[tuple[int, ...]]:
        return ()


class Word(ClueType[str]):
    """One of a few words, such as the color of a pearl."""

    def __init__(self, *words: str) -> None:
        self.words, self.expected = words, ", ".join(f'"{word}"' for word in words)

    def parsed(self, value: Any) -> str | None:
        return value if value in self.words else None

    def options(self, room: int) -> Sequence[str]:
        return self.words


class Flag(ClueType[bool]):
    """A setting that is on or off."""

    expected = "true or false"

    def parsed(self, value: Any) -> bool | None:
        return value if isinstance(value, bool) else None

    def options(self, room: int) -> Sequence[bool]:
        return False, True


class Sums(NamedTuple):
    """The two halves of a split clue, either of which may be None."""

    across: int | None
    down: int | None

    def __str__(self) -> str:
        halves = [f"{total} {way}" for way, total in self._asdict().items() if total is not None]
        return " and ".join(halves) or "nothing"


class Pair(ClueType[Sums]):
    """A count for the cells to the right, and one for those below."""

    expected = "[across, down] with a count or null for each"

    def parsed(self, value: Any) -> Sums | None:
        is_pair = isinstance(value, tuple) and len(value) == 2
        return Sums(*value) if is_pair and all(half is None or is_count(half) for half in value) else None

    def options(self, room: int) -> Sequence[Sums]:
        return ()


class Pointer(NamedTuple):
    """An arrow's number, and its direction: "up", "down", "left" or "right"."""

    number: int
    direction: str

    def __str__(self) -> str:
        return f"{self.number} {self.direction}"


class Arrow(ClueType[Pointer]):
    """A count with a direction."""

    expected = f"a count with {listed(COMPASS, 'or')}"
    look = Arrows()

    def parsed(self, value: Any) -> Pointer | None:
        match value:
            case (number, str(direction)) if is_count(number) and direction in COMPASS:
                return Pointer(number, direction)
        return None

    def options(self, room: int) -> list[Pointer]:
        return [Pointer(number, direction) for direction in COMPASS for number in range(room + 1)]
