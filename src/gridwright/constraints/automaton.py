"""The regular constraint: a row of values that a finite automaton accepts."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from gridwright.jobs.clock import checkpoint
from gridwright.model.answers import Value
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Boolean, Encoder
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
        """A Boolean for each state on the way to acceptance. States and values both need a move's support."""
        layers = self._moves()
        if not (layers[0] if layers else self.accepts(self.start)):
            encoder.clauses([[]])
            return
        here: dict[Hashable, Boolean] = {self.start: encoder.true}
        for variable, moves in zip(self.variables, layers, strict=True):
            holds = dict(zip(variable, encoder.booleans(list(variable.values())), strict=True))
            leaving, reading, entering = (defaultdict[Hashable, list[Boolean]](list) for _ in range(3))
            for state, value, after in moves:
                move = encoder.all_of([here[state], holds[value]])
                leaving[state].append(move)
                reading[value].append(move)
                entering[after].append(move)
            encoder.clauses([-here[state], *ways] for state, ways in leaving.items())
            encoder.clauses([-boolean, *reading[value]] for value, boolean in holds.items())
            here = {state: encoder.any_of(ways) for state, ways in entering.items()}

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
