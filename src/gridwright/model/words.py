"""Small pieces of English for sentences."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 line`, `2 lines`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(things: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = map(str, things)
    return f"{', '.join(most)} {last} {final}" if most else final


def spelled(clue: object) -> str:
    """A clue as it is printed: a list as `3 1`, or as `0` if it is empty."""
    return " ".join(map(str, clue)) or "0" if type(clue) is tuple else str(clue)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a user's title cannot drive the terminal."""
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)
