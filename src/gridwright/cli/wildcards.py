"""Wildcards in the names of inputs, which the shells of Windows leave to each program.

Typer can expand them, but does so in every argument, even in `--text` and `-o`, and in no fixed order.
"""

import glob
import sys

from typer import BadParameter


def all_matches(words: list[str]) -> list[str]:
    return [name for word in words for name in _matches(word)]


def only_match(word: str | None) -> str | None:
    if word is None:
        return None
    first, *others = _matches(word)
    if others:
        raise BadParameter(f"{word} matches {len(others) + 1:,} files, but this takes one")
    return first


def _matches(word: str) -> list[str]:
    """The files that `word` stands for, sorted so that a batch can be resumed; or else `word` itself."""
    if sys.platform != "win32" or not {"*", "?"} & set(word):
        return [word]
    pattern = word.replace("[", "[[]")  # on Windows a bracket is only a bracket
    return sorted(glob.glob(pattern)) or [word]  # noqa: PTH207 - Path's takes no absolute pattern
