"""Rules that do not fit the grid, each by itself."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from gridwright.colors.groups import covers, quotas, set_names, sizes_in, tile_of
from gridwright.colors.obstacle import Conflict, Field, Obstacle
from gridwright.colors.ruleset import Distribution, RuleSet
from gridwright.colors.shares import bounds_in, shares_in
from gridwright.colors.symmetry import SYMMETRIES, has_symmetric_outline, images
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import cells, describe
from gridwright.model.words import counted, listed

_MOST_BAD_COUNTS = 5


@lru_cache(maxsize=2)  # the rules, the proofs and the advice all ask
def all_misfits(rules: RuleSet) -> Conflict:
    """Each has the name of its distribution, or `symmetry`."""
    indexes = in_time(range(len(rules.distribution)))
    return *[obstacle for index in indexes for obstacle in _misfits(rules, index)], *_lopsided(rules)


def _misfits(rules: RuleSet, index: int) -> Iterator[Obstacle]:
    """What is wrong with one distribution by itself."""
    spec = rules.distribution[index]
    if not covers(rules, spec):
        yield _ragged(rules, index)
    elif _miscounts(rules, spec):
        text = "The distribution has more or fewer groups than lists of counts."
        yield Obstacle(set_names(rules)[index], text, (), ("distribution", index))
    elif groups := list(islice(_unfilled(rules, spec), _MOST_BAD_COUNTS)):
        yield from (
            _bad_totals(rules, index, groups) if spec.counts else [_indivisible(rules, index, groups[0])]
        )


def fits(rules: RuleSet, spec: Distribution) -> bool:
    """Whether a distribution, which need not have been read for these rules, can share out every group."""
    if not covers(rules, spec) or _miscounts(rules, spec):
        return False
    return next(_unfilled(rules, spec), None) is None


def _lopsided(rules: RuleSet) -> Iterator[Obstacle]:
    """A symmetry that the grid's own outline lacks."""
    if rules.symmetry is None or has_symmetric_outline(rules):
        return
    surface, moves = rules.surface, images(rules)
    inside = in_time(surface.cells())
    strays = [cell for cell in inside if any(image(*cell) not in surface for image in moves)]
    reason = f"the shape has no match for {describe(strays[0])}" if rules.shape else "it is not square"
    text = f"The grid {SYMMETRIES[rules.symmetry].meaning}, but {reason}."
    yield Obstacle("symmetry", text, tuple(strays), ("symmetry",))


def _miscounts(rules: RuleSet, spec: Distribution) -> bool:
    """No file is read so, but a change that is tried as a remedy can alter the number of groups."""
    return spec.counts is not None and len(spec.counts) != len(sizes_in(rules, spec))


def _unfilled(rules: RuleSet, spec: Distribution) -> Iterator[int]:
    """The groups that no counts within the slack fill. Shares by weight fill any group, given any slack."""
    if spec.counts:
        sizes = sizes_in(rules, spec)
        bounds = zip(sizes, *bounds_in(rules, spec, sizes), strict=True)
        return (n for n, (size, least, most) in enumerate(bounds) if not sum(least) <= size <= sum(most))
    if rules.slack_of(spec):
        return iter(())
    return (
        n for n, shares in enumerate(shares_in(rules, spec, sizes_in(rules, spec))) if not shares.are_whole
    )


def _ragged(rules: RuleSet, index: int) -> Obstacle:
    spec = rules.distribution[index]
    height, width = tile_of(spec, rules.rows, rules.columns)
    bottom, right = rules.rows // height * height, rules.columns // width * width
    left_over = [cell for cell in cells(rules.rows, rules.columns) if cell[0] >= bottom or cell[1] >= right]
    pieces = f"Blocks of {height}×{width}" if spec.kind == "blocks" else f"Bands of {spec.span} {spec.kind}"
    text = f"{pieces} do not tile a {rules.rows}×{rules.columns} grid."
    return Obstacle(set_names(rules)[index], text, tuple(left_over), ("distribution", index))


def _indivisible(rules: RuleSet, index: int, number: int) -> Obstacle:
    family, spec = quotas(rules, index), rules.distribution[index]
    way = "evenly"
    if spec.weights or any(color.weight is not None for color in rules.colors):
        shares = list(shares_in(rules, spec, list(map(len, family.groups))))[number]
        amounts = [f"{round(numerator / shares.denominator, 2):g}" for numerator in shares.numerators]
        way = f"by their weights: they would get {listed(amounts)}"
    name, group = family.group_names[number], family.groups[number]
    text = f"{name} has {counted(len(group), 'cell')}, which {len(rules.colors)} colors cannot share {way}."
    return Obstacle(family.name, text, tuple(group), ("distribution", index))


def _bad_totals(rules: RuleSet, index: int, numbers: list[int]) -> Iterator[Obstacle]:
    family, counts = quotas(rules, index), rules.distribution[index].counts or ()
    for number in numbers:
        name, group = family.group_names[number], family.groups[number]
        text = f"{name} has {counted(len(group), 'cell')}, but its counts add up to {sum(counts[number])}."
        field: Field = "distribution", index, "counts", number
        yield Obstacle(family.name, text, tuple(group), field)
