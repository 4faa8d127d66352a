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
        judged = [(rival, judge(rival.entry.puzzle)) for rival in self.rivals if rival.is_hinted or not fit]
        if winners := [pair for pair in judged if _beats(*pair, fit)]:
            return self._taken(winners, fit)
        if isinstance(self.usual, InputError):
            return self.usual
        still_open = [rival for rival, own in judged if own >= max(fit, Fit.SOLVABLE)]
        still_open = still_open or [rival for rival, own in judged if rival.is_hinted and own == fit]
        told = " ".join(self.usual.notes)  # detection may have named the other genre already
        return _noted(
            self.usual,
            *(_also(each) for each in still_open[:1] if f"be {each.entry.puzzle.title}" not in told),
        )

    def _taken(self, winners: list[tuple[Rival, Fit]], fit: Fit) -> Entry:
        def merit(pair: tuple[Rival, Fit]) -> tuple[Fit, int]:
            return pair[1], -len(pair[0].changes)

        best = max(winners, key=merit)
        rival, equals = (
            best[0],
            [pair[0] for pair in winners if pair is not best and merit(pair) == merit(best)],
        )
        why = f"it has {_HAS[fit]}" if isinstance(self.usual, Entry) else "it is no puzzle"
        note = f"read {rival.manner}, since otherwise {why}; {rival.advice}"
        return _noted(rival.entry, note, *map(_also, equals))


def _beats(rival: Rival, own: Fit, usual: Fit) -> bool:
    return own is Fit.UNIQUE or (rival.is_hinted and own > usual is Fit.IMPOSSIBLE)


def _also(rival: Rival) -> str:
    return f"it could also be read {rival.manner}; {rival.advice}"


def _noted(entry: Entry, *notes: str) -> Entry:
    return replace(entry, notes=(*entry.notes, *notes))
