"""Counts of two distributions that contradict each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, permutations

from gridwright.colors.impossible.wording import groups_named, of_groups, of_pins, of_quotas, with_remark
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict, Obstacle
from gridwright.jobs.clock import checkpoint
from gridwright.model.words import counted

_MOST_STEPS = 3_000_000


def unequal_totals(model: Model) -> Iterator[Conflict]:
    """Each distribution covers the grid, so all must agree on how much there is of each color."""
    if not model.quotas:
        return
    least = [list(map(sum, zip(*family.least, strict=True))) for family in model.implied]
    most = [list(map(sum, zip(*family.most, strict=True))) for family in model.implied]
    colors, sets, cells = range(model.colors), range(len(model.quotas)), len(model.surface)
    neediest = [max(sets, key=lambda index: least[index][color]) for color in colors]
    meanest = [min(sets, key=lambda index: most[index][color]) for color in colors]

    def total(index: int, color: int) -> Iterator[Obstacle]:
        if model.is_stock(index):
            return of_quotas(model, index, {0: colors if least[index][color] else [color]})
        low, high = least[index][color], most[index][color]
        amount = f"{low:,} to " * (low < high) + counted(high, f"{model.rules.colors[color].name} cell")
        groups = range(len(model.quotas[index].groups))
        return iter([of_groups(model, index, groups, f"Its groups give the grid {amount} in all.")])

    for color, needing, giving in zip(colors, neediest, meanest, strict=True):
        if least[needing][color] > most[giving][color]:
            yield tuple(obstacle for index in sorted((needing, giving)) for obstacle in total(index, color))
    for totals, chosen, sign, limit in ((least, neediest, 1, "at least"), (most, meanest, -1, "at most")):
        if sign * (amount := sum(totals[chosen[color]][color] for color in colors)) > sign * cells:
            parts = dict.fromkeys(found for color in colors for found in total(chosen[color], color))
            yield with_remark(
                tuple(parts), f"Together that is {limit} {amount:,} of {counted(cells, 'cell')}."
            )


def shortages(model: Model) -> Iterator[Conflict]:
    """Groups of one distribution that need more of a color than those of another can give them."""
    specs, steps = model.rules.distribution, 0
    for first, second in permutations(range(len(specs)), 2):
        pair = specs[first], specs[second]
        if not (model.pins or any(spec.counts or spec.weights for spec in pair)):
            continue  # all groups ask for the same mix, so an even spread of it meets both
        if first > second and model.quotas[first].is_exact and model.quotas[second].is_exact:
            continue  # with equal totals, it is the same question as the other way round
        shared = Counter(zip(chain(*model.labels[first]), chain(*model.labels[second]), strict=True))
        del shared[-1, -1]
        for row, column in model.pins:
            shared[model.labels[first][row][column], model.labels[second][row][column]] -= 1
        for color in range(model.colors):
            needs = _beyond_pins(model, first, model.implied[first].least, color)
            flow = _Flow(needs, _beyond_pins(model, second, model.implied[second].most, color), shared)
            cut = flow.bottleneck(_MOST_STEPS - steps)
            if cut:
                yield _worded(model, first, second, color, *cut)
            if (steps := steps + flow.steps) > _MOST_STEPS:
                return


class _Flow:
    """One color's cells, as a flow from groups that have them to groups that need them.

    A needing and a giving group can have no more of the color in common than they have open cells.
    """

    def __init__(self, needs: list[int], stocks: list[int], shared: Counter[tuple[int, int]]) -> None:
        self.needs, self.stocks, self.steps = needs, stocks, len(shared)
        self.room: dict[int, dict[int, int]] = defaultdict(dict)  # giving groups are ~number
        for (needing, giving), count in shared.items():
            self.room[needing][~giving], self.room[~giving][needing] = count, 0

    def bottleneck(self, most_steps: int) -> tuple[list[int], list[int]] | None:
        """Groups whose needs cannot be met, and the groups that have given them all they have."""
        for start in range(len(self.needs)):
            while self.needs[start] > 0 and self.steps <= most_steps:
                checkpoint()
                before, end = self._search(start)
                if end is None:
                    return sorted(g for g in before if g >= 0), sorted(~g for g in before if g < 0)
                self._push(start, before, end)
        return None

    def _search(self, start: int) -> tuple[dict[int, int], int | None]:
        """Each group reached, with the one before it; and a giving group with stock left, if any."""
        before, queue = {start: start}, [start]
        for group in queue:
            for other, room in self.room[group].items():
                self.steps += 1
                if room and other not in before:
                    before[other] = group
                    if other < 0 and self.stocks[~other] > 0:
                        return before, other
                    queue.append(other)
        return before, None

    def _push(self, start: int, before: dict[int, int], end: int) -> None:
        path = [(before[end], end)]
        while (group := path[-1][0]) != start:
            path.append((before[group], group))
        amount = min(self.needs[start], self.stocks[~end], *[self.room[here][there] for here, there in path])
        self.needs[start] -= amount
        self.stocks[~end] -= amount
        for here, there in path:
            self.room[here][there] -= amount
            self.room[there][here] += amount


def _beyond_pins(model: Model, index: int, bounds: Sequence[Sequence[int]], color: int) -> list[int]:
    """Each group's bound on a color, less its pins of that color."""
    counts = [counts[color] for counts in bounds]
    for (row, column), pinned in model.pins.items():
        counts[model.labels[index][row][column]] -= pinned == color
    return counts


def _worded(
    model: Model, first: int, second: int, color: int, needing: list[int], giving: list[int]
) -> Conflict:
    needs, gives, noun = model.implied[first], model.implied[second], f"{model.rules.colors[color].name} cell"
    inside = {cell for group in needing for cell in needs.groups[group]}
    given = {cell for group in giving for cell in gives.groups[group]}
    # Two kinds of pin tighten it: other colors where this one would help, and this one where it is wasted.
    blocked = [cell for cell in inside - given if model.pins.get(cell, color) != color]
    wasted = [cell for cell in given - inside if model.pins.get(cell) == color]
    need = sum(needs.least[group][color] for group in needing)
    stock = sum(gives.most[group][color] for group in giving)
    most = stock - len(wasted) + len(inside - given) - len(blocked)
    text = f"{groups_named(needs, needing)} must have {counted(need, noun)}, but can get at most {most}."
    conflict = [of_groups(model, first, needing, text)]
    if giving:
        limit = "must have just" if gives.is_exact else "can have at most"
        text = f"{groups_named(gives, giving)} {limit} {counted(stock, noun)}."
        conflict.append(of_groups(model, second, giving, text))
    return *conflict, *of_pins(model.rules, blocked + wasted)
