"""The file formats that pictures and contact sheets share. Each is imported only when it is asked for."""

import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from gridwright.jobs.files import write_whole
from gridwright.model.errors import InputError
from gridwright.model.words import listed

if TYPE_CHECKING:
    from PIL.Image import Image

    from gridwright.drawing.figure import Figure
    from gridwright.drawing.finish import Finish
    from gridwright.drawing.sizes import Size, Width

FORMATS = (".svg", ".png", ".pdf")


class Drawable(ABC):
    """Something that can be saved as SVG, PNG or PDF, and that shows in a notebook.

    `width` is in pixels, or a length such as "120mm", "30cm" or "8in", for which `dpi` is 300 by default.
    """

    finish: "Finish | None" = None

    @abstractmethod
    def _figure(self) -> "Figure": ...

    def svg(self, width: "Width" = None, dpi: float | None = None, *, inline: bool = False) -> str:
        """An SVG file, or with `inline` a leaner element for a web page."""
        from gridwright.drawing.svg import svg_of

        return svg_of(*self._sized(width, dpi), inline=inline)

    def image(self, width: "Width" = None, dpi: float | None = None) -> "Image":
        """A Pillow image."""
        from gridwright.drawing.raster import image_of

        return image_of(*self._sized(width, dpi))

    def png(self, width: "Width" = None, dpi: float | None = None) -> bytes:
        from gridwright.drawing.raster import encoded, image_of

        figure, size = self._sized(width, dpi)
        return encoded(image_of(figure, size), size.dpi, figure.document)

    def pdf(self, width: "Width" = None, dpi: float | None = None) -> bytes:
        """One page, as large as the picture."""
        from gridwright.drawing.pdf import POINTS_PER_INCH, pdf_of

        figure, size = self._sized(width, dpi)
        return pdf_of([figure], size.inches()[0] * POINTS_PER_INCH / figure.bounds.width)

    def save(self, path: str | os.PathLike[str], width: "Width" = None, dpi: float | None = None) -> None:
        """Write the format that the name ends in. The file is written whole or not at all."""
        render = getattr(self, format_of(path).removeprefix("."))
        write_whole(path, render(width, dpi))

    def _sized(self, width: "Width", dpi: float | None) -> tuple["Figure", "Size"]:
        from gridwright.drawing.finish import BARE

        return (self.finish or BARE).applied(self._figure(), width, dpi)

    def _repr_svg_(self) -> str:
        from gridwright.drawing.svg import svg_of

        figure, size = self._sized(None, None)
        scale = min(0.75, 640 / size.width, 640 / size.height)
        width, height = (max(1, round(side * scale)) for side in size[:2])
        return svg_of(figure, size._replace(width=width, height=height, dpi=None))


def format_of(path: str | os.PathLike[str]) -> str:
    """The ending of a picture's file name."""
    suffix = Path(path).suffix.lower()
    if suffix not in FORMATS:
        raise InputError(f"{os.fspath(path)}: the name of a picture must end in {listed(FORMATS, 'or')}")
    return suffix
