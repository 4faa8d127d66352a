"""What a clue can be: a number, a list of numbers, a word, a pair or an arrow."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from gridwright.model.errors import GenreError, quoted
from gridwright.model.square_grid import COMPASS
from gridwright.model.validation import is_count
from gridwright.model.words import listed, spelled
from gridwright.schema.looks import Arrows, Numerals, SplitCells, Symbols
from gridwright.schema.looks.canvas import Look
from gridwright.schema.looks.symbols import SYMBOLS
from gridwright.text.table import is_blank, number_of

T = TypeVar("T")

_PICTURED = {"○": "white", "◯": "white", "●": "black"}
_ARROWS = {"up": "^↑un", "down": "v↓ds", "left": "<←lw", "right": ">→re"}


class ClueType(ABC, Generic[T]):
    expected: str
    """What a message asks for: "0 to 4"."""
    look: Look = Numerals()
    """How such a clue is drawn in a cell, unless its field says otherwise."""
    is_one_word = True
    """Whether a clue is typed without spaces."""

    @abstractmethod
    def parsed(self, value: Any) -> T | None:
        """The clue that a JSON value, with tuples for its lists, stands for; None if it is no such clue."""

    @abstractmethod
    def options(self, room: int) -> Sequence[T]:
        """The values that a clue about so many cells could take. None are listed where they are too many."""

    @property
    def typed_as(self) -> str:
        """What a message about typed text asks for."""
        return self.expected

    def spelled(self, clue: T) -> str:
        """A clue as it is typed. Unless a type knows better, that is its parts with slashes between."""
        parts = clue if isinstance(clue, tuple) else (clue,)
        return "/".join("." if part is None else str(part) for part in parts)

    def read(self, word: str) -> Any:
        """The JSON value that a typed word stands for, in range or not; None if it is no such word."""
        parts = [None if is_blank(part) else part for part in word.split("/")]
        values = [part if (number := number_of(part or "")) is None else number for part in parts]
        return self.parsed(tuple(values) if len(values) > 1 else values[0])


def require_clue_type(kind: object) -> None:
    if not isinstance(kind, ClueType):
        raise GenreError(f"a kind of clue is an object such as `Number(0, 4)`, not {quoted(kind)}")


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

    @property
    def typed_as(self) -> str:
        return "a number"

    def read(self, word: str) -> int | None:
        return number_of(word)


class NumberList(ClueType[tuple[int, ...]]):
    """Numbers from 1 up, in order. A lone 0 is the usual way to print an empty list."""

    expected = "a list of numbers from 1 up"
    is_one_word = False

    def parsed(self, value: Any) -> tuple[int, ...] | None:
        if not isinstance(value, tuple) or not all(map(is_count, value)):
            return None
        return () if value == (0,) else value if all(value) else None

    def options(self, room: int) -> Sequence[tuple[int, ...]]:
        return ()

    def spelled(self, clue: tuple[int, ...]) -> str:
        return spelled(clue)

    def read(self, word: str) -> tuple[int, ...] | None:
        numbers = [number_of(each) for each in word.split()]
        return None if not numbers or None in numbers else tuple(filter(None, numbers))  # zeros may pad


class Word(ClueType[str]):
    """One of a few words, such as the color of a pearl. If each names a symbol, they are drawn so."""

    def __init__(self, *words: str) -> None:
        if not words or not all(word and isinstance(word, str) for word in words):
            raise GenreError(f'a Word takes its words one by one, as `Word("a", "b")`, not {quoted(words)}')
        self.words, self.expected = words, ", ".join(f'"{word}"' for word in words)
        pictures = {word: word if word in SYMBOLS else f"{word} pearl" for word in words}
        if all(name in SYMBOLS for name in pictures.values()):
            self.look = Symbols(dict(pictures.items()))

    def parsed(self, value: Any) -> str | None:
        return value if value in self.words else None

    def options(self, room: int) -> Sequence[str]:
        return self.words

    def spelled(self, clue: str) -> str:
        """Its initial, if that tells it from the others."""
        is_distinct = clue[0].isalpha() and sum(word[0].lower() == clue[0].lower() for word in self.words) < 2
        return clue[0] if is_distinct else clue

    def read(self, word: str) -> str | None:
        wanted = _PICTURED.get(word, word).lower()
        fitting = (each for each in self.words if wanted in (each.lower(), self.spelled(each).lower()))
        return word if word in self.words else next(fitting, None)


class Flag(ClueType[bool]):
    """A setting that is on or off."""

    expected = "true or false"

    def parsed(self, value: Any) -> bool | None:
        return value if isinstance(value, bool) else None

    def options(self, room: int) -> Sequence[bool]:
        return False, True

    @property
    def typed_as(self) -> str:
        return "yes or no"

    def spelled(self, clue: bool) -> str:
        return "yes" if clue else "no"

    def read(self, word: str) -> bool | None:
        return {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}.get(
            word.lower()
        )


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
    look = SplitCells()

    def parsed(self, value: Any) -> Sums | None:
        is_pair = isinstance(value, tuple) and len(value) == 2
        return Sums(*value) if is_pair and all(half is None or is_count(half) for half in value) else None

    def options(self, room: int) -> Sequence[Sums]:
        return ()

    @property
    def typed_as(self) -> str:
        return "down\\across, as in 16\\7 or \\7"

    def spelled(self, clue: Sums) -> str:
        """As it is printed: the count for below comes before the diagonal."""
        return "\\".join("" if half is None else str(half) for half in (clue.down, clue.across))

    def read(self, word: str) -> tuple[int | None, int | None] | None:
        found = re.fullmatch(r"(?:([0-9]{1,9})|[-.]?)\\(?:([0-9]{1,9})|[-.]?)", word)
        return found and (int(found[2]) if found[2] else None, int(found[1]) if found[1] else None)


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

    @property
    def typed_as(self) -> str:
        return "a count with an arrow, as in 2^ 2v 2< 2>"

    def spelled(self, clue: Pointer) -> str:
        return f"{clue.number}{_ARROWS[clue.direction][0]}"

    def read(self, word: str) -> tuple[int, str] | None:
        if found := re.fullmatch(r"(\D*)([0-9]{1,9})(\D*)", word.lower()):
            for direction, signs in _ARROWS.items():
                if found[1] + found[3] in (direction, *signs):
                    return int(found[2]), direction
        return None
