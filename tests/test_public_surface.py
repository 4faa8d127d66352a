"""Pins what releases promise. A line may be added to the list, but a released one never changes.

`python -m tests.test_public_surface` prints today's list. That of each release is kept apart, and is
never edited.
"""

import inspect
import re
from operator import attrgetter

import typer

import gridwright
from gridwright import plugin
from gridwright.cli.app import build_app
from gridwright.cli.genre_options import declared_flags
from gridwright.web.app import PAGES
from gridwright.web.dispatch import LANE_OF
from tests.support import ROOT

PINNED = ROOT / "tests" / "fixtures" / "public-surface.txt"
RELEASED = ROOT / "tests" / "fixtures" / "surface-1.0" / "public-surface.txt"
GUIDE = (ROOT / "docs" / "writing-a-genre.md").read_text(encoding="utf-8")


def python_names():
    pieces = sorted(set(re.findall(r"`((?:puzzlink|tatham)\.\w+)", GUIDE)))
    looks = [f"{group}.{name}" for group in ("looks", "recipes") for name in getattr(plugin, group).__all__]
    for module, names in ((gridwright, gridwright.__all__), (plugin, [*plugin.__all__, *looks, *pieces])):
        for name in names:
            thing, title = attrgetter(name)(module), f"{module.__name__}.{name}"
            yield title
            if inspect.isfunction(thing) or (inspect.isclass(thing) and not issubclass(thing, Exception)):
                yield from (f"{title}({parameter})" for parameter in parameters(thing))


def parameters(function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = {parameter.POSITIONAL_OR_KEYWORD: f"{position}: ", parameter.VAR_POSITIONAL: "*"}
        stars = "**" if parameter.kind is parameter.VAR_KEYWORD else ""
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield f"{place.get(parameter.kind, stars)}{parameter.name}{default}"


def flags(command, title):
    yield title
    for parameter in command.params:
        yield from (
            f"{title} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts) if flag[0] == "-"
        )
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from flags(subcommand, f"{title} {name}")


def surface():
    routes = [*(f"GET {page}" for page in PAGES), *(f"POST /api/{task}" for task in sorted(LANE_OF))]
    command = typer.main.get_command(build_app())
    command.commands["generate"].params += declared_flags([])
    return [*python_names(), *flags(command, "gridwright"), *routes]


def test_the_surface_is_the_pinned_one():
    assert set(surface()) == set(PINNED.read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_released_has_changed():
    assert set(RELEASED.read_text(encoding="utf-8").splitlines()) - set(surface()) == set()


def test_the_tutorial_shows_the_example_as_it_is():
    example = (ROOT / "examples" / "kurodoko" / "gridwright_kurodoko.py").read_text(encoding="utf-8")
    assert example.partition("\n\n")[2].strip() in GUIDE


def test_every_public_name_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    for module in (gridwright, plugin, plugin.looks, plugin.recipes):
        assert [name for name in module.__all__ if not re.search(rf"`(recipes\.)?{name}\b", manual)] == []
    assert [name for name in gridwright.__all__ if not getattr(gridwright, name).__doc__] == []


def test_results_have_the_members_that_the_manual_promises():
    painting = gridwright.paint("first", seed=1)
    explanation = gridwright.explain("example:slant")
    typo = gridwright.solve("1 1")
    book = gridwright.pattern_book("slant")
    edition = gridwright.book({"title": "One", "section": [{"genre": "slant", "rows": 3, "example": False}]})
    samples = [
        edition,
        edition.puzzles[0],
        painting,
        painting.rules,
        painting.picture(),
        gridwright.study(painting, grids=0, steps=0, hidden=0),
        gridwright.read("example:slant")[0],
        typo,
        gridwright.solve("example:slitherlink").answer,
        typo.conflict[0],
        typo.repairs[0],
        gridwright.check("1 2", [[1, 2]]),
        explanation,
        explanation.steps[0],
        gridwright.grade("example:slant"),
        gridwright.generate("slant", 3, seed=1),
        gridwright.patterns("slant", "1x2"),
        book,
        book.patterns[0],
    ]
    manual = (ROOT / "docs" / "python-api.md").read_text(encoding="utf-8")
    for sample in samples:
        (row,) = re.findall(rf"^\| {type(sample).__name__} \| (.*) \|$", manual, re.MULTILINE)
        assert [name for name in re.findall(r"`(\w+)", row) if not hasattr(sample, name)] == []


if __name__ == "__main__":
    print(*surface(), sep="\n")
