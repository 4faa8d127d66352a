"""The regular constraint: a row of values that a finite automaton accepts."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import count
from typing import Any, ClassVar

from gridwright.jobs.clock import checkpoint
from gridwright.model.answers import Value
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal, Variable


@dataclass(frozen=True)
class Automaton(Constraint):
    """Reading the variables in order leads from `start` to a state that is accepted.

    A genre makes a frozen dataclass of it, with `start`, `step` and `accepts`. A state must be hashable.
    """

    variables: Sequence[Variable]

    start: ClassVar[Hashable]

    @abstractmethod
    def step(self, state: Any, value: Any) -> Hashable | None:
        """The state after reading a value, or None where nothing that follows could be accepted."""

    @abstractmethod
    def accepts(self, state: Any) -> bool: ...

    def scope(self, board: Board) -> list[Literal]:
        return [literal for variable in self.variables for literal in variable.values()]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        states = {self.start}
        for variable in self.variables:
            values = filling.values_left(variable)
            states = {self.step(state, value) for state in states for value in values} - {None}
        if not any(map(self.accepts, states)):
            yield Fault()

    def encode(self, encoder: Encoder) -> None:
        """A Boolean for each move on the way to acceptance. A state or a value needs one of its moves."""
        needed, rows = encoder.shared(self._likeness(), self._flow)
        own = [encoder.true, *encoder.booleans(self.scope(encoder.board)), *encoder.several(needed)]
        booleans = [0, *own, *[-boolean for boolean in reversed(own)]]
        encoder.counts([[booleans[number] for number in row] for row in rows], 1, 1)

    def _likeness(self) -> Hashable:
        """What automata share that make the same moves."""
        held = {spec.name: getattr(self, spec.name) for spec in fields(self)} | vars(self)
        settings = [setting for name, setting in held.items() if name != "variables"]
        if all(type(setting) in (int, str) for setting in settings):
            return type(self), *settings, *map(tuple, self.variables)
        return object()

    def _flow(self) -> tuple[int, list[list[int]]]:
        """How many new Booleans it needs, and rows of which exactly one holds.

        These number `true` as 1, then the literals of the scope, then the new ones.
        """
        layers = self._moves()
        if not (layers[0] if layers else self.accepts(self.start)):
            return 0, [[]]
        scope, first = count(2), 2 + sum(map(len, self.variables))
        fresh, rows = count(first), []
        here: dict[Hashable, int] = {self.start: 1}
        for variable, moves in zip(self.variables, layers, strict=True):
            reading = {value: [-next(scope)] for value in variable}
            leaving = {state: [-number] for state, number in here.items()}
            entering = defaultdict(list)
            for (state, value, after), move in zip(moves, fresh, strict=False):
                leaving[state].append(move)
                reading[value].append(move)
                entering[after].append(move)
            here = {state: ways[0] if len(ways) == 1 else next(fresh) for state, ways in entering.items()}
            rows += [*reading.values(), *leaving.values()]
            rows += [[-here[state], *ways] for state, ways in entering.items() if len(ways) > 1]
        return next(fresh) - first, [row[1:] if row[0] == -1 else row for row in rows]

    def _moves(self) -> list[list[tuple[Hashable, Value, Hashable]]]:
        """For each variable, the moves that some accepted row makes there."""
        layers, states = [], [self.start]
        for variable in self.variables:
            checkpoint()
            tried = ((state, value, self.step(state, value)) for state in states for value in variable)
            layers.append([move for move in tried if move[2] is not None])
            states = list(dict.fromkeys(after for _, _, after in layers[-1]))
        alive = set(filter(self.accepts, states))
        for moves in reversed(layers):
            moves[:] = [move for move in moves if move[2] in alive]
            alive = {state for state, _, _ in moves}
        return layers
