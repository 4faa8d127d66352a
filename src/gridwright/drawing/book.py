"""Books to print: puzzles several to a page, and their answers at the back."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gridwright.drawing.figure import Figure
from gridwright.drawing.finish import BARE, Finish
from gridwright.drawing.layout import figure_of
from gridwright.drawing.pages import ANSWERS, PUZZLES, Exhibit, pages_of
from gridwright.drawing.picture import Picture
from gridwright.drawing.plain import one_line
from gridwright.jobs.files import write_whole
from gridwright.model.errors import InputError

MOST_PUZZLES = 5000

_GRAYS = {
    "ink": "#000000",
    "answer": "#222222",
    "shade": "#444444",
    "faint": "#999999",
    "trail": "#dcdcdc",
    "wash": "#eeeeee",
    "wall": "#000000",
    "lamp": "#ffffff",
    "glow": "#eeeeee",
    "leaf": "#777777",
}


@dataclass(frozen=True, repr=False)
class Book:
    """Pages of puzzles and then of answers, in black and gray except for colors that a scene names itself."""

    puzzles: Sequence[Exhibit]
    answers: Sequence[Exhibit] = ()
    title: str = ""
    paper: str = "a4"
    finish: Finish = BARE
    """Only its grout counts."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.puzzles) <= MOST_PUZZLES:
            raise InputError(f"a book holds 1 to {MOST_PUZZLES:,} puzzles, not {len(self.puzzles):,}")

    def pdf(self) -> bytes:
        from gridwright.drawing.pdf import POINTS_PER_INCH, pdf_of

        pages = (
            page
            for exhibits, part in ((self.puzzles, PUZZLES), (self.answers, ANSWERS))
            for page in pages_of(((shown, _in_gray(shown.picture)) for shown in exhibits), part, self.paper)
        )
        title = one_line(self.title)
        figures = (page.figure(title, number) for number, page in enumerate(pages, 1))
        return pdf_of((self.finish.grouted(figure, 1, POINTS_PER_INCH) for figure in figures), title=title)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the PDF, whole or not at all."""
        if Path(path).suffix.lower() != ".pdf":
            raise InputError(f"{os.fspath(path)}: the name of a book must end in .pdf")
        write_whole(path, self.pdf())

    def __repr__(self) -> str:
        return f"<Book of {len(self.puzzles)} puzzles>"


def _in_gray(picture: Picture) -> Figure:
    def grayed(shape: Any) -> Any:
        inks = {name: getattr(shape, name) for name in ("ink", "fill", "outline") if hasattr(shape, name)}
        return shape._replace(**{name: _GRAYS.get(ink, ink) for name, ink in inks.items()})

    return figure_of(
        replace(picture.scene, shapes=[*map(grayed, picture.scene.plain_shapes())]), picture.marks
    )
