"""Many pictures side by side."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral

from gridwright.drawing.drawable import Drawable
from gridwright.drawing.figure import UNIT, Box, Figure, Labels, Stroke
from gridwright.drawing.finish import Finish
from gridwright.drawing.picture import Picture
from gridwright.model.errors import InputError, quoted

MOST_PICTURES = 1000
_LONGEST_DOCUMENT = 10_000_000


@dataclass(frozen=True, repr=False)
class Sheet(Drawable):
    """A contact sheet: pictures in rows, each over its caption. Without `columns` it is about square."""

    pictures: Sequence[Picture]
    columns: int | None = None
    finish: Finish | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "pictures", tuple(self.pictures))
        if not 1 <= len(self.pictures) <= MOST_PICTURES:
            raise InputError(
                f"a contact sheet holds 1 to {MOST_PICTURES:,} pictures, not {len(self.pictures):,}"
            )
        if self.columns is not None and not (isinstance(self.columns, Integral) and self.columns >= 1):
            raise InputError(f"columns: expected a whole number, 1 or more, found {quoted(self.columns)}")

    def _figure(self) -> Figure:
        from gridwright.drawing.type.shaping import fitted

        figures = [picture._figure() for picture in self.pictures]
        sides = [max(figure.bounds.width, figure.bounds.height) for figure in figures]
        side = min(max(max(sides) / 2, 12 * UNIT), 120 * UNIT)  # large grids get more room, to stay legible
        gap, type_size = side / 12, side / 22
        width = max(figure.bounds.width * side / own for figure, own in zip(figures, sides, strict=True))
        height = max(figure.bounds.height * side / own for figure, own in zip(figures, sides, strict=True))
        caption_room = 1.5 * type_size if any(picture.caption for picture in self.pictures) else 0
        across, down = width + gap, height + caption_room + gap
        rows, columns = self._shape(down / across)

        strokes: list[Stroke] = []
        captions = []
        for index, (picture, figure) in enumerate(zip(self.pictures, figures, strict=True)):
            (row, column), scale = divmod(index, columns), side / sides[index]
            middle, bottom = gap + column * across + width / 2, gap + row * down + height
            left, top = middle - figure.bounds.width * scale / 2, bottom - figure.bounds.height * scale
            strokes.append(figure.placed(left, top, scale))
            caption = fitted(picture.caption, type_size, across - type_size)
            captions.append((middle, bottom + caption_room, caption))
        strokes.append(Labels(captions, "ink", type_size, align="middle"))
        return Figure(Box(0, 0, gap + columns * across, gap + rows * down), strokes, self._document())

    def _shape(self, tallness: float) -> tuple[int, int]:
        """Rows and columns, for pictures that are `tallness` times as tall as they are wide."""
        count = len(self.pictures)
        columns = min(count, self.columns or math.ceil(math.sqrt(count * tallness)))
        rows = math.ceil(count / columns)
        return rows, columns if self.columns else math.ceil(count / rows)

    def _document(self) -> str | None:
        """The pictures' documents as JSON Lines, if all have one and they are not too long to read back."""
        documents = [picture.scene.document or "" for picture in self.pictures]
        fits = all(documents) and sum(map(len, documents)) < _LONGEST_DOCUMENT
        return "\n".join(documents) if fits else None

    def __repr__(self) -> str:
        return f"<Sheet of {len(self.pictures)} pictures>"
