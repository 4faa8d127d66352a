"""Counts that a symmetry rules out, since it colors cells in twos, fours or eights."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from gridwright.colors.impossible.wording import of_quotas, of_symmetry
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict
from gridwright.jobs.clock import checkpoint


def uneven_orbits(model: Model) -> Iterator[Conflict]:
    """Groups that meet the same orbits have the same counts, so they are judged together."""
    if not model.orbits:
        return
    number_at = {cell: number for number, orbit in enumerate(model.orbits) for cell in orbit}
    alike: dict[frozenset[tuple[int, int]], list[tuple[int, int]]] = defaultdict(list)
    for index, family in enumerate(model.quotas):
        checkpoint()
        for group, cells in enumerate(family.groups):
            alike[frozenset(Counter(map(number_at.__getitem__, cells)).items())].append((index, group))
    for met, groups in alike.items():
        lumps = [lump for _, lump in met]
        if not _can_share(model, lumps, groups):
            for spare in list(groups):
                others = [other for other in groups if other != spare]
                groups = groups if not others or _can_share(model, lumps, others) else others
            counts = [of_quotas(model, index, {group: range(model.colors)}) for index, group in groups]
            cells = [cell for index, group in groups for cell in model.quotas[index].groups[group]]
            yield *[obstacle for some in counts for obstacle in some], of_symmetry(model.rules, cells)


def _can_share(model: Model, lumps: Sequence[int], groups: Sequence[tuple[int, int]]) -> bool:
    """False if cells that come in these lumps cannot meet the bounds of all the groups."""
    least = list(map(max, zip(*[model.quotas[index].least[group] for index, group in groups], strict=True)))
    most = list(map(min, zip(*[model.quotas[index].most[group] for index, group in groups], strict=True)))
    for step in (2, 4, 8):
        # Each count is whole steps and a rest. Only the lumps that are no multiple of a step make rests.
        loose, grain = sum(lump for lump in lumps if lump % step), _grain(lumps, step)
        spans = {0: (0, 0)}  # by the sum of the rests: the least and the most that the counts add up to
        for low, high in zip(least, most, strict=True):
            spans = _extended(spans, low, high, step, grain, loose)
        if not any(
            low <= sum(lumps) <= high and (loose - rests) % step == 0 for rests, (low, high) in spans.items()
        ):
            return False
    return True


def _grain(lumps: Sequence[int], step: int) -> int:
    return min(lump & -lump for lump in (*lumps, step))


def _extended(
    spans: dict[int, tuple[int, int]], low: int, high: int, step: int, grain: int, loose: int
) -> dict[int, tuple[int, int]]:
    """The spans with one more color, whose count lies from `low` to `high`."""
    found: dict[int, tuple[int, int]] = {}
    for rest in range(0, step, grain):
        first, last = low + (rest - low) % step, high - (high - rest) % step
        for rests, (lowest, highest) in spans.items():
            if first <= last and rests + rest <= loose:
                known = found.get(rests + rest, (lowest + first, highest + last))
                found[rests + rest] = min(known[0], lowest + first), max(known[1], highest + last)
    return found
