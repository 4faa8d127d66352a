"""A puzzle's level and score."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.backbone import backbone_of
from gridwright.reasoning.deduction.closure import deducer_for
from gridwright.reasoning.deduction.course import CORE, SUPPOSITION, course
from gridwright.reasoning.deduction.deducer import Deducer, Deduction, Level, Measure
from gridwright.reasoning.deduction.supposing import follow
from gridwright.reasoning.result import Result, Status, name_of

_EFFORT_OF_A_RULE_IN_A_CORE = 10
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
    """The effort of all the steps. It orders puzzles within a level."""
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


def grade(puzzle: Puzzle, *, measured: bool = False) -> Grade:
    """Grade a puzzle by the steps that `explain` would give. `measured` adds the genre's own figures."""
    deducer = deducer_for(puzzle)
    backbone = backbone_of(deducer)
    measures = tuple(deducer.measures()) if measured else ()
    if backbone.verdict != "unique":
        return Grade(puzzle, backbone.verdict, measures=measures)
    level, score = Level.EASY, 0
    uses = Counter({technique.name: 0 for technique in (*deducer.techniques, SUPPOSITION, CORE)})
    for deduction in course(deducer, backbone):
        level = max(level, deduction.technique.level)
        score += _effort(deducer, deduction)
        uses[deduction.technique.name] += 1
    return Grade(puzzle, "unique", str(level), score, tuple((+uses).items()), measures)


def _effort(deducer: Deducer, deduction: Deduction) -> int:
    technique, subject, _ = deduction
    if technique is SUPPOSITION:
        return technique.effort + sum(link.technique.effort for link in follow(deducer, subject))
    if technique is CORE:
        return technique.effort + _EFFORT_OF_A_RULE_IN_A_CORE * len(subject)
    return technique.effort
