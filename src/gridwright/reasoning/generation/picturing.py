"""Settles the picture of a request that leaves it to chance, and spreads the pictures of a batch."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from gridwright.model.geometry import Grid
from gridwright.reasoning.generation.request import Request

_PATIENCE, _COST_OF_A_PUZZLE = 1500, 250
"""In seeds that are passed over at a glance."""


class Rotation:
    """Keeps a batch from showing a picture again while others are still to be had.

    Which others suit the level is not known beforehand. So a round ends once many seeds in a row bring none.
    """

    def __init__(self) -> None:
        self._shown: set[str] = set()
        self._waited = 0

    def is_due(self, name: str | None) -> bool:
        return name not in self._shown or self._waited >= _PATIENCE

    def admits(self, name: str | None, was_costly: bool = False) -> bool:
        """Whether it is due. If not, its seed counts as passed over."""
        if self.is_due(name):
            return True
        self._waited += _COST_OF_A_PUZZLE if was_costly else 1
        return False

    def show(self, name: str | None) -> None:
        """Takes note of an item of the batch. A repeat begins the next round."""
        if name in self._shown:
            self._shown.clear()
        self._shown.update([name] if name else [])
        self._waited = 0


def pictured(request: Request, seed: int) -> Iterator[Request]:
    """The request with each picture that reads well, in the order in which the seed has them tried."""
    from gridwright.reasoning.generation.icons.choosing import shuffled

    for name, cells in shuffled(request.rows, request.columns, Random(f"{request.genre.genre} {seed}")):
        yield replace(request, picture=inverted(cells, request.invert), picture_name=name, chance=None)


def first_picture(request: Request, seed: int) -> str | None:
    """The one that a seed has, unless it yields no puzzle of the kind that was asked for."""
    return next((each.picture_name for each in pictured(request, seed)), None) if request.chance else None


def inverted(cells: Grid[bool], invert: bool) -> Grid[bool]:
    return tuple(tuple([black != invert for black in row]) for row in cells)
