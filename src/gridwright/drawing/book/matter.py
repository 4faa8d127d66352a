"""What a book holds, apart from how it is set."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwright.drawing.book.plates import Plate
from gridwright.model.words import capitalized


class Exhibit(NamedTuple):
    """A puzzle or a painting, with the words that go with it."""

    number: int
    plate: Plate
    name: str = ""
    remark: str = ""
    """Stands at the right of the name: a level, say."""
    genre: str = ""
    rules: str = ""
    key: Plate | None = None
    key_name: str = ""
    key_remark: str = ""
    hint: str = ""


def key_name(name: str | None, picture: str | None) -> str:
    """What stands above an answer: the puzzle's name, and what the answer shows."""
    return ": ".join(filter(None, (name, picture and capitalized(picture))))


class Lesson(NamedTuple):
    """A small puzzle, its answer, and its first steps, each with its sentence."""

    puzzle: Plate
    answer: Plate
    steps: Sequence[tuple[Plate, str]]
    legend: str
    """How to read the steps."""


class Chapter(NamedTuple):
    """One with a title opens with a page of its own. Any other rules than its own stand above the puzzles."""

    exhibits: Sequence[Exhibit]
    title: str = ""
    note: str = ""
    rules: str = ""
    lesson: Lesson | None = None
    per_page: int | None = None
    hint_legend: str = ""
    """How to read the hints."""

    @property
    def summary(self) -> str:
        """`Puzzles 7–12, easy to hard`."""
        first, last = self.exhibits[0], self.exhibits[-1]
        numbers = f"Puzzles {first.number}–{last.number}" if self.exhibits[1:] else f"Puzzle {first.number}"
        return f"{numbers}, {' to '.join(dict.fromkeys((first.remark, last.remark)))}"


class Titles(NamedTuple):
    title: str = ""
    subtitle: str = ""
    author: str = ""
    imprint: Sequence[str] = ()
    """The paragraphs on the back of the title page or, without one, after the answers."""
