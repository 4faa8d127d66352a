"""Checks an answer against a puzzle's rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridwright.jobs.clock import in_time
from gridwright.model.board import Answer
from gridwright.model.checker import broken_rules, is_complete
from gridwright.model.rules import Reason
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.result import Result, Status, name_of, sentences

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture


@dataclass(frozen=True)
class Check(Result):
    """The rules that an answer breaks. A partial answer that breaks none may still lead nowhere."""

    puzzle: Puzzle
    answer: Answer
    complete: bool
    broken: tuple[Reason, ...]

    @property
    def status(self) -> Status:
        return Status.FAILED if self.broken else Status.DONE

    def to_json(self) -> dict[str, Any]:
        broken = [reason.to_json() for reason in self.broken]
        return {"id": self.puzzle.id, "complete": self.complete, "broken": broken}

    def headline(self) -> str:
        if self.broken:
            return f"{name_of(self.puzzle)}: {counted(len(self.broken), 'rule')} broken"
        if self.complete:
            return f"{name_of(self.puzzle)}: correct"
        still_open = counted(sum(row.count(None) for row in self.answer), "cell")
        return f"{name_of(self.puzzle)}: no rule broken so far, with {still_open} open"

    def details(self) -> Iterator[str]:
        return sentences(self.broken)

    def pictures(self) -> list["Picture"]:
        from gridwright.drawing.marks import Mark
        from gridwright.drawing.picture import picture_of

        cells = {cell for reason in self.broken for cell in reason.cells}
        return [picture_of(self.puzzle, self.answer, [Mark("conflict", tuple(sorted(cells)))])]


def check_answer(puzzle: Puzzle, answer: Answer) -> Check:
    broken = tuple(broken_rules(puzzle.board, in_time(puzzle.all_rules()), answer))
    return Check(puzzle, answer, is_complete(answer), broken)
