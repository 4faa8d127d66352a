"""Lays a board and its propagators out in the flat arrays that the kernel runs on."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, groupby
from typing import Any

from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.reasoning.deduction.kernel import IDLE, NOBODY, Agenda
from gridwright.reasoning.deduction.knowledge import FALSE, NEVER, UNFILLED, Knowledge
from gridwright.reasoning.deduction.tactic import RANKS, Propagator

MOST_VALUES_WATCHED_APART = 32
_LEAST_ROOM_FOR_FINDINGS = 1 << 10


def ints(numbers: Iterable[int]) -> "array[int]":
    return array("i", numbers if isinstance(numbers, list) else list(numbers))


def filled(number: int, length: int) -> "array[int]":
    return array("i", [number]) * length


class Numbering:
    """The board's variables, and after them one binary variable for each switch."""

    def __init__(self, board: Board, switches: int) -> None:
        widths = [1 if layer.is_binary else len(layer.values) for layer in board.layers for _ in layer.tiles]
        widths += [1] * switches
        self.visible = len(board.visible)
        self.first_boolean = ints(accumulate(widths, initial=1))
        self.booleans = board.booleans + switches
        self.variable_of = filled(0, 1)
        claims, denials, self.keys = filled(0, 1), filled(0, 0), 1
        for variable, width in enumerate(widths):
            self.variable_of += filled(variable, width)
        for width, alike in groupby(widths):
            count = len(list(alike))
            if width <= MOST_VALUES_WATCHED_APART:
                claims += ints(range(self.keys, self.keys + 2 * width * count, 2))
                denials += ints(range(self.keys + 1, self.keys + 2 * width * count, 2))
                self.keys += 2 * width * count
                continue
            for key in range(self.keys, self.keys + count):
                claims += filled(key, width)
                denials += filled(key, width)
            self.keys += count
        self.key = claims + denials[::-1]

    def knowledge(self, memory: int) -> Knowledge:
        """Nothing is known yet."""
        variables = len(self.first_boolean) - 1
        truth, tally = filled(0, 2 * self.booleans + 1), filled(0, 5)
        truth[NEVER], tally[UNFILLED] = FALSE, self.visible
        found = filled(0, _LEAST_ROOM_FOR_FINDINGS + 16 * variables)
        return Knowledge(
            truth, filled(-1, variables), filled(0, self.booleans), found, filled(0, 2 * memory + 2), tally
        )

    def agenda(self, propagators: Sequence[Propagator]) -> Agenda:
        """Every propagator waits in its queue."""
        ranks = [each.tactic.effort for each in propagators]
        switches = [[switch for source in each.sources for switch in source.switches] for each in propagators]
        watchers: list[list[int]] = [[] for _ in range(self.keys)]
        records: list[int] = []
        starts: dict[int, int] = {}
        key_of = self.key.__getitem__
        for number, propagator in enumerate(propagators):
            if not number % 1024:
                checkpoint()
            for key in set(map(key_of, chain(propagator.watched, switches[number]))):
                watchers[key].append(number)
            if id(propagator.record) not in starts:
                starts[id(propagator.record)] = len(records)
                records += propagator.record
        record_start = [starts[id(each.record)] for each in propagators]
        following, head, tail = filled(IDLE, len(propagators)), filled(NOBODY, RANKS), filled(0, RANKS)
        for number in reversed(range(len(propagators))):
            rank = ranks[number]
            tail[rank] = number if head[rank] == NOBODY else tail[rank]
            following[number], head[rank] = head[rank], number
        shared_records: Any = memoryview(ints(records))  # so that a slice of it is no copy
        return Agenda(
            variable_of=self.variable_of,
            first_boolean=self.first_boolean,
            is_visible=filled(1, self.visible) + filled(0, len(self.first_boolean) - self.visible),
            key=self.key,
            watch_start=ints(accumulate(map(len, watchers), initial=0)),
            watchers=ints(chain.from_iterable(watchers)),
            tactic=[each.tactic.examine for each in propagators],
            rank=ints(ranks),
            subject=ints([each.subject for each in propagators]),
            record_start=ints(record_start),
            record_stop=ints(
                [start + len(each.record) for start, each in zip(record_start, propagators, strict=True)]
            ),
            records=shared_records,
            guard_start=ints(accumulate(map(len, switches), initial=0)),
            guards=ints(chain.from_iterable(switches)),
            following=following,
            head=head,
            tail=tail,
            cause=filled(NOBODY, self.booleans),
            harmless=filled(0, 2 * self.booleans + 1),
        )
