"""Simon Tatham's collection: its game IDs and saved games. These are the names that genres use."""

from gridwright.formats.pieces import Optional
from gridwright.formats.tatham.cages import Arithmetic, Solo
from gridwright.formats.tatham.ids import GameId
from gridwright.formats.tatham.pieces import Base36, Bits, Digits, Edges, Numbers, Runs, Walls

__all__ = [
    "Arithmetic",
    "Base36",
    "Bits",
    "Digits",
    "Edges",
    "GameId",
    "Numbers",
    "Optional",
    "Runs",
    "Solo",
    "Walls",
]
