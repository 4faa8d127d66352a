"""The arguments and options that commands share."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from gridwright.cli.wildcards import all_matches, only_match
from gridwright.jobs.clock import require_time_limit
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell

_INPUT = "A file (text, JSON, JSON Lines, image), - for standard input, a game ID, a URL, or example:GENRE."
_BATCHES, _COLORS = "Batches", "Color grids"


def _time_limit(seconds: float | None) -> float | None:
    require_time_limit(seconds)
    return seconds


Input = Annotated[str, Argument(metavar="INPUT", help=_INPUT, callback=only_match)]
Inputs = Annotated[list[str], Argument(metavar="INPUT...", help=_INPUT, callback=all_matches)]
AnswerInput = Annotated[
    str | None,
    Argument(
        metavar="[ANSWER]",
        help="An answer, whole or partial. Without it, the one that INPUT holds.",
        callback=only_match,
    ),
]
GenreName = Annotated[
    str | None, Option("--genre", metavar="GENRE", help="The genre, where it cannot be detected.")
]
AsJson = Annotated[bool, Option("--json", help="Print one line of JSON for each item.")]
Output = Annotated[
    Path | None,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write to a file: text, .jsonl, or a .svg, .png or .pdf picture.",
    ),
]
Overlay = Annotated[
    Path | None, Option(metavar="FILE.png", help="Write a screenshot with what was read drawn over it.")
]
TimeLimit = Annotated[
    float | None,
    Option(metavar="SECONDS", help="Give up on each item after this long.", callback=_time_limit),
]
Seed = Annotated[
    int | None, Option(metavar="N", help="Makes the same output again. Without it, one is picked.")
]
Jobs = Annotated[
    int | None,
    Option(
        metavar="N",
        help="Processes to run. Without it, a long batch uses every core.",
        rich_help_panel=_BATCHES,
    ),
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.", rich_help_panel=_BATCHES)
]
Resume = Annotated[
    bool,
    Option("--resume", help="Go on with the interrupted batch in the -o file.", rich_help_panel=_BATCHES),
]
Width = Annotated[str | None, Option(metavar="LENGTH", help="Such as 800 (pixels), 120mm, 30cm or 8in.")]
Dpi = Annotated[float | None, Option(metavar="N", help="Pixels to the inch; 300 for a width in print.")]
Columns = Annotated[int | None, Option(metavar="N", min=1, help="Pictures across a contact sheet.")]
Rules = Annotated[
    str,
    Argument(
        metavar="RULES",
        help="A rule file, a preset such as featured, or a grid that was painted before.",
        callback=only_match,
    ),
]
OutputOrGif = Annotated[
    Path | None,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write to a file: text, .jsonl, a .svg, .png or .pdf picture, or a .gif of the fill.",
    ),
]
Palette = Annotated[
    str | None, Option(metavar="COLORS", help="A palette's name, or hex values.", rich_help_panel=_COLORS)
]
Darken = Annotated[
    str | None, Option(metavar="SET", help="Darken alternate groups of a set.", rich_help_panel=_COLORS)
]
Outline = Annotated[
    str | None, Option(metavar="SET", help="Outline a set's groups.", rich_help_panel=_COLORS)
]
GroupsOf = Annotated[
    str | None,
    Option(metavar="ROW,COLUMN", help="Show a cell's groups. Counts from 1.", rich_help_panel=_COLORS),
]


def cell_named(text: str | None) -> Cell | None:
    """The cell that `--groups-of` names."""
    if text is None:
        return None
    found = re.fullmatch(r"\s*([1-9]\d{0,6})\s*[, ]\s*([1-9]\d{0,6})\s*", text)
    if not found:
        raise InputError(
            f"--groups-of: expected a row and a column from 1, such as 3,5; found {quoted(text)}"
        )
    return int(found[1]) - 1, int(found[2]) - 1
