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
    return _spliced(rules, key, index, replace(getattr(rules, key)[index], **fields))


def without_item(rules: RuleSet, key: str, index: int) -> RuleSet:
    return _spliced(rules, key, index)


def _spliced(rules: RuleSet, key: str, index: int, *items: object) -> RuleSet:
    held = getattr(rules, key)
    changes: dict[str, Any] = {key: (*held[:index], *items, *held[index + 1 :])}
    return replace(rules, **changes)
