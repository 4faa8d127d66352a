"""Keeps Python's search for reference cycles out of work that makes many small objects and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
"""At Python's own 700, a short command or a small solve spends a tenth of its time looking for garbage."""


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Raise the collector's threshold for a while, unless it is off or another thread has done so."""
    before = gc.get_threshold()
    if not 0 < before[0] < ALLOCATIONS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*before)
