"""Draws what was read over a faded copy of the image, so that the two can be compared at a glance."""

import io
import math
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridwright.model.answers import cells_in
from gridwright.model.geometry import Cell, cells, entries
from gridwright.model.words import spelled
from gridwright.reading.vision.arrays import Array
from gridwright.reading.vision.loading import MOST_PIXELS
from gridwright.reading.vision.pages import pages_of
from gridwright.reading.vision.readings import ReadClue, Reading

SURE, DOUBTFUL, CHANGED, GRID = "#007a55", "#d92d20", "#a43fd1", "#1f56b3"

_LEGIBLE_CELL = 44
"""Small cells are enlarged to this many pixels, to make room for the labels."""


def overlay(data: bytes, readings: Sequence[Reading]) -> bytes:
    """The pages that have puzzles, one below the other."""
    pages = sorted({reading.page for reading in readings})
    images = [
        _drawn_over(source, [each for each in readings if each.page == page], MOST_PIXELS / len(pages))
        for page, source in zip(pages, pages_of(data, pages), strict=True)
    ]
    whole = Image.new(
        "RGB", (max(each.width for each in images), sum(each.height for each in images)), "white"
    )
    for index, image in enumerate(images):
        whole.paste(image, (0, sum(above.height for above in images[:index])))
    file = io.BytesIO()
    whole.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _drawn_over(source: Image.Image, readings: Sequence[Reading], most_pixels: float) -> Image.Image:
    smallest = min(_cell_size(np.array(reading.points)) for reading in readings)
    scale = min(max(1, _LEGIBLE_CELL / smallest), math.sqrt(most_pixels / (source.width * source.height)))
    image = source.resize((round(source.width * scale), round(source.height * scale)))
    image = Image.blend(image, Image.new("RGB", image.size, "white"), 0.45)
    faded, draw = image.copy(), ImageDraw.Draw(image)
    for reading in readings:
        points = (np.array(reading.points) + 0.5) * scale
        font = ImageFont.load_default(max(9, 0.34 * _cell_size(points)))
        _draw_grid(draw, reading, points)
        for cell, value in entries(cells_in(reading.entry.answer or ())):
            if value is not None:
                middle = points[cell[0] : cell[0] + 2, cell[1] : cell[1] + 2].mean((0, 1)).tolist()
                draw.text(middle, str(value), GRID, font, "mm", stroke_width=2, stroke_fill="white")
        for clue in reading.clues:  # lines must not hide the clues that stand on them
            left, top, right, bottom = (round(side * scale) for side in clue.box)
            image.paste(faded.crop((left - 5, top - 5, right + 5, bottom + 5)), (left - 5, top - 5))
        for clue in reading.clues:
            _draw_clue(draw, clue, scale, font)
    return image


def _cell_size(points: Array) -> float:
    return math.dist(points[0, 0], points[0, 1])


def _draw_grid(draw: ImageDraw.ImageDraw, reading: Reading, points: Array) -> None:
    """Each side between two variables, or between one and the outside: so, each cell or tile."""
    board, width = reading.entry.puzzle.board, max(1, round(_cell_size(points) / 22))
    for before, after, end in _sides(board.rows, board.columns):
        if board.variable_at.get(before) != board.variable_at.get(after):
            draw.line([*points[after].tolist(), *points[end].tolist()], GRID, width)


def _sides(rows: int, columns: int) -> Iterator[tuple[Cell, Cell, Cell]]:
    """The cells before and after each side, and the point where it ends. It starts at the latter's corner."""
    for row, column in cells(rows + 1, columns + 1):
        yield (row - 1, column), (row, column), (row, column + 1)
        yield (row, column - 1), (row, column), (row + 1, column)


def _draw_clue(
    draw: ImageDraw.ImageDraw,
    clue: ReadClue,
    scale: float,
    font: ImageFont.FreeTypeFont | ImageFont.ImageFont,
) -> None:
    """The label hangs from the clue's corner, which leaves the printed digits in view."""
    color = CHANGED if clue.was is not None else DOUBTFUL if clue.doubtful else SURE
    left, top, right, bottom = (side * scale for side in clue.box)
    if color != SURE:
        draw.rectangle((left - 3, top - 3, right + 3, bottom + 3), outline=color, width=2)
    label = "?" if clue.value is None else spelled(clue.value)
    draw.text((right, bottom), label, color, font, "mm", stroke_width=2, stroke_fill="white")
    draw.text((right, bottom), label, color, font, "mm", stroke_width=0.4)
