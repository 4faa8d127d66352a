"""Lets the rules choose among the readings of a text. A puzzle has one answer, and a misread one seldom."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry


class Fit(IntEnum):
    """How well a reading does under its rules."""

    IMPOSSIBLE = 0
    UNDECIDED = 1
    SOLVABLE = 2
    UNIQUE = 3


Judge: TypeAlias = Callable[[Puzzle], Fit]

_HAS = {Fit.IMPOSSIBLE: "no answer", Fit.UNDECIDED: "no quick answer", Fit.SOLVABLE: "several answers"}


class Rival(NamedTuple):
    """Another reading than the usual one."""

    entry: Entry
    changes: tuple[str, ...]
    """How it differs, each to follow "read"."""
    advice: str
    """How to say which reading is meant."""
    is_hinted: bool = True
    """Whether the text itself points to it. Otherwise it wins only with one answer against none."""

    @property
    def manner(self) -> str:
        return " ".join(self.changes)


class Choice(NamedTuple):
    usual: Entry | InputError
    rivals: Sequence[Rival] = ()
    """The likeliest first."""
    refusal: InputError | None = None
    """What the text is if it is no sound puzzle as it is usually read."""

    def made(self, judge: Judge | None) -> Entry | InputError:
        if not judge or not (self.rivals or self.refusal):
            return self.usual
        fit = judge(self.usual.puzzle) if isinstance(self.usual, Entry) else Fit.IMPOSSIBLE
        if fit is Fit.UNIQUE:
            return self.usual
        if self.refusal:
            return self.refusal
        judged = [
            (rival, judge(rival.entry.puzzle))
            for rival in self.rivals
            if rival.is_hinted or fit is Fit.IMPOSSIBLE
        ]
        if winners := [pair for pair in judged if _beats(*pair, fit)]:
            return self._taken(winners, fit)
        if isinstance(self.usual, InputError):
            return self.usual
        still_open = [rival for rival, own in judged if own >= max(fit, Fit.SOLVABLE)]
        still_open = still_open or [rival for rival, own in judged if rival.is_hinted and own == fit]
        told = " ".join(self.usual.notes)  # detection may have named the other genre already
        untold = [rival for rival in still_open[:1] if f"be {rival.entry.puzzle.title}" not in told]
        return noted(self.usual, *map(_also, untold))

    def _taken(self, winners: list[tuple[Rival, Fit]], fit: Fit) -> Entry:
        """The winner that does best with the fewest changes. Any that do as well get a note."""
        merits = [(own, -len(rival.changes)) for rival, own in winners]
        best, *equals = (
            rival for (rival, _), merit in zip(winners, merits, strict=True) if merit == max(merits)
        )
        why = f"it has {_HAS[fit]}" if isinstance(self.usual, Entry) else "it is no puzzle"
        note = f"read {best.manner}, since otherwise {why}; {best.advice}"
        return noted(best.entry, note, *map(_also, equals))


def noted(entry: Entry, *notes: str) -> Entry:
    return replace(entry, notes=(*entry.notes, *notes)) if notes else entry


def _beats(rival: Rival, own: Fit, usual: Fit) -> bool:
    return own is Fit.UNIQUE or (rival.is_hinted and usual is Fit.IMPOSSIBLE and own > usual)


def _also(rival: Rival) -> str:
    return f"it could also be read {rival.manner}; {rival.advice}"
