"""Keeps the garbage collector out of work that makes many objects and no garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    if was_enabled := gc.isenabled():  # of threads that overlap, only the first switches it
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
