"""Reads the lists of numbers that stand beside a grid's rows and above its columns."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

from gridwright.reading.vision.arrays import spans, two_means
from gridwright.reading.vision.boxes import around
from gridwright.reading.vision.digits import recognize
from gridwright.reading.vision.findings import LEGIBLE, Sighting
from gridwright.reading.vision.margins import Band, Margin, Side
from gridwright.reading.vision.numbers import Scrap
from gridwright.reading.vision.views import GridView, measured

_DEEPEST = 30
_WIDEST_GAP = 1.1
"""In cells, between two numbers of one list."""
_USUAL_PARTING = 1.05
"""Digits whose middles lie farther apart than this many times their height belong to two numbers."""
_SOFTNESS = 0.035
_MOST_DIGITS = 3
_BEAM = 8

_Lists: TypeAlias = dict[tuple[int, ...], float]


class _Blob(NamedTuple):
    """Ink in one line's margin: a digit, or several that touch or stand side by side across the line."""

    start: int
    stop: int
    share: slice
    scrap: Scrap


@measured
def read_lists(view: GridView, side: Side) -> Band:
    """Each line's list, in reading order."""
    room = view.columns if side in ("left", "right") else view.rows
    margin = Margin(view, side, min(_DEEPEST, room // 2 + 3))
    lines = _blobs(margin)
    if not any(lines):
        return {}
    height = float(np.median([len(blob.scrap.ink) for line in lines for blob in line]))
    lines = [[blob for blob in line if len(blob.scrap.ink) > 0.6 * height] for line in lines]
    joins = _joins(lines, height) if margin.is_beside else [[0.0] * len(line) for line in lines]
    scraps = {
        (line, first, last): scrap
        for line, blobs in enumerate(lines)
        for first in range(len(blobs))
        for last in range(first, min(first + _MOST_DIGITS, len(blobs)))
        if math.prod(joins[line][first:last]) > 0.002
        and (scrap := margin.scrap(blobs[first].share, slice(blobs[first].start, blobs[last].stop)))
    }
    numbers: dict[int, dict[tuple[int, int], dict[int, float]]] = defaultdict(dict)
    for (line, first, last), chances in zip(scraps, recognize([s.ink for s in scraps.values()]), strict=True):
        numbers[line][first, last] = chances
    order = -1 if side in ("left", "top") else 1
    band = {}
    for line, found in numbers.items():
        if count := _legible_count(found):
            lists = _lists(found, joins[line][:count], room)
            box = around(blob.scrap.box for blob in lines[line][:count])
            band[line] = Sighting({runs[::order]: chance for runs, chance in lists.items()}, box)
    return band


def _blobs(margin: Margin) -> list[list[_Blob]]:
    """Those of each line, from the grid outward up to a wide gap."""
    cell, lines = margin.view.cell, []
    for share in margin.shares(0, 3 * margin.view.cell):
        middle = slice(share.start + cell // 6, share.stop - cell // 6)
        blobs: list[_Blob] = []
        for start, stop in spans(margin.strong(middle).max(0)):
            if start - (blobs[-1].stop if blobs else 0) > _WIDEST_GAP * cell:
                break
            if stop > 0.2 * cell and (scrap := margin.scrap(share, slice(start, stop))):
                blobs.append(_Blob(start, stop, share, scrap))
        lines.append(blobs)
    return lines


def _joins(lines: Sequence[Sequence[_Blob]], height: float) -> list[list[float]]:
    """For each blob, the chance that it forms one number with the next."""
    widths = [blob.stop - blob.start for line in lines for blob in line]
    digit = min(0.75 * height, float(np.percentile(widths, 60)))

    def apart(inner: _Blob, outer: _Blob) -> float:
        halves = (min(blob.stop - blob.start, digit) / 2 for blob in (inner, outer))
        return (outer.start - inner.stop + sum(halves)) / height

    distances = [[apart(*pair) for pair in pairwise(line)] for line in lines]
    every = np.concatenate([[], *distances])
    near, far = two_means(every[every < 2]) if (every < 2).any() else (0, 0)
    parting = (near + far) / 2 if near < _USUAL_PARTING and far > 1.35 * near else _USUAL_PARTING
    parting = min(parting, 1.2 * _USUAL_PARTING)
    return [
        [*(0.5 - math.tanh((each - parting) / _SOFTNESS / 2) / 2 for each in line), 0] for line in distances
    ]


def _legible_count(numbers: Mapping[tuple[int, int], Mapping[int, float]]) -> int:
    """How many blobs there are up to the last that is a number. What lies beyond is the page's text."""
    legible = (last + 1 for (_, last), odds in numbers.items() if max(odds.values(), default=0) > LEGIBLE)
    return max(legible, default=0)


def _lists(
    numbers: Mapping[tuple[int, int], Mapping[int, float]], joins: Sequence[float], room: int
) -> _Lists:
    """The likely ways to read a line. A number too large for it is far likelier to be two."""
    upto: list[_Lists] = [{(): 1.0}]
    ways = [1.0]
    for last in range(len(joins)):
        longer: _Lists = defaultdict(float)
        ways.append(0)
        for first in range(last + 1):
            if (chances := numbers.get((first, last))) is None:
                continue
            way = math.prod(joins[first:last]) * (1 - joins[last] if last + 1 < len(joins) else 1)
            likeliest = max(chances, key=chances.__getitem__, default=0)
            way = max(way, 1e-9) * (1 if likeliest <= room and (likeliest or len(joins) == 1) else 1e-4)
            ways[-1] += ways[first] * way
            for runs, so_far in upto[first].items():
                for number, chance in chances.items():
                    longer[*runs, number] += so_far * way * chance
        upto.append(dict(sorted(longer.items(), key=lambda item: -item[1])[:_BEAM]))
    return {runs: chance / ways[-1] for runs, chance in upto[-1].items()}
