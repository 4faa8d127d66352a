"""An explanation: its steps, and the grid and picture at each."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any

from gridwright.model.answers import Answer, Setting, count_open, site_of
from gridwright.model.words import counted
from gridwright.puzzle.answer_json import answer_to_json
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.narrator import named
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.explanation.mistakes import MISTAKE, with_settings
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import lines_of, notation
from gridwright.reasoning.result import Result, Status, name_of

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture

_LONGEST_RUN = 12
_MOST_RUNS = 60


@dataclass(frozen=True)
class Explanation(Result):
    """Steps that lead on from `start`. Those of a puzzle with many answers go as far as logic does."""

    puzzle: Puzzle
    verdict: str
    """`unique`, `multiple` or `impossible`."""
    start: Answer
    """The givens and the player's sound marks."""
    steps: tuple[Step, ...] = ()
    mistakes: tuple[Setting, ...] = ()
    """The player's wrong marks. The first step is about one of them, and the rest take them as rubbed out."""
    is_hint: bool = False
    out_of_time: bool = False

    @property
    def level(self) -> str | None:
        """The level of the hardest step here. Showing a mistake counts only if nothing else is shown."""
        steps = [step for step in self.steps if step.technique != MISTAKE] or self.steps
        levels = [step.level for step in steps] or [str(Level.EASY)] * (self.verdict == "unique")
        return max(levels, key=Level.named, default=None)

    @property
    def status(self) -> Status:
        if self.out_of_time:
            return Status.OUT_OF_TIME
        return Status.FAILED if self.verdict == "impossible" else Status.DONE

    def grid_after(self, count: int | None = None) -> Answer:
        """The grid after so many steps, or after all."""
        return with_settings(self.start, [setting for step in self.steps[:count] for setting in step.sets])

    def groups(self) -> list[range]:
        """The indexes of the steps, with runs of easy ones together and each other step alone."""
        longest, found, start = max(_LONGEST_RUN, len(self.steps) // _MOST_RUNS), [], 0
        for trivial, run in groupby(
            self.steps, lambda step: step.level == "easy" and step.technique != MISTAKE
        ):
            stop, size = start + len(list(run)), longest if trivial else 1
            found += [range(first, min(first + size, stop)) for first in range(start, stop, size)]
            start = stop
        return found

    def step_picture(self, index: int, *, reveal: bool = True) -> "Picture":
        """A step with its reasons highlighted. Without `reveal`, it shows only where to look."""
        from gridwright.reasoning.explanation.pictures import step_view

        return step_view(self.steps[index], reveal).picture(self.puzzle, self.grid_after(index))

    def chain_picture(self, index: int) -> "Picture | None":
        """What a step's supposition would lead to, and where that fails. None for a step without one."""
        from gridwright.reasoning.explanation.pictures import chain_view

        links = self.steps[index].chain
        return chain_view(links).picture(self.puzzle, self.grid_after(index)) if links else None

    def to_html(self) -> str:
        """One self-contained page, with pictures."""
        from gridwright.reasoning.explanation.page import page

        return page(self)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.puzzle.id,
            "verdict": self.verdict,
            "level": self.level,
            "steps": [step.to_json() for step in self.steps],
            "mistakes": list(map(list, self.mistakes)),
            "answer": answer_to_json(self.puzzle.board, self.grid_after()),
        } | ({"out_of_time": True} if self.out_of_time else {})

    def headline(self) -> str:
        parts = [counted(len(self.mistakes), "mistake")] if self.mistakes else []
        if self.steps and not (self.is_hint and self.mistakes):
            parts.append(f"{'a hint' if self.is_hint else counted(len(self.steps), 'step')}, {self.level}")
        if self.verdict != "unique":
            parts.append("impossible" if self.verdict == "impossible" else "more than one answer")
        return f"{name_of(self.puzzle)}: {'; '.join(parts) or 'no steps'}"

    def preface(self) -> str:
        """What a whole explanation does about mistakes, if there are any."""
        if self.is_hint or not self.mistakes:
            return ""
        sites = [self.puzzle.board.own_site(site_of(mistake)) for mistake in self.mistakes]
        return f"The steps go on with what is wrong rubbed out: {named(sites, is_short=len(sites) > 2)}."

    def ending(self) -> str:
        """Where the steps leave the puzzle, or nothing after a hint."""
        still_open, noun = count_open(self.grid_after()), self.puzzle.board.site_noun
        if self.verdict == "impossible":
            return "This puzzle has no answer, so there is nothing to explain. `solve` looks for the typo."
        if self.out_of_time:
            return f"Out of time, with {counted(still_open, noun)} open; raise --time-limit."
        if self.is_hint and self.steps:
            return ""
        if still_open:
            cells = f"the open {noun}" if still_open == 1 else f"each of the {still_open:,} open {noun}s"
            return f"Logic goes no further: the puzzle has more than one answer, and they differ in {cells}."
        return "That fills the grid." if self.steps else "The grid is already full, and right."

    def pictures(self) -> list["Picture"]:
        """The last grid; or a hint's step, and then each of its chains in the order of the text."""
        from gridwright.reasoning.explanation.pictures import View, chain_views

        if self.is_hint and self.steps:
            chains = [view.picture(self.puzzle, self.start) for view in chain_views(self.steps[0])]
            return [self.step_picture(0), *chains]
        return [View().picture(self.puzzle, self.grid_after())]

    def details(self) -> Iterator[str]:
        told = [list(lines_of(self.puzzle, step)) for step in self.steps]
        preface = self.preface()
        for remark in filter(None, (notation([preface, *chain.from_iterable(told)]), preface)):
            yield from ("", remark)
        for group in self.groups():
            yield from ("", self.title_of(group))
            yield from (f"  {line}" for index in group for line in told[index])
        if ending := self.ending():
            yield from ("", ending)

    def title_of(self, group: range) -> str:
        """`Step 4: dead end`, or `Steps 5 to 9: clue count, loop`."""
        names = ", ".join(dict.fromkeys(self.steps[index].technique for index in group))
        if self.is_hint:
            return f"Hint: {names}"
        return (
            f"Steps {group.start + 1} to {group.stop}: {names}"
            if group[1:]
            else f"Step {group.stop}: {names}"
        )
