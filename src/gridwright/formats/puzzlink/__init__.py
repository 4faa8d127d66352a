"""puzz.link and pzv.jp: their addresses and saved files. These are the names that genres use."""

from gridwright.formats.pieces import Optional
from gridwright.formats.puzzlink.links import Link
from gridwright.formats.puzzlink.pieces import (
    GAPS,
    Arrows,
    Base36,
    Borders,
    Circles,
    Count,
    Digits,
    Edges,
    NoBorders,
    Numbers,
    RoomNumbers,
    Runs,
    SplitCells,
    Walls,
)

__all__ = [
    "GAPS",
    "Arrows",
    "Base36",
    "Borders",
    "Circles",
    "Count",
    "Digits",
    "Edges",
    "Link",
    "NoBorders",
    "Numbers",
    "Optional",
    "RoomNumbers",
    "Runs",
    "SplitCells",
    "Walls",
]
