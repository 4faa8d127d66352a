"""The techniques that a practice puzzle can be asked to need."""

from collections import defaultdict
from dataclasses import replace

from gridwright.model.errors import unknown
from gridwright.reasoning.deduction.catalog import technique_name
from gridwright.reasoning.deduction.chains import CORE, SUPPOSITION
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import ROUTINE, SUGGESTION, Level
from gridwright.reasoning.generation.cookbook import recipe_of
from gridwright.reasoning.generation.request import Request, Technique

_SAMPLES = 4
_MOST_TRIES = 100


def technique_named(request: Request, typed: str) -> Technique:
    """As `grade` and `explain` name it, whatever its case, and with hyphens or spaces."""
    known = techniques_of(request)
    wanted = (each for each in known if _plain(each.name) == _plain(typed))
    if (found := next(wanted, None)) is None:
        raise unknown(f"technique of {request.genre.title}", typed, [each.name for each in known])
    return found


def techniques_of(request: Request) -> list[Technique]:
    """The simplest first. Some depend on the clues, so they are gathered from a few sketches."""
    recipe, efforts, samples = recipe_of(request.genre), defaultdict[str, set[int]](set), 0
    order = replace(request, rows=recipe.side, columns=recipe.side, picture=None).order(0)
    for _ in range(_MOST_TRIES):
        if samples < _SAMPLES and (plan := recipe.plan(order)) is not None:
            puzzle, samples = recipe.sketch(order, plan).puzzle, samples + 1
            for propagator in Deducer(puzzle, may_compile=False).propagators:
                if ROUTINE < (effort := propagator.tactic.effort) < SUGGESTION:
                    efforts[technique_name(puzzle, propagator)].add(effort)
    tactics = [Technique(name, Level.of_effort(min(each)), max(each)) for name, each in efforts.items()]
    beyond = Technique(SUPPOSITION, Level.HARD, SUGGESTION), Technique(CORE, Level.EXPERT, SUGGESTION)
    return [*sorted(tactics, key=lambda each: each.effort), *beyond]


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
