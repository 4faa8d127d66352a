"""The ways to ask less of one rule, mildest first. The last is always to drop it."""

from collections.abc import Iterator
from dataclasses import replace

from gridwright.colors.advice.change import Change, with_item, without_item
from gridwright.colors.groups import set_names
from gridwright.colors.obstacle import Obstacle
from gridwright.colors.ruleset import RuleSet
from gridwright.model.geometry import describe
from gridwright.model.words import counted

_MORE_SLACK = (1, 2, 4)


def relaxations(rules: RuleSet, obstacle: Obstacle) -> Iterator[Change]:
    match obstacle.field:
        case ("distribution", int(index), *_):
            yield from _more_slack(rules, index)
            name = set_names(rules)[index]
            yield Change(f"drop the distribution {name}", without_item(rules, "distribution", index))
        case ("adjacency",):
            rest = tuple(name for name in rules.adjacency if name != obstacle.name)
            yield Change(f"drop the rule {obstacle.name}", replace(rules, adjacency=rest))
        case ("colors", int(index), key):
            yield from _of_color(rules, index, str(key), obstacle.name)
        case ("spacing",):
            for spacing in _closer(rules.spacing):
                text = f"set spacing = {spacing}" if spacing else "drop the spacing"
                yield Change(text, replace(rules, spacing=spacing))
        case ("apart", int(index)):
            yield Change(f"let {' and '.join(rules.apart[index])} meet", without_item(rules, "apart", index))
        case ("wrap",):
            for wrap in ("across", "down") if rules.wrap == "both" else ():
                yield Change(f"wrap only {wrap}", replace(rules, wrap=wrap))
            yield Change("drop the wrap", replace(rules, wrap=None))
        case ("symmetry",):
            yield from _less_symmetry(rules)
        case ("pins", *_):
            freed = set(obstacle.cells)
            rest_of_pins = tuple(pin for pin in rules.pins if pin.at not in freed)
            which = f"the cell at {describe(*freed)}" if len(freed) == 1 else counted(len(freed), "cell")
            yield Change(f"free {which}", replace(rules, pins=rest_of_pins))


def _more_slack(rules: RuleSet, index: int) -> Iterator[Change]:
    """For the whole file, unless the distribution has its own."""
    spec = rules.distribution[index]
    for slack in (rules.slack_of(spec) + more for more in _MORE_SLACK):
        if spec.slack is None:
            yield Change(f"set slack = {slack}", replace(rules, slack=slack))
        else:
            changed = with_item(rules, "distribution", index, slack=slack)
            yield Change(f"set slack = {slack} for {set_names(rules)[index]}", changed)


def _of_color(rules: RuleSet, index: int, key: str, name: str) -> Iterator[Change]:
    color = rules.colors[index]
    if key == "adjacency":
        rest = tuple(other for other in color.adjacency if other != name)
        yield Change(
            f"drop the rule {name} for {color.name}", with_item(rules, "colors", index, adjacency=rest)
        )
        return
    for amount in _closer(color.spacing) if key == "spacing" else [None]:
        text = f"set {key} = {amount} for {color.name}" if amount else f"drop the {key} of {color.name}"
        yield Change(text, with_item(rules, "colors", index, **{key: amount}))


def _closer(spacing: int | None) -> list[int | None]:
    smaller = {(spacing or 1) - 1, (spacing or 1) // 2, 2}
    return [*sorted((each for each in smaller if 1 < each < (spacing or 1)), reverse=True), None]


def _less_symmetry(rules: RuleSet) -> Iterator[Change]:
    for symmetry in {"full": ("quarter", "mirror"), "quarter": ("rotational",)}.get(rules.symmetry or "", ()):
        yield Change(f'set symmetry = "{symmetry}"', replace(rules, symmetry=symmetry))
    yield Change("drop the symmetry", replace(rules, symmetry=None))
