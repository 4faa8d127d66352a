"""Runs the kernel: as Python at first, and as machine code once enough time has gone into it to pay.

Both give the same results, so the clock steers nothing but the speed.
"""

import math
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import Any

from gridwright.jobs.clock import checkpoint, seconds_left
from gridwright.reasoning.deduction import kernel
from gridwright.reasoning.deduction.kernel import Agenda
from gridwright.reasoning.deduction.knowledge import Knowledge

SECONDS_BEFORE_LOADING = 0.4
SECONDS_BEFORE_COMPILING = 3.0
_LONGEST_COMPILE = 5.0
"""Of one function. With less time left than this, none is begun."""
_ROUNDS_BETWEEN_CHECKPOINTS = 200, 20_000

_interpreted: dict[frozenset[Any], float] = defaultdict(float)
"""The seconds that this process has spent in Python on each set of tactics."""
_loaded: set[Any] = set()


class Runner:
    """Has each function of `kernel`, less its first two arguments. Unless `may_compile`, it never waits."""

    def __init__(self, known: Knowledge, agenda: Agenda, may_compile: bool) -> None:
        self._known, self._agenda, self._may_compile = known, agenda, may_compile
        self._tactics = frozenset(agenda.tactic)
        self._next_try, self._since = SECONDS_BEFORE_LOADING, time.thread_time()
        self.is_compiled = False
        self._bind({name: partial(getattr(kernel, name), known, agenda) for name in kernel.ENTRY_POINTS})
        if self._tactics <= _loaded and _loaded:
            self._switch()

    def _bind(self, functions: dict[str, Any]) -> None:
        self.assign, self.retract = functions["assign"], functions["retract"]
        self.examine, self.find = functions["examine"], functions["find"]
        self.probe, self.wave, self._settle = functions["probe"], functions["wave"], functions["settle"]

    def settle(self, ranks: int) -> bool:
        """Apply all that the lowest ranks show, and say whether that was without a contradiction."""
        while (outcome := self._settle(ranks, _ROUNDS_BETWEEN_CHECKPOINTS[self.is_compiled])) == kernel.SPENT:
            self.tick()
        return bool(outcome >= kernel.SETTLED)

    def tick(self) -> None:
        """Heed the time limit, and change to machine code if it is time to. Call it between runs."""
        checkpoint()
        if not self.is_compiled:
            self._since, before = time.thread_time(), self._since
            _interpreted[self._tactics] += self._since - before
            if _interpreted[self._tactics] >= self._next_try:
                self._next_try = (
                    SECONDS_BEFORE_COMPILING if self._next_try < SECONDS_BEFORE_COMPILING else math.inf
                )
                self._switch()

    def _switch(self) -> None:
        from gridwright.reasoning.deduction.compiled import NotCached, machine_code

        with suppress(NotCached):
            self._bind(machine_code(self._known, self._agenda, self._is_worth_compiling))
            self.is_compiled = True
            _loaded.update(self._tactics)

    def _is_worth_compiling(self) -> bool:
        has_waited = _interpreted[self._tactics] >= SECONDS_BEFORE_COMPILING
        return self._may_compile and has_waited and seconds_left() > _LONGEST_COMPILE
