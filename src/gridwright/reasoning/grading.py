"""A puzzle's level and score."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.backbone import backbone_of
from gridwright.reasoning.deduction.catalog import Measure, lore_of
from gridwright.reasoning.deduction.chains import level_of, rank_of, technique_of
from gridwright.reasoning.deduction.course import course
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.effort import score
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.result import Result, Status, name_of

_UNGRADED = {
    "multiple": "no level, as it has more than one answer",
    "impossible": "no level, as it has no answer; `solve` looks for the typo",
}


@dataclass(frozen=True)
class Grade(Result):
    """How hard a puzzle is. Only a puzzle with exactly one answer has a level and a score."""

    puzzle: Puzzle
    verdict: str
    """`unique`, `multiple` or `impossible`."""
    level: str | None = None
    """The hardest kind of step needed: `easy`, `medium`, `hard` or `expert`."""
    score: int | None = None
    """How much looking its solution takes. It predicts the time that people need."""
    techniques: tuple[tuple[str, int], ...] = ()
    """Each technique that was used, with how often."""
    measures: tuple[Measure, ...] = ()

    @property
    def status(self) -> Status:
        return Status.FAILED if self.verdict == "impossible" else Status.DONE

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.puzzle.id,
            "verdict": self.verdict,
            "level": self.level,
            "score": self.score,
            "techniques": dict(self.techniques),
            **dict(field for measure in self.measures for field in measure.fields),
        }

    def headline(self) -> str:
        finding = _UNGRADED.get(self.verdict) or f"{self.level}, score {self.score:,}"
        return f"{name_of(self.puzzle)}: {finding}"

    def details(self) -> Iterator[str]:
        if self.techniques:
            yield "  Steps: " + ", ".join(f"{name} {uses:,}" for name, uses in self.techniques)
        yield from (f"  {measure.text}" for measure in self.measures)


def grade(puzzle: Puzzle) -> Grade:
    """Grade a puzzle by the steps that `explain` would give, and add the genre's own figures."""
    return replace(grade_with(Deducer(puzzle)), measures=tuple(lore_of(puzzle).measures()))


def grade_with(deducer: Deducer) -> Grade:
    """The deducer has all tactics, and knows only the clues. It is left so."""
    puzzle = deducer.puzzle
    backbone = backbone_of(deducer)
    if backbone.verdict != "unique":
        return Grade(puzzle, backbone.verdict)
    with deducer.trial():
        deductions = list(course(deducer, backbone))
    levels = [level_of(deducer, deduction) for deduction in deductions]
    simplest_first = sorted(deductions, key=lambda deduction: rank_of(deducer, deduction))
    uses = Counter(technique_of(deducer, deduction) for deduction in simplest_first)
    with deducer.trial():
        effort = score(deducer, [each for each in deductions if level_of(deducer, each) >= Level.HARD])
    return Grade(puzzle, "unique", str(max(levels, default=Level.EASY)), effort, tuple(uses.items()))
