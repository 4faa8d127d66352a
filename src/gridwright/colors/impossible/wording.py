"""Words the rules of a conflict, each beside the field of the rule file that states it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from gridwright.colors.adjacency import ADJACENCY
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict, Field, Obstacle
from gridwright.colors.ruleset import RuleSet
from gridwright.colors.symmetry import SYMMETRIES
from gridwright.constraints.families import Likeness, Quotas, Separation, Spacing, Stencil
from gridwright.model.geometry import Cell, describe
from gridwright.model.words import listed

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
    if model.is_stock(index):
        for color in sorted(colors[0]):
            if family.binds(0, color):
                text = f"The stock allows {family.amount(0, color)}."
                yield Obstacle("stock", text, (), ("colors", color, "stock"))
        return
    if len(colors) > _MOST_NAMED:
        names = [family.value_names[color] for color in sorted(set().union(*colors.values()))]
        which = "every color" if len(names) == model.colors else listed(names)
        text = f"{groups_named(family, sorted(colors))} each have their count of {which}."
        yield of_groups(model, index, sorted(colors), text)
        return
    for group, involved in sorted(colors.items()):
        shares = [family.amount(group, color) for color in sorted(involved)]
        if len(involved) == model.colors and len({family.amount(group, k, "cell") for k in involved}) == 1:
            shares = [f"{family.amount(group, 0, 'cell')} of each color"]
        yield of_groups(model, index, [group], f"{family.group_names[group]} has {listed(shares)}.")


def of_stencils(rules: RuleSet, stencils: Iterable[tuple[Stencil, Iterable[Cell]]]) -> Iterator[Obstacle]:
    """Each rule on neighbors once, with all of the cells at which it matters; then `wrap`, if that may."""
    places: dict[tuple[str, Field, str], set[Cell]] = defaultdict(set)
    colors: dict[tuple[str, Field, str], set[int]] = defaultdict(set)
    mirrored: set[Cell] = set()
    for stencil, cells in stencils:
        if isinstance(stencil, Likeness):
            mirrored.update(cells)
        else:
            key = stencil.name, *_stated(rules, stencil)
            places[key].update(cells)
            colors[key].add(stencil.index)
    for (name, field, meaning), involved in colors.items():
        subject = rules.colors[min(involved)].name if len(involved) == 1 else "a color"
        cells = _ordered(places[name, field, meaning])
        where = "In the whole grid" if len(cells) == len(rules.surface) else f"In {_area_of(cells)}"
        yield Obstacle(
            name, f"{where}, {meaning if name == 'apart' else f'{subject} {meaning}'}.", cells, field
        )
    yield from _of_seams(rules, set().union(*places.values()))
    if mirrored:
        yield of_symmetry(rules, mirrored)


def of_symmetry(rules: RuleSet, cells: Iterable[Cell]) -> Obstacle:
    text = f"The grid {SYMMETRIES[rules.symmetry or ''].meaning}."
    return Obstacle("symmetry", text, _ordered(cells), ("symmetry",))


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
    return (
        *of_pins(rules, model.pins),
        *counts,
        *of_stencils(rules, [(each, everywhere) for each in model.stencils]),
    )


def with_remark(conflict: Conflict, remark: str) -> Conflict:
    """The conflict with one more sentence at its end."""
    return *conflict[:-1], replace(conflict[-1], text=f"{conflict[-1].text} {remark}")


def groups_named(family: Quotas, groups: Sequence[int]) -> str:
    """`Row 1, row 2 and row 5`, cut short if long."""
    first, *others = (family.group_names[group] for group in groups)
    if len(groups) > 3:
        return f"{first} and {len(others):,} others"
    return listed([first, *map(_uncapitalized, others)])


def region_named(family: Quotas, groups: Sequence[int]) -> str:
    return "The grid" if len(groups) == len(family.groups) else groups_named(family, groups)


def _stated(rules: RuleSet, stencil: Stencil) -> tuple[Field, str]:
    """Where the rule file states a rule on neighbors, and what that says."""
    own: Field = "colors", stencil.index
    if isinstance(stencil, Separation):
        pair = {rules.colors[stencil.index].name, rules.colors[stencil.rival].name}
        number = list(map(set, rules.apart)).index(pair)
        return ("apart", number), f"{' and '.join(rules.apart[number])} never share a side"
    if isinstance(stencil, Spacing):
        meaning = f"keeps {stencil.distance} rows or columns from itself"
        return ("spacing",) if stencil.distance == rules.spacing else (*own, "spacing"), meaning
    field = ("adjacency",) if stencil.name in rules.adjacency else (*own, "adjacency")
    return field, ADJACENCY[stencil.name].meaning


def _of_seams(rules: RuleSet, cells: Collection[Cell]) -> Iterator[Obstacle]:
    """`wrap`, where some of the cells are near enough to meet over an edge."""
    reach = max(2, *map(rules.spacing_of, rules.colors))
    for axis, length in enumerate((rules.rows, rules.columns)):
        lines = [cell[axis] for cell in cells]
        if rules.surface.wraps[axis] and lines and length - max(lines) + min(lines) < reach:
            ends = _ordered(cell for cell in cells if cell[axis] in (min(lines), max(lines)))
            yield Obstacle("wrap", "The rules on neighbors hold over the edges too.", ends, ("wrap",))
            return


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
