"""Puts the puzzles that were gathered in order, and holds the finished book."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from gridwright.api.books.gathering import Gathered
from gridwright.api.books.lessons import usual_rules
from gridwright.api.books.pieces import Piece
from gridwright.api.books.plan import BookPlan
from gridwright.api.books.sections import Section
from gridwright.drawing.book.book import Book
from gridwright.drawing.book.matter import Chapter, Exhibit
from gridwright.model.answers import Answer
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import entry_from_json
from gridwright.reasoning.explanation.working import notation
from gridwright.reasoning.generation.icons.catalog import CREDIT, is_credited

_ASSURANCE = "Every puzzle in this book has exactly one answer. Made and checked with Gridwright."


@dataclass(frozen=True, repr=False)
class BookPuzzle:
    """A puzzle in its place in a book."""

    number: int
    section: str
    page: int
    answer_page: int
    level: str
    score: int
    _document: str

    @property
    def puzzle(self) -> Puzzle:
        return entry_from_json(self.to_json()).puzzle

    @property
    def answer(self) -> Answer | None:
        return entry_from_json(self.to_json()).answer

    def to_json(self) -> dict[str, Any]:
        """What `generate` prints, and the puzzle's place."""
        place = {name: getattr(self, name) for name in ("number", "section", "page", "answer_page")}
        return {**json.loads(self._document), **place}

    def __repr__(self) -> str:
        return f"<Puzzle {self.number} in {self.section!r}: {self.level}, on page {self.page}>"


@dataclass(frozen=True, repr=False)
class Edition:
    """The book that a plan makes."""

    puzzles: tuple[BookPuzzle, ...]
    _book: Book

    @property
    def page_count(self) -> int:
        return len(self._book.pages)

    def pdf(self) -> bytes:
        return self._book.pdf()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the PDF, whole or not at all."""
        self._book.save(path)

    def __repr__(self) -> str:
        return f"<Edition of {counted(len(self.puzzles), 'puzzle')} on {self.page_count} pages>"


def edition_of(plan: BookPlan, gathered: Sequence[Gathered]) -> Edition:
    chapters, placed, numbers = [], [], count(1)
    for section, got in zip(plan.sections, gathered, strict=True):
        rising = [(next(numbers), piece) for piece in sorted(got.pieces, key=lambda piece: piece.rank)]
        chapters.append(_chapter(section, got, [piece.exhibit._replace(number=n) for n, piece in rising]))
        placed += [(number, section.title, piece) for number, piece in rising]
    credits = [CREDIT] * any(is_credited(piece.picture) for *_, piece in placed)
    imprint = *plan.titles.imprint, _ASSURANCE, *credits
    book = Book(chapters, plan.titles._replace(imprint=imprint), plan.design)
    return Edition(tuple(_placed(book, *each) for each in placed), book)


def _chapter(section: Section, got: Gathered, exhibits: Sequence[Exhibit]) -> Chapter:
    rules = usual_rules(exhibit.rules for exhibit in exhibits)
    legend = max(piece.hint_legend for piece in got.pieces), notation(exhibit.hint for exhibit in exhibits)
    return Chapter(
        exhibits, section.title, section.note, rules, got.lesson, section.per_page, " ".join(legend)
    )


def _placed(book: Book, number: int, section: str, piece: Piece) -> BookPuzzle:
    pages, (level, score) = (book.folios["puzzle", number], book.folios["key", number]), piece.rank
    return BookPuzzle(number, section, *pages, str(level), score, piece.document)
