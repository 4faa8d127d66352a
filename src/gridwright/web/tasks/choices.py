"""Everything that the pages' forms offer, so that no page has a list of its own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from gridwright import __version__
from gridwright.api.genres import options_of
from gridwright.api.painting import presets
from gridwright.api.picturing import picture_names, picture_side
from gridwright.api.reading import example_names, read_one
from gridwright.colors.adjacency import ADJACENCY, Shape
from gridwright.colors.groups import KINDS, labels
from gridwright.colors.palettes import PALETTES
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import MOST_COLORS, MOST_DISTRIBUTIONS, WRAPS, Distribution
from gridwright.colors.symmetry import SYMMETRIES
from gridwright.drawing.picture import Picture
from gridwright.model.errors import GridwrightError
from gridwright.model.geometry import cells
from gridwright.model.scene import Borders, Disc, Fill, GridLines, Line, Scene, center
from gridwright.model.scene import Shape as Drawn
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import puzzle_to_json
from gridwright.puzzle.registry import genre_named, genre_names
from gridwright.reading.sources import EXAMPLE
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.cookbook import can_be_generated, own_options, recipe_of
from gridwright.reasoning.generation.icons.catalog import CREDIT
from gridwright.reasoning.patterns.windows import WINDOWS
from gridwright.recipes.recipe import USUAL_SIDE
from gridwright.web.tasks.documents import Document
from gridwright.web.tasks.pictures import inline
from gridwright.web.tasks.tools import can_start_blank

_FIRST_PRESET = "featured"
_SAMPLE_SIDE = 6
_SAMPLE_MAP = "aaabbb aabbbb aabbcc aadccc ddddcc ddddcc"


def choices() -> Document:
    return {
        "version": __version__,
        "presets": [{"name": name, "rules": rules.to_json()} for name, rules in presets().items()],
        "first_preset": _FIRST_PRESET,
        "adjacency": [
            {"name": name, "meaning": rule.meaning, "svgs": _banned(rule.shapes[:2])}
            for name, rule in ADJACENCY.items()
        ],
        "kinds": [{"name": kind, "keys": keys, "svg": _sample(kind)} for kind, keys in KINDS.items()],
        "palettes": PALETTES,
        "wraps": list(WRAPS),
        "symmetries": list(SYMMETRIES),
        "most": {"colors": MOST_COLORS, "distribution": MOST_DISTRIBUTIONS},
        "levels": list(map(str, Level)),
        "side": USUAL_SIDE,
        "pictures": picture_names(),
        "picture_credit": CREDIT,
        "genres": list(map(_genre, puzzle_genres())),
    }


def puzzle_genres() -> Iterator[type[Puzzle]]:
    """Those that are played, but for any plug-in that is too broken to load."""
    for name in genre_names():
        with suppress(GridwrightError):
            if not issubclass(genre := genre_named(name), ColorGrid):
                yield genre


def _genre(genre: type[Puzzle]) -> Document:
    about: Document = {
        "name": genre.genre,
        "title": genre.title,
        "instructions": genre.instructions,
        "limit": genre.size_limit,
        "example": _example(EXAMPLE + genre.genre) if genre.genre in example_names() else None,
        "has_patterns": WINDOWS.of(genre) is not None,
        "can_be_set": bool(genre.clue_fields),
        "can_start_blank": can_start_blank(genre),
        "can_be_generated": can_be_generated(genre),
    }
    if not can_be_generated(genre):
        return about | ({"options": {}, "takes_pictures": False} if genre.clue_fields else {})
    options, own = options_of(genre), own_options(genre).values()
    return about | {
        "side": picture_side(genre) if "picture" in options else recipe_of(genre).side,
        "options": {option: values for option, values in options.items() if values},
        "switches": {option.name: option.help for option in own if option.kind is bool},
        "numbers": {option.name: option.help for option in own if option.kind is int},
        "takes_pictures": "picture" in options,
    }


def _example(link: str) -> Document:
    puzzle = read_one(link).puzzle
    return {
        "link": link,
        "grid": puzzle_to_json(puzzle),
        "about": f"{puzzle.board.rows}×{puzzle.board.columns}",
    }


def _banned(shapes: Sequence[Shape]) -> list[str]:
    """Banned shapes. A cross marks the cell that is one too many, and a ring a cell of another color."""
    return [inline(Picture(Scene(2, 2, list(_diagram(shape))))) for shape in shapes]


def _diagram(shape: Shape) -> Iterator[Drawn]:
    yield from (Fill(shape.same), GridLines(width=0.06))
    row, column = center(shape.same[-1])
    for down in (-0.22, 0.22):
        yield Line([(row - down, column - 0.22), (row + down, column + 0.22)], "paper", 0.14)
    yield from (Disc(center(cell), 0.2, None, "shade", 0.1) for cell in shape.other)


def _sample(kind: str) -> str:
    """How a kind of distribution splits a small grid."""
    side = _SAMPLE_SIDE
    values: Document = {
        "span": 1,
        "rows": side // 3,
        "columns": side // 3,
        "map": _SAMPLE_MAP.replace(" ", "\n"),
    }
    groups = labels(Distribution(kind, **{key: values[key] for key in KINDS[kind]}), side, side)
    alternate = [(row, column) for row, column in cells(side, side) if groups[row][column] % 2 == 0]
    return inline(Picture(Scene(side, side, [Fill(alternate, "trail"), Borders(groups, "shade", 0.2)])))
