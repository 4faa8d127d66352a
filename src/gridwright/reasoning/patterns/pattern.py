"""One pattern: clues in a window, and what they force."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridwright.model.answers import CellAnswer
from gridwright.reasoning.patterns.windows import Clues, Windows
from gridwright.reasoning.patterns.wording import ProofLine, cell_letters, proof_lines

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture

UNFORCED = "."


@dataclass(frozen=True)
class Pattern:
    """Clues that cannot stand together, or that force some cells wherever they do."""

    windows: Windows
    clues: Clues
    forced: CellAnswer | None
    """The cells around the clues, with None for each that stays open. None if the clues are impossible."""
    depth: int
    """How many values must be supposed at once to prove it."""
    minimal: bool = True
    """Whether it says more than the patterns inside it do, followed up one rule at a time."""

    @property
    def window(self) -> str:
        """The size, such as "2×3"."""
        return self.windows.size

    @property
    def position(self) -> str:
        """Where in a grid it holds: interior, edge or corner."""
        return self.windows.position

    @property
    def caption(self) -> str:
        marks = ["impossible"] * (self.forced is None) + ["minimal"] * self.minimal
        return ", ".join([f"{self.window} {self.position}", f"depth {self.depth}", *marks])

    def proof(self) -> tuple[ProofLine, ...]:
        """Sentences that speak of the cells by their letters in `picture(lettered=True)`."""
        return proof_lines(self.windows, self.clues, self.forced)

    def picture(self, *, lettered: bool = False) -> "Picture":
        from gridwright.drawing.picture import Picture

        letters = cell_letters(self.windows.blank.board) if lettered else {}
        return Picture(self.windows.draw(self.clues, self.forced, letters), caption=self.caption)

    def _repr_svg_(self) -> str:
        return self.picture()._repr_svg_()

    def to_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {"clues": [list(row) for row in self.clues]}
        if self.forced is not None:
            document["forced"] = ["".join([str(value or UNFORCED) for value in row]) for row in self.forced]
        return document | {"depth": self.depth, "minimal": self.minimal}
