"""`generate` and `generate_many`."""

import os
from collections.abc import Iterator
from contextlib import closing
from typing import TypedDict, Unpack

from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.jobs.seeds import chosen_seed
from gridwright.model.errors import InputError, located, quoted
from gridwright.model.geometry import Grid
from gridwright.model.validation import frozen, is_count, require_size
from gridwright.puzzle.registry import genre_named
from gridwright.reading.sources import load
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.batch import generate_batch
from gridwright.reasoning.generation.loop import generate_puzzle
from gridwright.reasoning.generation.orbits import USUAL_KIND
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated
from gridwright.reasoning.generation.setter import setter_of

USUAL_SIDE = 9
USUAL_EFFORT = 100


class Options(TypedDict, total=False):
    """What `generate` and `generate_many` take beside a genre and a size."""

    level: str | None
    symmetry: str | bool | None
    layout: str | None
    clues: str | None
    picture: str | os.PathLike[str] | bytes | None
    text: str | None
    threshold: int | None
    invert: bool
    hardest: bool
    effort: int | None


def generate(
    genre: str,
    rows: int | None = None,
    columns: int | None = None,
    *,
    seed: int | None = None,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Generated:
    """Make a puzzle with exactly one answer. One side alone gives a square, and none gives 9×9.

    The options are:
    - `level`: "easy", "medium", "hard" or "expert".
    - `symmetry` of the clues' places: "rotational" (or True), "quarter", "mirror", "diagonal" or "full".
    - `layout="newspaper"` for Numbrix, and `clues="double"` for Cross-a-Pix.
    - `picture` (a path or bytes) or `text` to be a Cross-a-Pix's answer, with `threshold` and `invert`.
    - `hardest`, to climb toward the highest score within a budget of `effort`.
    """
    request = request_of(genre, rows, columns, **options)
    with limited_to(time_limit):
        return generate_puzzle(request, chosen_seed(seed))


def generate_many(
    genre: str,
    rows: int | None = None,
    columns: int | None = None,
    *,
    count: int,
    seed: int | None = None,
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Iterator[Generated]:
    """Make `count` puzzles as they are asked for, no two alike up to symmetry. See `generate` for options."""
    request, first = request_of(genre, rows, columns, **options), chosen_seed(seed)
    count = whole_number("count", count)

    def finished() -> Iterator[Generated]:
        batch = generate_batch(
            request, first, count, set(), jobs=jobs, scheduler=scheduler, time_limit=time_limit
        )
        with closing(batch):
            for item in batch:
                if not isinstance(item, Generated):
                    raise OutOfTime(item.headline())
                yield item

    return finished()


def request_of(
    genre: str,
    rows: int | None = None,
    columns: int | None = None,
    *,
    level: str | None = None,
    symmetry: str | bool | None = None,
    layout: str | None = None,
    clues: str | None = None,
    picture: str | os.PathLike[str] | bytes | None = None,
    text: str | None = None,
    threshold: int | None = None,
    invert: bool = False,
    hardest: bool = False,
    effort: int | None = None,
) -> Request:
    """A request, checked, and with any picture already in cells."""
    kind = genre_named(genre)
    setter = setter_of(kind)
    rows, columns = (
        n if n is None else whole_number(name, n) for name, n in (("rows", rows), ("columns", columns))
    )
    size = rows or columns or USUAL_SIDE, columns or rows or USUAL_SIDE
    require_size(kind.title, *size, kind.size_limit)
    if (picture is not None or text is not None) and not setter.takes_pictures:
        raise InputError(f"the answer of a {kind.title} puzzle cannot be a picture or a text")
    if effort is not None and not hardest:
        raise InputError("effort is the budget of the climb to the hardest puzzle; ask for that too")
    cells = _cells(picture, text, rows, columns, threshold, invert, kind.size_limit)
    request = Request(
        kind,
        rows=len(cells) if cells else size[0],
        columns=len(cells[0]) if cells else size[1],
        level=None if level is None else Level.named(str(level).strip()),
        symmetry=USUAL_KIND if symmetry is True else _word(symmetry or None),
        layout=_word(layout),
        clues=_word(clues),
        picture=cells,
        effort=whole_number("effort", USUAL_EFFORT if effort is None else effort) if hardest else 0,
    )
    setter(request)  # which refuses what its genre cannot do
    return request


def whole_number(name: str, value: object) -> int:
    number: int = frozen(value)
    if not is_count(number) or number < 1:
        raise InputError(f"{name}: expected a whole number from 1 up, found {quoted(value)}")
    return number


def _word(typed: str | None) -> str | None:
    return None if typed is None else str(typed).strip().lower()


def _cells(
    picture: str | os.PathLike[str] | bytes | None,
    text: str | None,
    rows: int | None,
    columns: int | None,
    threshold: int | None,
    invert: bool,
    limit: int,
) -> Grid[bool] | None:
    if picture is not None and text is not None:
        raise InputError("give a picture or a text, not both")
    if threshold is not None and (picture is None or whole_number("threshold", threshold) > 255):
        raise InputError("threshold: it goes with a picture, and runs from 1 to 255")
    if picture is not None:
        from gridwright.reasoning.generation.bitmaps import cells_of_image

        with located("picture" if isinstance(picture, bytes) else os.fspath(picture)):
            data = picture if isinstance(picture, bytes) else load(picture)
            black = cells_of_image(data, rows, columns, threshold, limit)
    elif text is not None:
        from gridwright.reasoning.generation.lettering import cells_of_text

        black = cells_of_text(text, rows, columns, limit)
    elif invert:
        raise InputError("invert: it goes with a picture or a text")
    else:
        return None
    return tuple(map(tuple, (black ^ invert).tolist()))
