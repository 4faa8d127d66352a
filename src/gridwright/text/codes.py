"""The compact codes of links and game IDs. One table of tokens both reads and writes a code."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Grid
from gridwright.model.words import counted

T = TypeVar("T", bound=Hashable)


class Code(Generic[T]):
    """Spells a list of values as tokens, each of which stands for a few values in a row.

    Where two tokens mean the same, the first is written. A `loose` code may run on past the end of the
    list, with `filler` only.
    """

    def __init__(
        self, noun: str, tokens: Mapping[str, tuple[T, ...]], filler: T, loose: bool = False
    ) -> None:
        self.noun, self.tokens, self.filler, self.loose = noun, tokens, filler, loose

    def read(self, text: str, count: int) -> tuple[list[T], str]:
        """The `count` values that `text` starts with, and the rest of it."""
        values: list[T] = []
        lengths, start = {len(token) for token in self.tokens}, 0
        while len(values) < count:
            if start == len(text):
                raise InputError(f"it ends after {len(values):,} of {counted(count, self.noun)}")
            token = next((t for n in lengths if (t := text[start : start + n]) in self.tokens), None)
            if token is None:
                raise InputError(f"unexpected {quoted(text[start])} at {self.noun} {len(values) + 1:,}")
            values += self.tokens[token]
            start += len(token)
        if len(values) > count and not self.loose:
            raise self._overrun(count)
        return values[:count], text[start:]

    def read_all(self, text: str, count: int) -> list[T]:
        """The `count` values that are all of `text`."""
        values, rest = self.read(text, count)
        if rest and not (self.loose and all(set(self.tokens.get(t, ())) == {self.filler} for t in rest)):
            raise self._overrun(count)
        return values

    def write(self, values: Sequence[T]) -> str:
        """Take the token that covers the most values, again and again."""
        reach = max(map(len, self._spellings))
        tokens, start = [], 0
        while start < len(values):
            ahead = tuple(values[start : start + reach])
            # A token may run past the end, but a run of filler keeps its true length if it can.
            if self.loose and not (set(ahead) == {self.filler} and ahead in self._spellings):
                ahead += (self.filler,) * (reach - len(ahead))
            covered = next((ahead[:n] for n in range(reach, 0, -1) if ahead[:n] in self._spellings), None)
            if covered is None:
                raise InputError(f"the format cannot hold {quoted(ahead[0])} as a {self.noun}")
            tokens.append(self._spellings[covered])
            start += len(covered)
        return "".join(tokens)

    @cached_property
    def _spellings(self) -> dict[tuple[T, ...], str]:
        return {values: token for token, values in reversed(list(self.tokens.items()))}

    def _overrun(self, count: int) -> InputError:
        return InputError(f"it runs on past its {counted(count, self.noun)}")


def blank_runs(letters: Iterable[str]) -> dict[str, tuple[None, ...]]:
    """Tokens for one blank, two blanks and so on."""
    return {letter: (None,) * length for length, letter in enumerate(letters, 1)}


def in_rows(values: Sequence[T], width: int) -> Grid[T]:
    return tuple(tuple(values[start : start + width]) for start in range(0, len(values), width))
