"""What a chart shows, apart from how it is laid out."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from gridwright.drawing.edges import runs
from gridwright.drawing.plain import one_line
from gridwright.model.scene import Ink, Mosaic
from gridwright.model.words import counted


class Material(NamedTuple):
    """One color of a design."""

    name: str
    ink: Ink
    symbol: str
    stock: int | None = None


@dataclass(frozen=True)
class Design:
    """A finished grid. Each cell is an index into `materials`, or None where it is left out."""

    title: str
    cells: Sequence[Sequence[int | None]]
    materials: Sequence[Material]
    remark: str = ""
    cell_aspect: float = 1
    regions: Sequence[Sequence[Hashable]] = ()
    """A label for each cell, if heavy lines are to run between groups rather than after every ten cells."""
    document: str | None = None

    @property
    def rows(self) -> int:
        return len(self.cells)

    @property
    def columns(self) -> int:
        return len(self.cells[0])

    @property
    def mosaic(self) -> Mosaic:
        _, inks, symbols, _ = zip(*self.materials, strict=True)
        return Mosaic(self.cells, inks, "".join(symbols))

    def counts(self) -> list[int]:
        found = Counter(chain(*self.cells))
        return [found[index] for index in range(len(self.materials))]

    def summary(self) -> str:
        size = f"{counted(self.rows, 'row')} × {counted(self.columns, 'column')}"
        return ", ".join(filter(None, [size, counted(sum(self.counts()), "cell"), self.remark]))

    def lines(self) -> Iterator[str]:
        """The legend and the runs, as text."""
        yield f"{one_line(self.title)}: {self.summary()}"
        for (name, ink, symbol, _), count in zip(self.materials, self.counts(), strict=True):
            yield f"  {symbol}  {ink} {count:>7,}  {one_line(name)}"
        for row in range(self.rows):
            yield f"Row {row + 1}: {', '.join(self.runs_in(row))}"

    def runs_in(self, row: int) -> list[str]:
        """A row from the left, such as `skip 2`, `3×R`, `B`."""
        stretches = [(index, end - start) for index, start, end in runs(self.cells[row])]
        if stretches[-1][0] is None:
            stretches.pop()
        words = [
            f"{length}×" * (length > 1) + self.materials[index].symbol
            if isinstance(index, int)
            else f"skip {length}"
            for index, length in stretches
        ]
        return words or ["none"]
