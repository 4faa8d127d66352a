"""The one way to run many jobs: here, on local processes, or on a Dask cluster."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from numbers import Integral
from typing import TypeVar

from gridwright.model.errors import InputError, quoted

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

MOST_JOBS = 256
_SECONDS_BEFORE_WORKERS = 1.0
_SECONDS_TO_WARM_UP = 15.0
"""So much of the first item's time may be loading and compiling, which each worker would only repeat."""
_AHEAD_PER_WORKER = 16
_MOST_WORKERS_ON_WINDOWS = 61
"""It waits for at most 63 things at once. This is the limit of Python's own process pool."""


def run_batch(
    work: Callable[[Item], Outcome], items: Iterable[Item], jobs: int | None = 1, scheduler: str | None = None
) -> Generator[Outcome, None, None]:
    """`work` of each item, in order, looking only a bounded way ahead. Closing it ends the workers.

    `work` and the items must pickle. With `jobs` None a batch starts in this process, and spreads
    over all cores once it has run long enough to be worth their start.
    """
    if jobs is not None and not (isinstance(jobs, Integral) and 1 <= jobs <= MOST_JOBS):
        raise InputError(f"--jobs takes 1 to {MOST_JOBS}, not {quoted(jobs)}")
    if scheduler is not None:
        from gridwright.jobs.cluster import run_on_cluster

        return run_on_cluster(work, iter(items), scheduler)
    return _run_locally(work, iter(items), jobs)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run_locally(
    work: Callable[[Item], Outcome], items: Iterator[Item], jobs: int | None
) -> Generator[Outcome, None, None]:
    if jobs is None:
        yield from _run_while_short(work, items)
        jobs = core_count()
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WORKERS_ON_WINDOWS)
    first = list(islice(items, jobs))
    if len(first) > 1:
        yield from _run_on_workers(work, chain(first, items), len(first))
    else:
        yield from map(work, chain(first, items))


def _run_while_short(work: Callable[[Item], Outcome], items: Iterator[Item]) -> Iterator[Outcome]:
    """Work here until workers are worth their start. Time spent on reading or printing does not count."""
    spent, allowance = 0.0, _SECONDS_TO_WARM_UP
    for item in items:
        started = time.monotonic()
        outcome = work(item)
        spent += max(0.0, time.monotonic() - started - allowance)
        allowance = 0.0
        yield outcome
        if spent > _SECONDS_BEFORE_WORKERS:
            return


def _run_on_workers(work: Callable[[Item], Outcome], items: Iterator[Item], count: int) -> Iterator[Outcome]:
    from multiprocessing.connection import wait

    from gridwright.jobs.worker import Worker

    workers: list[Worker] = []
    slots: deque[list[Outcome]] = deque()  # one for each item under way, empty until its outcome is in
    busy: dict[Worker, list[Outcome]] = {}
    try:
        workers.extend(Worker() for _ in range(count))
        while True:
            idle = [worker for worker in workers if worker not in busy]
            for worker, item in zip(idle[: count * _AHEAD_PER_WORKER - len(slots)], items, strict=False):
                worker.send(work, item)
                slots.append(busy.setdefault(worker, []))
            if not slots:
                return
            if slots[0]:
                yield slots.popleft()[0]
            waiting = bool(slots) and not slots[0]
            ready = wait([worker.connection for worker in busy], timeout=None if waiting else 0)
            for worker in [worker for worker in busy if worker.connection in ready]:
                busy.pop(worker).append(worker.receive())
    finally:
        for worker in workers:
            worker.end()
