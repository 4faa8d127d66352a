"""Checking rule sets and painting them."""

import re
from collections.abc import Callable

from pydantic import Base64Bytes

from gridwright.api import painting
from gridwright.api.reading import stream_content
from gridwright.colors.groups import covers, set_names, sizes_in
from gridwright.colors.obstacle import Conflict, Field
from gridwright.colors.painter import painter_for
from gridwright.colors.painting import Painting
from gridwright.colors.presets import label_of, preset, untitled_label_of
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.repainting import other_than
from gridwright.colors.ruleset import RuleSet
from gridwright.model.errors import InputError
from gridwright.model.geometry import Grid
from gridwright.model.words import capitalized
from gridwright.web.tasks.documents import Document, painting_of, rules_in, within_limit
from gridwright.web.tasks.pictures import miniature

_PLACE = re.compile(
    r"(?:(?:apart: )?(?P<list>color|distribution|pin|pair) (?P<number>\d+): )?"
    r"(?:(?P<key>[a-z_]+)(?:: |, (?=row))|'(?P<missing>\w+)' is missing)?"
)
_LIST_OF = {"color": "colors", "distribution": "distribution", "pin": "pins", "pair": "apart"}
_MOST_OBSTACLES = 40
_LARGEST_EXACT = 2**53
"""JavaScript would round a larger seed, and a wrong seed is worse than none."""


def glance(rules: Document) -> Document:
    """What stands in the way of a rule set, as far as arithmetic and a glance can tell."""
    return _obstacles(rules, lambda rule_set: painter_for(rule_set).plain_conflict)


def rules(rules: Document) -> Document:
    """The same with remedies, each of which takes a search."""
    return _obstacles(rules, painting.obstacles)


def paint(
    rules: Document,
    seed: int | None = None,
    unlike: Grid[int | str] | None = None,
    like: Base64Bytes | None = None,
) -> Document:
    """A grid other than `unlike`. If it is that one after all, `is_only` says whether it had to be."""
    made = painting.paint(rules_in(rules), seed=seed, like=like)
    if made.verdict != "painted":
        return {"verdict": made.verdict, "obstacles": _to_json(made.conflict)}
    other = other_than(made) if made.answer == unlike else made
    repeated = {} if other and other.answer != unlike else {"is_only": other is None}
    return {"verdict": made.verdict} | shown(other or made) | repeated | _shortfall(made)


def load(file: Base64Bytes | None = None, grid: Document | None = None) -> Document:
    """The rules, and any cells, in a rule file, a picture or a document."""
    entry = next(stream_content(file or grid or "", ColorGrid.genre))
    if isinstance(entry, InputError):
        raise entry
    if not isinstance(entry.puzzle, ColorGrid):
        raise InputError(f"this is a {entry.puzzle.title} puzzle; open it at the puzzle desk")
    found = {"rules": within_limit(entry.puzzle.rule_set).to_json()}
    if entry.answer is None:
        return found
    made = painting_of(entry)
    broken = painter_for(made.rules).model.first_broken(entry.answer)
    return found | shown(made) | ({"fault": broken.text} if broken else {})


def thumbnail(name: str) -> Document:
    """A small picture of a preset."""
    pictures = painting.paint(preset(name), seed=1).pictures()
    return {"image": miniature(pictures[0], 260) if pictures else None}


def shown(made: Painting) -> Document:
    """A painted grid, with what the color studio offers to show of it."""
    grid = made.to_json()
    if (made.seed or 0) > _LARGEST_EXACT:
        del grid["seed"]
    labels = {"label": label_of(made.rules), "untitled": untitled_label_of(made.rules)}
    return {"grid": grid, "sets": _sets(made.rules)} | labels


def _sets(rules: RuleSet) -> list[Document]:
    return [
        {"name": name, "kind": spec.kind, "groups": len(sizes_in(rules, spec))}
        for name, spec in zip(set_names(rules), rules.distribution, strict=True)
        if covers(rules, spec)
    ]


def _shortfall(made: Painting) -> Document:
    from gridwright.colors.like.imitation import Imitation

    text = made.resemblance is not None and Imitation(made.rules, made.resemblance).shortfall
    return {"shortfall": text} if text else {}


def _obstacles(rules: Document, conflict_of: Callable[[RuleSet], Conflict]) -> Document:
    try:
        rule_set = rules_in(rules)
    except InputError as error:
        return {"obstacles": [_misstatement(str(error))]}
    return {"obstacles": _to_json(conflict_of(rule_set))}


def _to_json(obstacles: Conflict) -> list[Document]:
    return [obstacle.to_json() for obstacle in obstacles[:_MOST_OBSTACLES]]


def _misstatement(message: str) -> Document:
    """A mistake in the rules, as an obstacle at the field that its message starts with."""
    place = _PLACE.match(message)
    assert place
    field: Field = (_LIST_OF[place["list"]], int(place["number"]) - 1) if place["list"] else ()
    field += tuple(filter(None, [place["key"] or place["missing"]]))
    text = "this is missing" if place["missing"] else message[place.end() :]
    return {"text": f"{capitalized(text)}.", "field": field or ("rows",), "is_misstated": True}
