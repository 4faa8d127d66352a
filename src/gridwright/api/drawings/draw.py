"""`draw`."""

import logging
import os

from gridwright.api.drawings.plan import Drawn, Plan, finish_of
from gridwright.api.reading import Source, read_each
from gridwright.jobs.files import require_apart
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import InputError
from gridwright.model.words import printable


def draw(
    *sources: Source,
    output: str | os.PathLike[str] | None = None,
    genre: str | None = None,
    answer: bool | None = None,
    width: float | str | None = None,
    dpi: float | None = None,
    columns: int | None = None,
    title: str = "",
    paper: str = "a4",
    time_limit: float | None = None,
    chart: bool = False,
    grout: float | str | None = None,
    grout_color: str | None = None,
    margin: float | str | None = None,
    bleed: float | str | None = None,
    **options: object,
) -> "Drawn | tuple[Drawn, ...]":
    """Draw one grid as a picture, or several as a contact sheet, and save that if `output` names a file.

    A `.pdf` without a `width` is a book, with `title` on pages of `paper`, such as "a5" or "6x9in".
    Puzzles are blank unless `answer` is true; a book has answers at the back unless it is false. An answer
    is the stored one if that keeps the rules, or else is solved for. Color grids always show their cells, and
    take the `options` `palette`, `darken`, `outline` and `groups_of`. With `chart` they come as charts to
    build from. `grout`, `margin` and `bleed` are lengths like `width`, or shares of a cell such as "8%".
    An `.html` file plays the puzzles in a browser, under `title`.

    With `{n}`, `{seed}` or `{id}` in the name of `output`, each grid has a file of its own, and the result
    is a tuple.
    """
    finish = finish_of(grout, grout_color, margin, bleed)
    plan = Plan(output, answer, width, dpi, columns, title, paper, time_limit, options, chart, finish)
    if not sources:
        raise InputError("there is nothing to draw")
    require_apart(output, *sources)
    entries = plan.fitting(entry for source in sources for entry in read_each(source, genre))
    drawings = [plan.drawing(entry) for entry in entries]
    for drawing in drawings:
        if drawing.note or (drawing.playable and drawing.remark):
            logging.getLogger("gridwright").warning(printable(drawing.headline()))
    if output is not None and is_series(output):
        return plan.publish_each(drawings, Series(output, len(drawings)))
    return plan.publish(drawings)
