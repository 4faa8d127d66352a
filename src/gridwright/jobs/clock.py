"""Time limits. The clock only ever stops a search; it never steers one, so seeds stay repeatable."""

import math
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from typing import TypeVar

from gridwright.model.errors import GridwrightError, InputError, quoted

T = TypeVar("T")

_deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)
interrupted = threading.Event()
"""Set by the command on Ctrl-C, because compilers and other native code can swallow the exception."""


class OutOfTime(GridwrightError):
    """The time limit passed before the work was done."""


def require_time_limit(seconds: float | None) -> None:
    """For a batch to call first, so that a bad limit is one mistake, and not one for each item."""
    if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
        raise InputError(f"the time limit must be more than 0 seconds, not {quoted(seconds)}")


@contextmanager
def limited_to(seconds: float | None) -> Iterator[None]:
    """Make `checkpoint` raise once `seconds` have passed. An outer limit still holds."""
    require_time_limit(seconds)
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    token = _deadline.set(min(deadline, _deadline.get()))
    try:
        yield
    finally:
        _deadline.reset(token)


@contextmanager
def off_the_clock() -> Iterator[None]:
    """Lift the innermost limit meanwhile, and then put it off by the time that has passed."""
    deadline, started = _deadline.get(), time.monotonic()
    _deadline.set(math.inf)
    try:
        yield
    finally:
        _deadline.set(deadline + time.monotonic() - started)


def checkpoint() -> None:
    """Raise `OutOfTime` if the limit has passed. Long work calls this many times a second."""
    if interrupted.is_set():
        raise KeyboardInterrupt
    if time.monotonic() > _deadline.get():
        raise OutOfTime("out of time; raise --time-limit")


def in_time(items: Iterable[T]) -> Iterator[T]:
    """The items, with a checkpoint before each."""
    for item in items:
        checkpoint()
        yield item


def seconds_left() -> float:
    """For outside programs that keep their own clock. Infinite without a limit."""
    return max(0.0, _deadline.get() - time.monotonic())
