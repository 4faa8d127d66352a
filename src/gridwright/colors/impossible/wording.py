"""Words the rules of a conflict, each beside the field of the rule file that states it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from gridwright.colors.adjacency import ADJACENCY
from gridwright.colors.impossible.obstacle import Conflict, Field, Obstacle
from gridwright.colors.model import Model
from gridwright.colors.ruleset import RuleSet
from gridwright.constraints.families import Ban, Quotas
from gridwright.model.geometry import Cell, describe
from gridwright.model.words import counted, listed

_MOST_NAMED = 6


def of_groups(model: Model, index: int, groups: Sequence[int], text: str) -> Obstacle:
    """An obstacle that concerns some groups of one distribution."""
    family = model.quotas[index]
    field: Field = ("distribution", index)
    if model.rules.distribution[index].counts:
        field += ("counts", groups[0]) if len(groups) == 1 else ("counts",)
    return Obstacle(
        family.name, text, _ordered(cell for group in groups for cell in family.groups[group]), field
    )


def of_quotas(model: Model, index: int, colors: Mapping[int, Collection[int]]) -> Iterator[Obstacle]:
    """The counts of some colors in some groups: group by group, or in one sentence where they are many."""
    family = model.quotas[index]
    if len(colors) > _MOST_NAMED:
        names = [family.value_names[color] for color in sorted(set().union(*colors.values()))]
        which = "every color" if len(names) == model.colors else listed(names)
        text = f"{groups_named(family, sorted(colors))} each have their count of {which}."
        yield of_groups(model, index, sorted(colors), text)
        return
    for group, involved in sorted(colors.items()):
        counts = family.counts[group]
        shares = [counted(counts[color], f"{family.value_names[color]} cell") for color in sorted(involved)]
        if len(involved) == model.colors and len(set(counts)) == 1:
            shares = [f"{counted(counts[0], 'cell')} of each color"]
        yield of_groups(model, index, [group], f"{family.group_names[group]} has {listed(shares)}.")


def of_bans(rules: RuleSet, bans: Iterable[tuple[Ban, Iterable[Cell]]]) -> Iterator[Obstacle]:
    """Each adjacency rule once, with all of the cells at which it matters."""
    places: dict[tuple[str, Field], set[Cell]] = defaultdict(set)
    colors: dict[tuple[str, Field], set[int]] = defaultdict(set)
    for ban, cells in bans:
        key = ban.name, ("adjacency",) if ban.name in rules.adjacency else ("colors", ban.index, "adjacency")
        places[key].update(cells)
        colors[key].add(ban.index)
    for (name, field), involved in colors.items():
        subject = rules.colors[min(involved)].name if len(involved) == 1 else "a color"
        cells = _ordered(places[name, field])
        where = "In the whole grid" if len(cells) == rules.rows * rules.columns else f"In {_area_of(cells)}"
        yield Obstacle(name, f"{where}, {subject} {ADJACENCY[name].meaning}.", cells, field)


def of_pins(rules: RuleSet, cells: Collection[Cell]) -> Iterator[Obstacle]:
    wanted = set(cells)
    pins = [(number, pin) for number, pin in enumerate(rules.pins) if pin.at in wanted]
    if len(pins) > 2 * _MOST_NAMED:
        pinned = _ordered(pin.at for _, pin in pins)
        yield Obstacle("pin", f"In {_area_of(pinned)}, {len(pinned):,} cells are pinned.", pinned, ("pins",))
        return
    for number, pin in pins:
        yield Obstacle("pin", pin.sentence(), (pin.at,), ("pins", number))


def of_all_rules(model: Model) -> Conflict:
    """The whole rule file, where there is no time to single out a part of it."""
    rules, everywhere = model.rules, list(model.board.variable_at)
    counts = [
        obstacle
        for index, family in enumerate(model.quotas)
        for obstacle in of_quotas(model, index, dict.fromkeys(range(len(family.groups)), range(model.colors)))
    ]
    return *of_pins(rules, model.pins), *counts, *of_bans(rules, [(ban, everywhere) for ban in model.bans])


def groups_named(family: Quotas, groups: Sequence[int]) -> str:
    """`Row 1, row 2 and row 5`, cut short if long."""
    first, *others = (family.group_names[group] for group in groups)
    if len(groups) > 3:
        return f"{first} and {len(others):,} others"
    return listed([first, *map(_uncapitalized, others)])


def _uncapitalized(words: str) -> str:
    return words[:1].lower() + words[1:]


def _area_of(cells: Collection[Cell]) -> str:
    """The box around some cells: `rows 1–2, column 3`."""
    if len(cells) == 1:
        return describe(*cells)
    return ", ".join(
        f"{noun} {min(lines) + 1}"
        if min(lines) == max(lines)
        else f"{noun}s {min(lines) + 1}–{max(lines) + 1}"
        for noun, lines in zip(("row", "column"), zip(*cells, strict=True), strict=True)
    )


def _ordered(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(set(cells)))
