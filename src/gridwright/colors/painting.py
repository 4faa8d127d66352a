"""What `paint` returns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from gridwright.colors.drawing import PLAIN, Look
from gridwright.colors.obstacle import Conflict
from gridwright.colors.presets import label_of
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.model.geometry import Grid
from gridwright.model.words import counted
from gridwright.puzzle.documents import puzzle_to_json
from gridwright.reasoning.result import Result, Status, sentences

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture

_STATUS = {"painted": Status.DONE, "impossible": Status.FAILED, "unknown": Status.OUT_OF_TIME}


@dataclass(frozen=True)
class Painting(Result):
    """A grid of color indexes that obeys its rules; or the `conflict` that rules one out; or neither."""

    puzzle: ColorGrid
    answer: Grid[int] | None = field(default=None, repr=False)
    conflict: Conflict = ()
    seconds: float = field(default=0, compare=False)
    """This grid's search, without compiling."""
    look: Look = PLAIN
    gallery_id: int | None = None
    """Its number in the gallery, once it is saved."""
    resemblance: float | None = None
    """If it was painted like a picture: from 0 for no trace, to 1 for the best that its inks can do."""

    @property
    def rules(self) -> RuleSet:
        return self.puzzle.rule_set

    @property
    def seed(self) -> int | None:
        return self.puzzle.seed

    @property
    def verdict(self) -> Literal["painted", "impossible", "unknown"]:
        return "painted" if self.answer else "impossible" if self.conflict else "unknown"

    @property
    def status(self) -> Status:
        return _STATUS[self.verdict]

    def to_json(self) -> dict[str, Any]:
        record = puzzle_to_json(self.puzzle)
        if self.answer:
            record["answer"] = [list(row) for row in self.answer]
        else:
            record |= {"verdict": self.verdict, "conflict": [reason.to_json() for reason in self.conflict]}
        if self.answer and self.resemblance is not None:
            record["resemblance"] = self.resemblance
        saved = {} if self.gallery_id is None else {"gallery_id": self.gallery_id}
        return record | {"seconds": round(self.seconds, 6)} | saved

    def to_csv(self) -> str | None:
        from gridwright.colors.making import csv_of

        return csv_of(self.rules, self.answer) if self.answer else None

    def headline(self) -> str:
        name = title_of(self.rules)
        seconds = f"{self.seconds:.2g}" if self.seconds < 10 else f"{self.seconds:.0f}"
        if self.conflict:
            return f"{name}: impossible" + "; these rules cannot hold together" * (len(self.conflict) > 1)
        if not self.answer:
            return f"{name}: unknown; no grid and no proof in {seconds} s. Try a longer --time-limit"
        facts = [
            "no seed" if self.seed is None else f"seed {self.seed}",
            f"painted in {seconds} s" if self.seconds else "",
            "" if self.gallery_id is None else f"gallery number {self.gallery_id}",
        ]
        return f"{name}: {', '.join(filter(None, facts))}"

    def details(self) -> Iterator[str]:
        return sentences(self.conflict)

    def pictures(self) -> list["Picture"]:
        from gridwright.drawing.picture import Picture

        if not self.answer:
            return []
        seed = "" if self.seed is None else f"seed {self.seed}"
        caption = seed if self.gallery_id is None else f"no. {self.gallery_id}"
        return [Picture(self.puzzle.draw(self.answer, **vars(self.look)), caption=caption)]


def title_of(rules: RuleSet) -> str:
    """How a headline names a rule set: `featured (16×32, 4 colors)`."""
    return f"{label_of(rules)} ({rules.rows}×{rules.columns}, {counted(len(rules.colors), 'color')})"
