"""What `solve` found."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from gridwright.model.answers import Answer, values_in
from gridwright.model.rules import Reason
from gridwright.model.sites import Site
from gridwright.model.validation import thawed
from gridwright.model.words import counted
from gridwright.puzzle.answer_json import answer_to_json
from gridwright.puzzle.base import Clue, Place, Puzzle
from gridwright.reasoning.result import Result, Status, name_of, sentences

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture

Verdict = Literal["unique", "multiple", "impossible", "unknown"]

_MOST_REPAIRS_SHOWN = 12


@dataclass(frozen=True)
class Repair:
    """A change to one clue that gives an impossible puzzle an answer."""

    at: Place
    was: Any
    value: Any
    unique: bool
    text: str

    def to_json(self) -> dict[str, Any]:
        return {name: thawed(value) for name, value in vars(self).items()}


@dataclass(frozen=True)
class Solution(Result):
    """A verdict with its evidence. Where the time ran out, it holds what was known by then."""

    puzzle: Puzzle
    verdict: Verdict
    answer: Answer | None = None
    other: Answer | None = None
    """A second answer, where there are several."""
    count: int | None = None
    count_is_lower_bound: bool = False
    conflict: tuple[Reason, ...] | None = None
    """Rules that cannot all hold; None without a diagnosis."""
    conflicting_clues: tuple[Clue, ...] = ()
    repairs: tuple[Repair, ...] | None = None
    """Every change of one clue that helps, those that give one answer first; None without a diagnosis."""
    verified_by: str | None = None
    seconds: float = 0.0
    out_of_time: bool = False
    count_with_marks: int | None = None
    """How many answers keep a player's marks; None without marks or without a count."""
    count_with_marks_is_lower_bound: bool = False

    @property
    def status(self) -> Status:
        if self.verdict == "impossible":
            return Status.FAILED
        return Status.OUT_OF_TIME if self.out_of_time else Status.DONE

    @property
    def differences(self) -> tuple[Site, ...]:
        """The cells and segments in which the two answers differ."""
        if self.answer is None or self.other is None:
            return ()
        pairs = zip(values_in(self.answer), values_in(self.other), strict=True)
        return tuple(site for (site, value), (_, other) in pairs if value != other)

    def to_json(self) -> dict[str, Any]:
        board = self.puzzle.board
        answer = self.answer and answer_to_json(board, self.answer)
        record: dict[str, Any] = {"id": self.puzzle.id, "verdict": self.verdict, "answer": answer}
        if self.other is not None:
            record["other"] = answer_to_json(board, self.other)
        if self.count is not None:
            record |= {"count": self.count, "count_is_lower_bound": self.count_is_lower_bound}
        if self.count_with_marks is not None:
            record["count_with_marks"] = self.count_with_marks
            record["count_with_marks_is_lower_bound"] = self.count_with_marks_is_lower_bound
        if self.conflict is not None:
            record["conflict"] = [reason.to_json() for reason in self.conflict]
            record["conflicting_clues"] = [
                {"at": list(at), "value": thawed(value)} for at, value in self.conflicting_clues
            ]
        if self.repairs is not None:
            record["repairs"] = [repair.to_json() for repair in self.repairs]
        if self.verified_by is not None:
            record["verified_by"] = self.verified_by
        if self.out_of_time:
            record["out_of_time"] = True
        return record | {"seconds": round(self.seconds, 6)}

    def headline(self) -> str:
        confirmed = f", confirmed by {self.verified_by}" if self.verified_by else ""
        return f"{name_of(self.puzzle)}: {self.verdict}{confirmed} ({self.seconds:.3f} s)"

    def details(self) -> Iterator[str]:
        if self.count is not None:
            yield f"{'At least ' if self.count_is_lower_bound else ''}{counted(self.count, 'answer')}."
        if (kept := self.count_with_marks) is not None:
            least = "At least " * self.count_with_marks_is_lower_bound
            yield f"{least}{counted(kept, 'answer')} {'keeps' if kept == 1 else 'keep'} the player's marks."
        if self.other is not None:
            marked = counted(len(self.differences), f"marked {self.puzzle.board.site_noun}")
            yield f"These two answers differ in {marked}."
        if self.conflict is not None:
            yield "These rules cannot all hold:" if len(self.conflict) > 1 else "This rule cannot hold:"
            yield from sentences(self.conflict)
        if self.repairs:
            yield "Changing one clue would mend it:"
            yield from (f"  {repair.text}" for repair in self.repairs[:_MOST_REPAIRS_SHOWN])
            if len(self.repairs) > _MOST_REPAIRS_SHOWN:
                yield f"  ... and {len(self.repairs) - _MOST_REPAIRS_SHOWN:,} more; --json lists them all."
        elif self.repairs is not None and self.puzzle.clue_fields:
            yield "No change to a single clue mends it."
        if self.out_of_time:
            yield f"The time ran out before {self._unfinished()}; raise --time-limit."

    def pictures(self) -> list["Picture"]:
        from gridwright.drawing.marks import Mark
        from gridwright.drawing.picture import picture_of

        if self.other is not None:
            marks = [Mark("difference", self.differences)]
            both = {"One answer": self.answer, "Another answer": self.other}
            return [
                replace(picture_of(self.puzzle, answer, marks), caption=name) for name, answer in both.items()
            ]
        if self.conflicting_clues:
            return [
                picture_of(
                    self.puzzle,
                    None,
                    [Mark("conflict", places=tuple(at for at, _ in self.conflicting_clues))],
                )
            ]
        sites = sorted({site for reason in self.conflict or () for site in reason.sites})
        if self.answer is None and self.verdict == "unknown":
            return []
        return [picture_of(self.puzzle, self.answer, [Mark("conflict", tuple(sites))])]

    def _unfinished(self) -> str:
        if self.verdict == "unknown":
            return (
                "this answer was proved the only one" if self.answer else "an answer was found or ruled out"
            )
        if self.count_is_lower_bound or self.count_with_marks_is_lower_bound:
            return "all were counted"
        return (
            "every repair was found" if self.verdict == "impossible" else "a second engine had confirmed it"
        )
