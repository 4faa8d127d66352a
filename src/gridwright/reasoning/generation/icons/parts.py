"""Counts the black parts and the holes of a picture, which the eye misses at once if they merge or vanish."""

from collections import Counter
from itertools import pairwise

import numpy as np

from gridwright.algorithms.union_find import UnionFind
from gridwright.reasoning.generation.bitmaps import Bitmap


def count_parts(black: Bitmap, least: int = 1) -> tuple[int, int]:
    """The black parts and the white ones, of at least so many cells. Cells join at corners too."""
    framed = np.pad(black, 1)
    return _count(framed, least), _count(~framed, least)


def _count(marked: Bitmap, least: int) -> int:
    """Joins the runs of each row to those that they touch in the next."""
    rows, edges = np.nonzero(np.diff(marked, axis=1, prepend=False, append=False))
    runs = list(zip(edges[::2].tolist(), edges[1::2].tolist(), strict=True))
    firsts = np.searchsorted(rows[::2], range(len(marked) + 1)).tolist()
    parts = UnionFind(len(runs))
    for above, below in pairwise(range(*span) for span in pairwise(firsts)):
        for one in above:
            for other in below:
                if runs[one][0] <= runs[other][1] and runs[other][0] <= runs[one][1]:
                    parts.union(one, other)
    sizes = Counter[int]()
    for index, (start, stop) in enumerate(runs):
        sizes[parts.find(index)] += stop - start
    return sum(size >= least for size in sizes.values())
