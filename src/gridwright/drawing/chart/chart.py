"""What `draw` returns when it is asked for a chart."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridwright.drawing.chart.design import Design
from gridwright.drawing.chart.pages import pages_of, sheet_of
from gridwright.drawing.drawable import Drawable
from gridwright.drawing.figure import Figure
from gridwright.drawing.paper import paper_size
from gridwright.drawing.pdf import POINTS_PER_INCH, pdf_of
from gridwright.drawing.plain import one_line
from gridwright.drawing.sizes import Size, Width, size_of
from gridwright.jobs.series import is_series, numbered
from gridwright.model.errors import InputError

MOST_CELLS = 250_000
"""In all the charts of one file. That is some 200 pages."""

_PAGE_DPI = 200


@dataclass(frozen=True, repr=False)
class Chart(Drawable):
    """Color grids to build from. A PDF has pages of `paper`; a PNG or an SVG is one sheet."""

    designs: Sequence[Design]
    paper: str = "a4"

    def __post_init__(self) -> None:
        if (cells := sum(design.rows * design.columns for design in self.designs)) > MOST_CELLS:
            advice = "; put {n} in the name, for a file for each grid" * (len(self.designs) > 1)
            raise InputError(f"{cells:,} cells is past the limit of {MOST_CELLS:,} for a chart{advice}")

    def pages(self) -> list[Drawable]:
        """The pages of the PDF, each as a picture."""
        return [_Page(figure) for figure in self._pages()]

    def pdf(self, width: Width = None, dpi: float | None = None) -> bytes:
        """Pages to print or, with a `width`, the one sheet."""
        if width is not None:
            return super().pdf(width, dpi)
        return pdf_of(self._pages(), title=one_line(self.designs[0].title))

    def save(self, path: str | os.PathLike[str], width: Width = None, dpi: float | None = None) -> None:
        """With `{page}` in the name, each page has a file of its own."""
        if not is_series(path, ("page",)):
            super().save(path, width, dpi)
            return
        for number, page in enumerate(pages := self.pages(), 1):
            page.save(numbered(Path(path), "page", number, len(pages)), width, dpi)

    def text(self) -> str:
        """The legend and the runs."""
        return "\n".join("".join(f"{line}\n" for line in design.lines()) for design in self.designs)

    def _pages(self) -> Iterator[Figure]:
        return (page for design in self.designs for page in pages_of(design, paper_size(self.paper)))

    def _figure(self) -> Figure:
        if len(self.designs) > 1:
            raise InputError("a sheet holds one chart; put {n} in the name for a file each, or draw a PDF")
        return sheet_of(self.designs[0])

    def _repr_svg_(self) -> str:
        return _Page(next(self._pages())).svg(640)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Chart of {', '.join(f'{design.rows}×{design.columns}' for design in self.designs)} cells>"


@dataclass(frozen=True, repr=False)
class _Page(Drawable):
    """It has the size of its paper, unless it is given a width."""

    figure: Figure

    def _figure(self) -> Figure:
        return self.figure

    def _sized(self, width: Width, dpi: float | None) -> tuple[Figure, Size]:
        if width is None:
            width, dpi = f"{self.figure.bounds.width / POINTS_PER_INCH}in", dpi or _PAGE_DPI
        return self.figure, size_of(self.figure, width, dpi)
