"""Checking rule sets and painting them."""

import re

from pydantic import Base64Bytes

from gridwright.api import painting
from gridwright.api.reading import stream_content
from gridwright.colors.groups import covers, set_names, sizes_in
from gridwright.colors.impossible.obstacle import Field
from gridwright.colors.painting import Painting
from gridwright.colors.presets import label_of, preset
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.model.errors import InputError
from gridwright.model.rules import Reason
from gridwright.model.words import capitalized
from gridwright.web.tasks.documents import Document, painting_in, rules_in, within_limit
from gridwright.web.tasks.pictures import miniature

_PLACE = re.compile(r"(color|distribution|pin) (\d+): |(title|cell_aspect|colors): ")
_LIST_OF = {"color": "colors", "distribution": "distribution", "pin": "pins"}
_MOST_OBSTACLES = 40
_LARGEST_EXACT = 2**53
"""JavaScript would round a larger seed, and a wrong seed is worse than none."""


def rules(rules: Document) -> Document:
    """What stands in the way of a rule set, as far as arithmetic and a glance can tell."""
    try:
        rule_set = rules_in(rules)
    except InputError as error:
        return {"obstacles": [_misstatement(str(error))]}
    return {"obstacles": _to_json(painting.obstacles(rule_set))}


def paint(rules: Document, seed: int | None = None) -> Document:
    made = painting.paint(rules_in(rules), seed=seed)
    if made.verdict == "painted":
        return {"verdict": made.verdict} | shown(made)
    return {"verdict": made.verdict, "obstacles": _to_json(made.conflict)}


def load(file: Base64Bytes | None = None, grid: Document | None = None) -> Document:
    """The rules, and any cells, in a rule file, a picture or a document."""
    entry = next(stream_content(file or grid or "", ColorGrid.genre))
    if isinstance(entry, InputError):
        raise entry
    if not isinstance(entry.puzzle, ColorGrid):
        raise InputError(f"this is a {entry.puzzle.title} puzzle; open it at the puzzle desk")
    found = {"rules": within_limit(entry.puzzle.rule_set).to_json()}
    return found if entry.answer is None else found | shown(painting_in(entry.to_json()))


def thumbnail(name: str) -> Document:
    """A small picture of a preset."""
    pictures = painting.paint(preset(name), seed=1).pictures()
    return {"image": miniature(pictures[0], 260) if pictures else None}


def shown(made: Painting) -> Document:
    """A painted grid, with what the color studio offers to show of it."""
    grid = made.to_json()
    if (made.seed or 0) > _LARGEST_EXACT:
        del grid["seed"]
    return {"grid": grid, "label": label_of(made.rules), "sets": _sets(made.rules)}


def _sets(rules: RuleSet) -> list[Document]:
    return [
        {"name": name, "kind": spec.kind, "groups": len(sizes_in(rules, spec))}
        for name, spec in zip(set_names(rules), rules.distribution, strict=True)
        if covers(rules, spec)
    ]


def _to_json(obstacles: tuple[Reason, ...]) -> list[Document]:
    return [obstacle.to_json() for obstacle in obstacles[:_MOST_OBSTACLES]]


def _misstatement(message: str) -> Document:
    """A mistake in the rules, as an obstacle at the field that its message starts with."""
    field: Field = ("rows",)
    if place := _PLACE.match(message):
        field = (place[3],) if place[3] else (_LIST_OF[place[1]], int(place[2]) - 1)
        message = message[place.end() :]
    return {"text": f"{capitalized(message)}.", "field": field}
