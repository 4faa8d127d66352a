"""What a reader needs beside a step's sentence: its chain, its rules, and cells that it only points at."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from gridwright.model.answers import site_of
from gridwright.model.sites import Site
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.narrator import short
from gridwright.reasoning.explanation.steps import Step

BROKEN = "Broken:"
"""Stands before the last link of a chain, where the others have their numbers."""

_LOOKED_AT = {"area", "line"}
"""What is "shown" as a step's cells to look at. Anything else is what the step decides."""
_NOTATION = {
    r"r\d+c\d+": "r2c4 is the cell at row 2, column 4",
    r"c\d+\|r\d+": "r2c4|r2c5 is the side between two cells",
    r"c\d+–r\d+": "r2c4–r2c5 is the way from one cell to the next",
}


def numbered(chain: Sequence[Step]) -> Iterator[tuple[int, Step]]:
    """The links between what is supposed and what fails, with the numbers that text and pictures share."""
    return enumerate(chain[1:-1], 1)


def searched_rules(step: Step) -> list[str]:
    """The rules that a search went through, which its sentence leaves to a list."""
    is_search = step.level == "expert" and not step.chain
    return [reason.text for reason in step.because if reason.name != "mark"] if is_search else []


def lines_of(puzzle: Puzzle, step: Step) -> Iterator[str]:
    """A step and its groundwork as text that needs no picture."""
    for part in (*step.groundwork, step):
        yield part.text
        yield from (f"  {line}" for line in working(puzzle, part))


def working(puzzle: Puzzle, step: Step) -> Iterator[str]:
    """The lines under a step's sentence."""
    yield from _shown(puzzle, step)
    yield from (f"- {text}" for text in searched_rules(step))
    if step.chain:
        yield step.chain[0].text
        links = [(f"{number}.", link) for number, link in numbered(step.chain)]
        for label, link in (*links, (BROKEN, step.chain[-1])):
            yield f"{label} {link.text}"
            yield from (f"   {line}" for line in working(puzzle, link))


def sentences_in(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        yield step.text
        yield from sentences_in((*step.groundwork, *step.chain))


def notation(sentences: Iterable[str]) -> str:
    """What the short names in some sentences mean, or nothing if they use none."""
    text = "\n".join(sentences)
    used = [meaning for pattern, meaning in _NOTATION.items() if re.search(pattern, text)]
    return f"In short, {'; '.join(used)}." if used else ""


def _shown(puzzle: Puzzle, step: Step) -> Iterator[str]:
    """Names what a sentence leaves to the picture."""
    nouns = set(re.findall(r"(\w+) shown\b", step.text)) - {"step", "steps"}
    if nouns & _LOOKED_AT:
        yield f"Shown: {listed(map(short, sorted(step.cells)))}."
    if nouns - _LOOKED_AT:
        alike: dict[str, list[Site]] = defaultdict(list)
        for setting in step.sets or step.rules_out:
            value = "not " * (not step.sets) + puzzle.describe_value(setting[2])
            alike[value].append(puzzle.board.own_site(site_of(setting)))
        where = (f"{value} at {listed(map(short, sites))}" for value, sites in alike.items())
        yield f"Shown: {'; '.join(where)}."
