"""The rule files that ship with the package."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gridwright.model.errors import unknown

if TYPE_CHECKING:
    from gridwright.colors.ruleset import RuleSet

_FOLDER = Path(__file__).with_name("rulesets")


@cache
def preset_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


def is_preset(name: str) -> bool:
    return name.strip().lower() in preset_names()


def preset_text(name: str) -> str:
    if not is_preset(name):
        raise unknown("preset", name, preset_names())
    return (_FOLDER / f"{name.strip().lower()}.toml").read_text(encoding="utf-8")


@cache
def preset(name: str) -> "RuleSet":
    from gridwright.colors.parsing import parse_rules
    from gridwright.text.toml import from_toml

    return parse_rules(from_toml(preset_text(name)))


def label_of(rules: "RuleSet") -> str:
    """What to call a rule set: its title, the name of the preset that it is, or `custom`."""
    return rules.title or untitled_label_of(rules)


def untitled_label_of(rules: "RuleSet") -> str:
    """A preset is still that preset in other inks, names or cell shapes."""
    return _names_by_rules().get(_without_looks(rules), "custom")


@cache
def _names_by_rules() -> dict["RuleSet", str]:
    return {_without_looks(preset(name)): name for name in preset_names()}


def _without_looks(rules: "RuleSet") -> "RuleSet":
    numbers = {name: str(index) for index, name in enumerate(rules.color_names)}
    return replace(
        rules,
        title=None,
        cell_aspect=None,
        colors=tuple(replace(color, name="", hex="") for color in rules.colors),
        apart=tuple((numbers[one], numbers[other]) for one, other in rules.apart),
    )
