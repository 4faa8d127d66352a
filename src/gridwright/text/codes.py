"""The compact codes of links and game IDs. One table of tokens both reads and writes a code."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from string import ascii_lowercase
from typing import Generic, TypeVar

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Grid
from gridwright.model.words import counted

T = TypeVar("T", bound=Hashable)


class Code(Generic[T]):
    """Spells a list of values as tokens, each of which stands for a few values in a row.

    Where two tokens mean the same, the first is written. A `loose` code may run on past the end of the
    list, with `filler` only. Unless `pads` is off, it is written so where that takes fewer tokens.
    """

    def __init__(
        self,
        noun: str,
        tokens: Mapping[str, tuple[T, ...]],
        filler: T,
        loose: bool = False,
        pads: bool = True,
    ) -> None:
        self.noun, self.tokens, self.filler, self.loose = noun, tokens, filler, loose
        self.pads = loose and pads

    def read(self, text: str, count: int) -> tuple[list[T], str]:
        """The `count` values that `text` starts with, and the rest of it."""
        values: list[T] = []
        lengths, start = self._lengths, 0
        while len(values) < count:
            token = next((t for n in lengths if (t := text[start : start + n]) in self.tokens), None)
            if token is None:
                raise self._stuck(text[start : start + 1], len(values), count)
            values += self.tokens[token]
            start += len(token)
        if len(values) > count and not self.loose:
            raise self._overrun(count)
        return values[:count], text[start:]

    def require_end(self, rest: str, count: int) -> None:
        """Refuse what follows the last of `count` values."""
        if rest and not (self.loose and all(set(self.tokens.get(t, ())) == {self.filler} for t in rest)):
            raise self._overrun(count)

    def write(self, values: Sequence[T]) -> str:
        """Take the token that covers the most values, again and again."""
        reach = max(map(len, self._spellings))
        tokens, start = [], 0
        while start < len(values):
            ahead = tuple(values[start : start + reach])
            # A token may run past the end, but a run of filler keeps its true length if it can.
            if self.pads and not (set(ahead) == {self.filler} and ahead in self._spellings):
                ahead += (self.filler,) * (reach - len(ahead))
            covered = next((ahead[:n] for n in range(reach, 0, -1) if ahead[:n] in self._spellings), None)
            if covered is None:
                raise InputError(f"it cannot hold {quoted(ahead[0])} as a {self.noun}")
            tokens.append(self._spellings[covered])
            start += len(covered)
        return "".join(tokens)

    @cached_property
    def _lengths(self) -> set[int]:
        return set(map(len, self.tokens))

    @cached_property
    def _spellings(self) -> dict[tuple[T, ...], str]:
        return {values: token for token, values in reversed(list(self.tokens.items()))}

    def _stuck(self, sign: str, done: int, count: int) -> InputError:
        if not sign:
            return InputError(f"it ends after {done:,} of {counted(count, self.noun)}")
        return InputError(f"unexpected {quoted(sign)} at {self.noun} {done + 1:,}")

    def _overrun(self, count: int) -> InputError:
        return InputError(f"it runs on past its {counted(count, self.noun)}")


class Decimals(Code[int | None]):
    """Numbers in decimal, with `_` between two, and `a` to `z` for runs of blanks."""

    def __init__(self, noun: str) -> None:
        super().__init__(noun, blank_runs(ascii_lowercase), None)

    def read(self, text: str, count: int) -> tuple[list[int | None], str]:
        values: list[int | None] = []
        token, start = re.compile("_?([0-9]{1,9})(?![0-9])|[a-z]"), 0
        while len(values) < count:
            if not (found := token.match(text, start)):
                raise self._stuck(text[start : start + 1], len(values), count)
            values += [int(found[1]) or None] if found[1] else self.tokens[found[0]]
            start = found.end()
        if len(values) > count:
            raise self._overrun(count)
        return values, text[start:]

    def write(self, values: Sequence[int | None]) -> str:
        runs = ((is_blank, list(run)) for is_blank, run in groupby(values, lambda value: value is None))
        if strange := [value for value in values if value is not None and not (type(value) is int and value)]:
            raise InputError(f"it cannot hold {quoted(strange[0])} as a {self.noun}")
        return "".join(
            Code.write(self, run) if is_blank else "_".join(map(str, run)) for is_blank, run in runs
        )


def blank_runs(letters: Iterable[str]) -> dict[str, tuple[None, ...]]:
    """Tokens for one blank, two blanks and so on."""
    return {letter: (None,) * length for length, letter in enumerate(letters, 1)}


def decimal(word: str, what: str = "a number") -> int:
    """The number in a word of digits. `what` is what a message calls it."""
    if not re.fullmatch("[0-9]{1,9}", word):
        raise InputError(f"expected {what}, found {quoted(word)}")
    return int(word)


def in_rows(values: Sequence[T], width: int) -> Grid[T]:
    return tuple(tuple(values[start : start + width]) for start in range(0, len(values), width))
