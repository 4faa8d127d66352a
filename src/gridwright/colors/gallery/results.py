"""What comes out of a gallery."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from gridwright.colors.gallery.measures import Measures
from gridwright.colors.painting import Painting
from gridwright.colors.presets import label_of
from gridwright.reasoning.result import Result

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture

_HEADINGS = "id", "rules", "size", "seed", "horizontal", "vertical", "largest", "mean", "saved"
_COLUMNS = "{:>6}  {:<18} {:>9} {:>15} {:>10} {:>8} {:>7} {:>6}  {}"


@dataclass(frozen=True)
class Saved(Result):
    """A grid in a gallery. Its JSON is valid input."""

    id: int
    painting: Painting
    measures: Measures
    saved_at: str
    """In UTC, such as 2026-01-31T12:00:00Z."""

    def to_json(self) -> dict[str, Any]:
        record = self.painting.to_json()
        del record["seconds"]
        return record | {"saved_at": self.saved_at, "measures": self.measures.to_json()}

    def to_csv(self) -> str | None:
        return self.painting.to_csv()

    def headline(self) -> str:
        return self.painting.headline()

    def details(self) -> Iterator[str]:
        across, down, largest, mean = self.measures
        yield f"Neighbors alike: {across:.1%} across, {down:.1%} down"
        yield f"Cells in a block: {largest} at most, {mean:.2f} on average"

    def pictures(self) -> list["Picture"]:
        return self.painting.pictures()


class Page(NamedTuple):
    """Some of the `total` grids that were asked for."""

    grids: tuple[Saved, ...]
    total: int

    def table(self) -> str:
        return "\n".join(_COLUMNS.format(*row) for row in (_HEADINGS, *map(_row_of, self.grids)))


def _row_of(saved: Saved) -> tuple[object, ...]:
    rules, seed, measures = saved.painting.rules, saved.painting.seed, saved.measures
    return (
        saved.id,
        " ".join(label_of(rules).split())[:18],
        f"{rules.rows}×{rules.columns}",
        "" if seed is None else seed,
        f"{measures.horizontal:.1%}",
        f"{measures.vertical:.1%}",
        measures.largest_block,
        f"{measures.mean_block:.2f}",
        saved.saved_at.partition("T")[0],
    )
