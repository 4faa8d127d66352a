"""Checks an answer against a puzzle's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridwright.constraints.clause import Clause
from gridwright.jobs.clock import in_time
from gridwright.model.answers import Answer, count_open, is_complete
from gridwright.model.board import Board
from gridwright.model.checker import broken_rules
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Reason, Rule, expand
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
        still_open = counted(count_open(self.answer), self.puzzle.board.site_noun)
        return f"{name_of(self.puzzle)}: no rule broken so far, with {still_open} open"

    def details(self) -> Iterator[str]:
        return sentences(self.broken)

    def pictures(self) -> list["Picture"]:
        from gridwright.drawing.marks import Mark
        from gridwright.drawing.picture import picture_of

        sites = {site for reason in self.broken for site in reason.sites}
        return [picture_of(self.puzzle, self.answer, [Mark("conflict", tuple(sorted(sites)))])]


def check_answer(puzzle: Puzzle, answer: Answer) -> Check:
    rules, complete = puzzle.all_rules(), is_complete(answer)
    broken = tuple(broken_rules(puzzle.board, in_time(rules), answer))
    if complete and not broken and puzzle.board.has_helpers:
        broken = _without_helpers(puzzle.board, rules, answer)
    return Check(puzzle, answer, complete, broken)


def _without_helpers(board: Board, rules: Sequence[Rule | Family], answer: Answer) -> tuple[Reason, ...]:
    """The rules that no values of the helper variables keep together, such as a pairing with trees."""
    from gridwright.engines.conflicts import minimal_conflict

    shown = Filling(board, answer).indexes
    facts = [Rule("answer", Clause([board.literal(at, shown[at] or 0)]), (), "") for at in board.visible]
    each = list(expand(board, rules))
    return tuple(each[index].reason() for index in minimal_conflict(board, facts, each) or ())
