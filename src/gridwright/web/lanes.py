"""Warm worker processes, in lanes, so that long searches of one kind never hold up work of another."""

import math
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from gridwright.jobs.clock import OutOfTime
from gridwright.jobs.worker import Worker, WorkerDied
from gridwright.model.errors import GridwrightError

MOST_WAITING = 64

_STOPPED = "the studio has been stopped"
_POLL_SECONDS = 0.05
_SECONDS_TO_RESPOND = 10
_GRACE_SECONDS = 0.4
"""A call that nobody waits for may run on this long, since a new worker would cost more."""


class Busy(GridwrightError):
    """A lane cannot take a call: too many are waiting, or it is closed."""


@dataclass
class Call:
    """A function to run in a worker. The worker is ended if that takes more than `seconds`."""

    function: Callable[[], Any]
    seconds: float = math.inf
    outcome: Future[Any] = field(default_factory=Future)
    abandoned: bool = False

    def abandon(self) -> None:
        self.abandoned = True
        self.outcome.cancel()


class Lane:
    """Workers that take calls in turn. Each runs `warm_up` first, and is replaced once it has been ended."""

    def __init__(self, workers: int, warm_up: Callable[[], None]) -> None:
        self._warm_up = warm_up
        self._calls: SimpleQueue[Call | None] = SimpleQueue()
        self._closed = False
        self._threads = [
            threading.Thread(target=self._tend, args=(Worker(),), daemon=True) for _ in range(workers)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, call: Call) -> None:
        if self._closed or self._calls.qsize() >= MOST_WAITING:
            raise Busy("the studio is busy; try again in a moment")
        self._calls.put(call)

    def close(self) -> None:
        """End the workers, and fail the calls that are running or waiting."""
        self._closed = True
        for _ in self._threads:
            self._calls.put(None)
        for thread in self._threads:
            thread.join()
        while not self._calls.empty():
            if (call := self._calls.get()) and call.outcome.set_running_or_notify_cancel():
                call.outcome.set_exception(Busy(_STOPPED))

    def _tend(self, worker: Worker) -> None:
        passed_on = None
        while True:
            passed_on = self._use(worker, passed_on)
            worker.end()
            if self._closed:
                self._calls.put(passed_on)  # for `close` to fail
                return
            worker = Worker()

    def _use(self, worker: Worker, first: Call | None) -> Call | None:
        """Give a worker calls until it is no longer fit for any. Returns the call that found it dead."""
        with suppress(Exception):  # whatever went wrong will again, in a call whose caller can show it
            self._run(worker, Call(self._warm_up))
        if first and not self._settle(worker, first):
            return None
        while not self._closed and (call := self._calls.get()):
            if not self._responds(worker):
                return call
            if not self._settle(worker, call):
                break
        return None

    def _responds(self, worker: Worker) -> bool:
        """A call must never run twice, so a worker that may have died while idle is tried with another."""
        try:
            self._run(worker, Call(os.getpid, _SECONDS_TO_RESPOND))
        except GridwrightError:
            return False
        return True

    def _settle(self, worker: Worker, call: Call) -> bool:
        """Give a call its outcome. Returns whether the worker is fit for another."""
        if call.outcome.set_running_or_notify_cancel():
            try:
                call.outcome.set_result(self._run(worker, call))
            except Exception as error:
                call.outcome.set_exception(error)
                return not isinstance(error, OutOfTime | WorkerDied)
        return True

    def _run(self, worker: Worker, call: Call) -> Any:
        deadline = time.monotonic() + call.seconds
        worker.send(call.function)
        while not worker.connection.poll(_POLL_SECONDS):
            if call.abandoned:
                deadline = min(deadline, time.monotonic() + _GRACE_SECONDS)
            if self._closed:
                raise Busy(_STOPPED)
            if time.monotonic() > deadline:
                raise OutOfTime("out of time")
        return worker.receive()
