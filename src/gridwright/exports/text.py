"""What the text of all formats has in common."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from gridwright.jobs.clock import checkpoint
from gridwright.model.rules import Rule

_LONGEST_COMMENT = 200  # some readers of LP files have a line buffer
_IN_MEMORY = 20_000_000
_BLOCK = 50_000


@contextmanager
def spool() -> Iterator[IO[str]]:
    """A place for text that moves to a file once it is large, as that of a single constraint can be."""
    with SpooledTemporaryFile(_IN_MEMORY, "w+", encoding="utf-8") as file:
        yield file


def blocks(file: IO[str]) -> Iterator[str]:
    """All of a spool, in pieces of whole lines."""
    file.seek(0)
    while block := file.readlines(_BLOCK):
        checkpoint()
        yield "".join(block).removesuffix("\n")


def comment(sign: str, text: str) -> str:
    """One line of plain ASCII, so that a user's words cannot leave the comment."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(c if " " <= c <= "~" else ascii(c)[1:-1] for c in text.replace("×", "x"))
    return f"{sign} {text if len(text) <= _LONGEST_COMMENT else text[:_LONGEST_COMMENT] + '...'}"


def caption(rule: Rule) -> str:
    return f"{rule.name}: {rule.text}"


def comparisons(least: int | None, most: int | None) -> list[tuple[str, int]]:
    """The sign and the right side of each row that it takes to hold a sum within bounds."""
    rows = [("=", least)] if least == most else [(">=", least), ("<=", most)]
    return [(sign, bound) for sign, bound in rows if bound is not None]


def wrapped(start: str, parts: Sequence[str], joint: str, end: str, each: int = 8) -> str:
    """`parts` between `start` and `end`, with `each` to a line."""
    lines = (joint.join(parts[first : first + each]) for first in range(0, len(parts), each))
    return start + f"{joint.rstrip()}\n    ".join(lines) + end


def joined(numbers: Iterable[object], joint: str = ",") -> str:
    return joint.join(map(str, numbers))
