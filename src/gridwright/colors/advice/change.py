"""A change to a rule set that may be worth a trial."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from gridwright.colors.ruleset import RuleSet


class Change(NamedTuple):
    """`text` is a command, such as `use 8×16`, and `rules` are the rules after it."""

    text: str
    rules: RuleSet


class Options(NamedTuple):
    """Changes of one kind, mildest first, and how many that paint are enough."""

    changes: Iterable[Change]
    enough: int = 1


def with_item(rules: RuleSet, key: str, index: int, **fields: Any) -> RuleSet:
    """The rules with some fields of one color or distribution changed."""
    items = getattr(rules, key)
    return replace(rules, **{key: (*items[:index], replace(items[index], **fields), *items[index + 1 :])})


def without_item(rules: RuleSet, key: str, index: int) -> RuleSet:
    items = getattr(rules, key)
    return replace(rules, **{key: items[:index] + items[index + 1 :]})
