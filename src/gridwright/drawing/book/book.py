"""A book: its pages in order, and the PDF of them."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gridwright.drawing.book.back import answer_pages, hint_pages
from gridwright.drawing.book.design import Design
from gridwright.drawing.book.flow import Folios, Page
from gridwright.drawing.book.front import Listing, contents_pages, imprint_pages, title_page
from gridwright.drawing.book.furniture import Leaf
from gridwright.drawing.book.matter import Chapter, Titles
from gridwright.drawing.book.opener import opener_pages
from gridwright.drawing.book.puzzle_pages import puzzle_pages
from gridwright.drawing.finish import BARE, Finish
from gridwright.drawing.pdf import POINTS_PER_INCH, Bookmark, pdf_of
from gridwright.drawing.plain import one_line
from gridwright.jobs.files import write_whole
from gridwright.model.errors import InputError

MOST_PUZZLES = 5000


@dataclass(frozen=True, repr=False)
class Book:
    """Puzzles, then any hints and answers, in black and gray except for colors that a scene names itself.

    One that is bound has a title page and contents too, and an even number of pages.
    """

    chapters: Sequence[Chapter]
    titles: Titles
    design: Design
    finish: Finish = BARE
    """Only its grout counts."""

    @cached_property
    def pages(self) -> list[Page]:
        pages, design = [], self.design
        if design.is_bound:
            pages += [title_page(self.titles, self.chapters, design), *imprint_pages(self.titles, design)]
            pages += contents_pages(self._listings, design)
        for index, chapter in enumerate(self.chapters):
            opener = opener_pages(chapter, index, design) if chapter.title else []
            for page in (*opener, *puzzle_pages(chapter, design)):
                page.tab = index
                pages.append(page)
        parts = {listing.anchor[0] for listing in self._listings}
        if "hints" in parts:
            pages += hint_pages(self.chapters, design)
        if "answers" in parts:
            pages += answer_pages(self.chapters, design, () if design.is_bound else self.titles.imprint)
        if design.is_bound and len(pages) % 2:
            pages.append(Page(has_folio=False))
        return pages

    @cached_property
    def folios(self) -> Folios:
        return {anchor: number for number, page in enumerate(self.pages, 1) for anchor in page.anchors}

    def pdf(self) -> bytes:
        title, author = one_line(self.titles.title), one_line(self.titles.author)
        leaves = (
            Leaf(page, number, self.design, title, self.folios) for number, page in enumerate(self.pages, 1)
        )
        figures = (self.finish.grouted(leaf.figure(), 1, POINTS_PER_INCH) for leaf in leaves)
        return pdf_of(figures, title=title, author=author, bookmarks=list(self._bookmarks()))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the PDF, whole or not at all."""
        require_pdf(path)
        write_whole(path, self.pdf())

    @cached_property
    def _listings(self) -> list[Listing]:
        exhibits = [exhibit for chapter in self.chapters for exhibit in chapter.exhibits]
        titled = ((index, chapter) for index, chapter in enumerate(self.chapters) if chapter.title)
        listings = [Listing(chapter.title, ("chapter", index), chapter.summary) for index, chapter in titled]
        if any(exhibit.hint for exhibit in exhibits):
            listings.append(Listing("Hints", ("hints", 0)))
        if any(exhibit.key for exhibit in exhibits):
            listings.append(Listing("Answers", ("answers", 0)))
        return listings

    def _bookmarks(self) -> Iterator[Bookmark]:
        if not self.design.is_bound:
            return
        yield Bookmark("Contents", self.folios["contents", 0])
        for title, (kind, index), _ in self._listings:
            yield Bookmark(one_line(title), self.folios[kind, index])
            for number, _, name, *_ in self.chapters[index].exhibits if kind == "chapter" else ():
                yield Bookmark(one_line(f"{number} {name}"), self.folios["puzzle", number], depth=1)

    def __repr__(self) -> str:
        return f"<Book of {sum(len(chapter.exhibits) for chapter in self.chapters)} puzzles>"


def require_pdf(path: str | os.PathLike[str]) -> None:
    if Path(path).suffix.lower() != ".pdf":
        raise InputError(f"{os.fspath(path)}: the name of a book must end in .pdf")
