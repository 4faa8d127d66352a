"""Saving, browsing and deleting grids."""

import hashlib
import itertools
import math
from collections import Counter
from collections.abc import Sequence

from pydantic import PositiveInt

from gridwright.api.gallery import RANKINGS, Gallery, Saved
from gridwright.colors.palettes import PALETTES
from gridwright.colors.presets import label_of
from gridwright.colors.ruleset import RuleSet
from gridwright.model.words import counted
from gridwright.web.tasks.colors import shown
from gridwright.web.tasks.documents import Document, painting_in
from gridwright.web.tasks.pictures import miniature

PAGE_SIZE = 24
_MEASURE_OF = {
    "horizontal": "horizontal",
    "vertical": "vertical",
    "largest-blocks": "largest_block",
    "smallest-blocks": "largest_block",
}
"""What each ranking goes by, to be shown under the grids."""


def gallery(rank: str = "newest", rules: str = "", page: PositiveInt = 1) -> Document:
    """A page of saved grids: of all rule sets, or of the one with the key `rules` among `rule_sets`."""
    with Gallery(create=False) as opened:
        rule_sets = {_key_of(rule_set): (rule_set, count) for rule_set, count in opened.rule_sets()}
        chosen = rule_sets[rules][0] if rules in rule_sets else None
        found = opened.page(rank, chosen, PAGE_SIZE, (page - 1) * PAGE_SIZE)
    labels = _distinct_labels([rule_set for rule_set, _ in rule_sets.values()])
    return {
        "total": found.total,
        "pages": math.ceil(found.total / PAGE_SIZE),
        "grids": [
            _about(kept) | {"image": miniature(kept.painting.pictures()[0], 640)} for kept in found.grids
        ],
        "measure": _MEASURE_OF.get(rank),
        "rankings": list(RANKINGS),
        "rule_sets": [
            {"key": key, "label": label, "count": count}
            for (key, (_, count)), label in zip(rule_sets.items(), labels, strict=True)
        ],
    }


def saved(number: int) -> Document:
    with Gallery(create=False) as opened:
        kept = opened.get(number)
    return _about(kept) | shown(kept.painting)


def save(grid: Document) -> Document:
    with Gallery() as opened:
        return {"number": opened.save(painting_in(grid)).id}


def rename(number: int, title: str) -> Document:
    with Gallery(create=False) as opened:
        return _about(opened.rename(number, title))


def delete(number: int) -> Document:
    with Gallery(create=False) as opened:
        opened.delete(number)
    return {}


def _about(kept: Saved) -> Document:
    rules = kept.painting.rules
    return {
        "number": kept.id,
        "label": label_of(rules),
        "size": f"{rules.rows}×{rules.columns}",
        "seed": kept.painting.seed,
        "measures": kept.measures.to_json(),
    }


def _distinct_labels(rule_sets: Sequence[RuleSet]) -> list[str]:
    """Rule sets of one name are told apart by the first traits in which they differ, or else by number."""
    labels = list(map(label_of, rule_sets))
    for traits in zip(*map(_traits, rule_sets), strict=True):
        variety = Counter(label for label, _ in set(zip(labels, traits, strict=True)))
        labels = [
            f"{label}, {trait}" if trait and variety[label] > 1 else label
            for label, trait in zip(labels, traits, strict=True)
        ]
    uses, numbers = Counter(labels), {label: itertools.count(1) for label in labels}
    return [f"{label}, version {next(numbers[label])}" if uses[label] > 1 else label for label in labels]


def _traits(rules: RuleSet) -> list[str]:
    inks = tuple(color.hex for color in rules.colors)
    return [
        f"{rules.rows}×{rules.columns}",
        counted(len(inks), "color"),
        next((name for name, palette in PALETTES.items() if palette[: len(inks)] == inks), ""),
        " and ".join(sorted(rules.adjacency)),
        counted(len(rules.pins), "pin") if rules.pins else "",
    ]


def _key_of(rules: RuleSet) -> str:
    return hashlib.sha256(rules.to_toml().encode()).hexdigest()[:12]
