"""Puts a proof into plain sentences. Cells go by letters, and clues by their order of reading."""

from collections.abc import Iterator
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from gridwright.model.answers import CellAnswer
from gridwright.model.board import Board
from gridwright.model.geometry import Cell, entries
from gridwright.model.words import capitalized, listed
from gridwright.reasoning.patterns.nogoods import Nogood, facts_of, opposites, values_of
from gridwright.reasoning.patterns.proving import CONTRADICTION, Proof, Prover, trimmed
from gridwright.reasoning.patterns.windows import Clues, NamedClue, Windows

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class ProofLine(NamedTuple):
    depth: int
    """How many suppositions are in force."""
    text: str


def cell_letters(board: Board) -> dict[Cell, str]:
    return dict(zip(board.variable_at, ascii_uppercase, strict=False))


def proof_lines(windows: Windows, clues: Clues, forced: CellAnswer | None) -> tuple[ProofLine, ...]:
    goal = CONTRADICTION if forced is None else facts_of(windows.blank.board, forced)
    _, proof = Prover(windows, clues).prove(goal)
    lines = list(_Narrator(windows, clues).lines(trimmed(proof, goal)[0], 0))
    if forced is None:
        lines.append(ProofLine(0, "So these clues cannot stand together."))
    return tuple(lines)


class _Narrator:
    def __init__(self, windows: Windows, clues: Clues) -> None:
        self.windows, self.board = windows, windows.blank.board
        self.letters = cell_letters(self.board)
        self.clues: dict[Cell | None, NamedClue] = {}
        for at, clue in entries(clues):
            alike = [other for other, value in entries(clues) if value == clue]
            name = f"the {_ORDINALS[alike.index(at)]} {clue}" if len(alike) > 1 else f"the {clue}"
            self.clues[at] = NamedClue(windows.place(at), name)

    def lines(self, proof: Proof, depth: int) -> Iterator[ProofLine]:
        for reason, steps in groupby(proof, key=lambda step: self._reason(*step)):
            if reason:
                yield ProofLine(depth, f"{reason}, so {self._facts(sum(step.fact for step in steps))}.")
                continue
            for fact, cause in steps:
                if isinstance(cause, Nogood):
                    yield ProofLine(depth, f"But then {self._conflict(cause)}.")
                else:
                    yield ProofLine(depth + 1, f"Suppose {self._facts(opposites(fact))}.")
                    yield from self.lines(cause, depth + 1)
                    yield ProofLine(depth, f"So {self._facts(fact)}.")

    def _reason(self, fact: int, cause: Nogood | Proof) -> str:
        """Why one rule gives a fact. Empty for a supposition or a contradiction."""
        if fact == CONTRADICTION or not isinstance(cause, Nogood):
            return ""
        [(cell, value)] = values_of(self.board, fact).items()
        return capitalized(self.windows.word_reason(self.clues.get(cause.clue), cell, value))

    def _conflict(self, broken: Nogood) -> str:
        values = values_of(self.board, broken.facts)
        letters = listed(self.letters[cell] for cell in values)
        return self.windows.word_conflict(self.clues.get(broken.clue), values, letters)

    def _facts(self, facts: int) -> str:
        return listed(
            f"{self.letters[cell]} is {value}" for cell, value in values_of(self.board, facts).items()
        )
