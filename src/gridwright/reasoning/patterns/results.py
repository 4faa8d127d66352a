"""What a search for patterns returns: all those of one window, or a genre's book."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import Any

from gridwright.drawing.sheet import Sheet
from gridwright.model.words import counted, listed
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.patterns import book
from gridwright.reasoning.patterns.catalog import catalog_page
from gridwright.reasoning.patterns.pattern import Pattern
from gridwright.reasoning.patterns.windows import Windows, window_size
from gridwright.reasoning.result import Result

MOST_ILLUSTRATED = 500
_LINE_WIDTH = 80


@dataclass(frozen=True, repr=False)
class Patterns(Result):
    """Some patterns of a genre."""

    genre: type[Puzzle]
    patterns: tuple[Pattern, ...]

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def impossible(self) -> tuple[Pattern, ...]:
        return tuple([pattern for pattern in self.patterns if pattern.forced is None])

    @property
    def forcing(self) -> tuple[Pattern, ...]:
        return tuple([pattern for pattern in self.patterns if pattern.forced is not None])

    def select(
        self, *, window: str | None = None, position: str | None = None, depth: int | None = None
    ) -> tuple[Pattern, ...]:
        """The patterns with a window such as "2x3", a position and a depth, as far as those are given."""
        size = None if window is None else window_size(window)
        return tuple(
            pattern
            for pattern in self.patterns
            if size in (None, (pattern.windows.rows, pattern.windows.columns))
            and position in (None, pattern.position)
            and depth in (None, pattern.depth)
        )

    def illustrated(self) -> tuple[Pattern, ...]:
        """The patterns to show in pictures: all, or where they are too many the minimal ones."""
        few = len(self.patterns) <= MOST_ILLUSTRATED
        return tuple([pattern for pattern in self.forcing + self.impossible if few or pattern.minimal])

    def summary(self) -> str:
        found = f"{len(self.impossible):,} impossible and {len(self.forcing):,} forcing"
        if not self.patterns:
            return f"{found}."
        depths = Counter(pattern.depth for pattern in self.patterns)
        by_depth = listed(f"{count:,} of depth {depth}" for depth, count in sorted(depths.items()))
        minimal = sum(pattern.minimal for pattern in self.patterns)
        if minimal == len(self.patterns):
            return f"{found}: {by_depth}. All are minimal."
        shown = "" if len(self.illustrated()) == len(self.patterns) else ", and only those are pictured"
        return f"{found}: {by_depth}. {counted(minimal, 'is', 'are')} minimal{shown}."

    def headline(self) -> str:
        return f"{self.title}\n{self.summary()}"

    def details(self) -> Iterator[str]:
        """Small pictures side by side, which a terminal shows better than hundreds under each other."""
        for heading, group in groupby(self.illustrated(), key=_heading):
            yield from ("", heading)
            yield from _side_by_side(list(group))

    def picture(self) -> Sheet | None:
        pictures = [pattern.picture() for pattern in self.illustrated()]
        return Sheet(pictures) if pictures else None

    def to_html(self) -> str:
        """The catalog: one self-contained page with each pattern's picture and proof."""
        return catalog_page(self.title, self.summary(), self.illustrated())

    def __repr__(self) -> str:
        return f"<{self.title}. {self.summary()}>"


@dataclass(frozen=True, repr=False)
class WindowPatterns(Patterns):
    """The patterns of one window, with one assignment of clues standing for each class."""

    windows: Windows
    assignments: int
    classes: int
    """How many assignments differ by more than a turn or a mirror."""

    @property
    def title(self) -> str:
        return f"{self.genre.title} patterns in a {self.windows.size} {self.windows.position} window"

    def summary(self) -> str:
        tried = f"{counted(self.assignments, 'assignment')} in {counted(self.classes, 'class', 'classes')}"
        return f"{tried}. {super().summary()}"

    def to_json(self) -> dict[str, Any]:
        return {
            "format": book.FORMAT,
            "genre": self.genre.genre,
            "window": [self.windows.rows, self.windows.columns],
            "position": self.windows.position,
            "assignments": self.assignments,
            "classes": self.classes,
            "impossible": [pattern.to_json() for pattern in self.impossible],
            "forcing": [pattern.to_json() for pattern in self.forcing],
        }


@dataclass(frozen=True, repr=False)
class PatternBook(Patterns):
    """A genre's minimal patterns, each in the smallest window that holds it."""

    @property
    def title(self) -> str:
        return f"The {self.genre.title} pattern book"

    def to_json(self) -> dict[str, Any]:
        return book.document_of(self.genre.genre, self.patterns)


def _heading(pattern: Pattern) -> str:
    return (
        f"{'Forcing' if pattern.forced else 'Impossible'}, {pattern.window} {pattern.position} (* is minimal)"
    )


def _side_by_side(patterns: Sequence[Pattern]) -> Iterator[str]:
    blocks = [
        [*pattern.picture().text(unicode=False).splitlines(), f"depth {pattern.depth}{'*' * pattern.minimal}"]
        for pattern in patterns
    ]
    width = max(len(line) for block in blocks for line in block) + 4
    across = _LINE_WIDTH // width
    for start in range(0, len(blocks), across):
        yield ""
        for lines in zip_longest(*blocks[start : start + across], fillvalue=""):
            yield "".join(line.ljust(width) for line in lines).rstrip()
