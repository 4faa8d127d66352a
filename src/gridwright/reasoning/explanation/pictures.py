"""Pictures of steps: what each adds to the grid as it was before."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridwright.drawing.marks import Mark, Tone
from gridwright.drawing.notes import Notes
from gridwright.drawing.picture import Picture, picture_of
from gridwright.model.answers import Answer, Setting, site_of
from gridwright.model.sites import Site
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.chains import SUPPOSITION
from gridwright.reasoning.explanation.mistakes import MISTAKE, with_settings
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import numbered


class View(NamedTuple):
    """What to fill in, to highlight and to note. An empty view only numbers the rows and columns."""

    sets: Sequence[Setting] = ()
    marks: Sequence[Mark] = ()
    notes: Notes = Notes()
    title: str = ""

    def picture(self, puzzle: Puzzle, grid: Answer) -> Picture:
        plain = picture_of(puzzle, with_settings(grid, self.sets), self.marks)
        return replace(plain, notes=self.notes, caption=self.title or plain.caption)


def step_view(step: Step, reveal: bool = True) -> View:
    """What a step rests on and what it decides. Without `reveal`, the two are not told apart."""
    is_mistake = step.technique == MISTAKE
    ruled_out = [setting for part in (*step.groundwork, step) for setting in part.rules_out]
    # A mistake's first reason is the mark itself, with the whole of its tile.
    decided = step.because[0].sites if is_mistake else _sites([*step.sets, *ruled_out])
    wrong = step.rules_out if is_mistake else ()
    if not reveal:
        return _view(wrong, [(Mark("reason", [*step.cells, *decided], step.places), "where to look")])
    reasons = Mark("reason", _without(step.cells, decided), step.places)
    if step.chain and (is_mistake or step.technique == SUPPOSITION):
        reasons = Mark("reason")  # its sentence names none, and the picture of its chain has them
    if is_mistake:
        return _view(wrong, [(reasons, "what it goes against"), (Mark("conflict", decided), "the mistake")])
    meanings = [(reasons, "what the step rests on"), (Mark("result", decided), "what it decides")]
    return _view(step.sets, meanings, ruled_out)


def run_view(steps: Sequence[Step]) -> View:
    sets, ruled_out = _sets(steps), [setting for step in steps for setting in step.rules_out]
    clues = Mark("reason", places=[place for step in steps for place in step.places])
    decided = Mark("result", _sites([*sets, *ruled_out]))
    return _view(sets, [(clues, "the clues that the steps use"), (decided, "what they decide")], ruled_out)


def chain_view(chain: Sequence[Step], earlier: Sequence[Step] = ()) -> View:
    """What is supposed, what would follow, and where that fails. A link's chain has `earlier` links."""
    start, *links, failure = chain
    labels = [
        (site, number) for number, link in numbered(chain) for site in _sites(link.sets or link.rules_out)
    ]
    supposed = _sites([*start.sets, *start.rules_out])
    following = _without([site for site, _ in labels], supposed)
    places = [place for link in links for place in link.places]
    meanings = [
        (Mark("difference", supposed), "what is supposed"),
        (Mark("reason", following, places), "what follows, by number, and its clues"),
        (Mark("conflict", () if failure.places else failure.cells, failure.places), "where a rule is broken"),
    ]
    ruled_out = [setting for link in (start, *links) for setting in link.rules_out]
    return _view(_sets([*earlier, *chain]), meanings, ruled_out, labels)._replace(title=start.text)


def chain_views(step: Step, earlier: Sequence[Step] = ()) -> Iterator[View]:
    """Every chain in a step, its groundwork and its links, in the order in which the text tells them."""
    for part in (*step.groundwork, step):
        if part.chain:
            yield chain_view(part.chain, earlier)
        for position, link in enumerate(part.chain):
            yield from chain_views(link, [*earlier, *part.chain[:position]])


def _view(
    sets: Sequence[Setting],
    meanings: Sequence[tuple[Mark, str]],
    ruled_out: Iterable[Setting] = (),
    labels: Sequence[tuple[Site, int]] = (),
) -> View:
    filled = set(_sites(sets))
    struck = [(site_of(setting), str(setting[2])) for setting in ruled_out if site_of(setting) not in filled]
    legend: dict[Tone, str] = {mark.tone: meaning for mark, meaning in meanings if mark.cells or mark.places}
    return View(sets, [mark for mark, _ in meanings], Notes(labels, struck, legend))


def _sets(steps: Iterable[Step]) -> list[Setting]:
    return [setting for step in steps for setting in step.sets]


def _sites(settings: Iterable[Setting]) -> list[Site]:
    return list(dict.fromkeys(map(site_of, settings)))


def _without(sites: Iterable[Site], others: Iterable[Site]) -> list[Site]:
    left_out = set(others)
    return [site for site in sites if site not in left_out]
