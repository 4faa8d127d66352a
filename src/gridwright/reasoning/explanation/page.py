"""An explanation as one HTML page that needs nothing else: no script, no font, no network."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Protocol

from gridwright.drawing.inks import stylesheet
from gridwright.jobs.clock import OutOfTime, checkpoint
from gridwright.model.answers import Answer
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.explanation.pictures import View, chain_views, run_view, step_view
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import BROKEN, notation, numbered, searched_rules, sentences_in
from gridwright.reasoning.result import name_of

# Beyond this many steps times cells, the steps of a run share their run's picture.
_MOST_CELLS_DRAWN = 100_000
_MOST_CELLS_ON_A_PAGE = 2_000_000

_STYLE = """
body { margin: 0 auto; max-width: 68rem; padding: 1rem 1.25rem 3rem; font: 1rem/1.5 system-ui, sans-serif;
  background: var(--gw-paper); color: var(--gw-ink) }
h1 { font-size: 1.5rem; margin: 0 0 .5rem }
h2 { font-size: 1.1rem; margin: 0 0 .5rem }
h2 small { font-weight: normal; border: 1px solid var(--gw-faint); border-radius: 1em; padding: 0 .6em }
section { display: flex; flex-wrap: wrap; gap: 1rem 2rem; padding: 1.5rem 0; align-items: flex-start;
  border-bottom: 1px solid var(--gw-faint); content-visibility: auto; contain-intrinsic-size: auto 30rem }
section > * { flex: 1 1 22rem; min-width: 0 }
figure { margin: 0 0 .5rem }
figcaption, .rules { font-size: .9rem }
svg { display: block; width: 100%; height: auto; max-height: 34rem }
ol, ul { margin: .5rem 0; padding-left: 2.2rem }
li { margin: .3rem 0 }
li::marker { font-size: .8rem; font-weight: bold }
summary { cursor: pointer }
li > details > summary { list-style: none }
li > details > summary:hover { text-decoration: underline dotted }
.chain { border-left: 3px solid var(--gw-difference); padding-left: .8rem; margin: .5rem 0 }
.chain p { margin: .3rem 0 }
.chain li::marker { font-size: 1rem }
"""


class Explained(Protocol):
    """What a page asks of an explanation."""

    @property
    def puzzle(self) -> Puzzle: ...
    @property
    def steps(self) -> Sequence[Step]: ...
    def groups(self) -> list[range]: ...
    def grid_after(self, count: int | None = None) -> Answer: ...
    def headline(self) -> str: ...
    def preface(self) -> str: ...
    def title_of(self, group: range) -> str: ...
    def ending(self) -> str: ...


def page(explanation: Explained) -> str:
    puzzle, groups = explanation.puzzle, explanation.groups()
    if len(groups) * puzzle.board.rows * puzzle.board.columns > _MOST_CELLS_ON_A_PAGE:
        raise InputError(
            f"{len(groups):,} pictures of a grid this large are too many for a page; write text or JSON"
        )
    opening = f"<h1>{escape(explanation.headline())}</h1><p>{escape(puzzle.fitting_instructions())}</p>"
    preface = explanation.preface()
    remarks = notation([preface, *sentences_in(explanation.steps)]), preface
    opening += "".join(f"<p>{escape(remark)}</p>" for remark in remarks if remark)
    sections = [_section([_figure(explanation, 0, View())], opening)]
    for group in groups:
        sections.append(_run(explanation, group) if len(group) > 1 else _single(explanation, group))
    if ending := explanation.ending():
        pictures = [_figure(explanation, None, View())] if explanation.steps else []
        sections.append(_section(pictures, f"<h2>{escape(ending)}</h2>"))
    text = (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(name_of(puzzle))}, explained</title><style>{stylesheet()}{_STYLE}</style></head>\n"
        "<body><main>\n" + "\n".join(sections) + "\n</main></body></html>\n"
    )
    return text.encode(errors="backslashreplace").decode()  # JSON can spell half of a surrogate pair


def _single(explanation: Explained, group: range) -> str:
    step = explanation.steps[group.start]
    figures = [_figure(explanation, group.start, step_view(step))]
    if chains := list(filter(None, _chain_figures(explanation, group.start))):
        figures = [*chains, _folded("The grid after this step", figures[0])]
    words = "".join(f"<p>{escape(part.text)}</p>{_working(part)}" for part in (*step.groundwork, step))
    return _section(figures, _heading(explanation, group) + words + _rules(step))


def _run(explanation: Explained, group: range) -> str:
    puzzle, steps = explanation.puzzle, explanation.steps
    each_drawn = len(steps) * puzzle.board.rows * puzzle.board.columns <= _MOST_CELLS_DRAWN
    items = []
    for index in group:
        step = steps[index]
        if each_drawn:
            figure = _figure(explanation, index, step_view(step))
            item = _folded(step.text, figure + "".join(_chain_figures(explanation, index)))
        else:
            item = escape(step.text)
        items.append(f"<li>{item}{_working(step)}</li>")
    words = f'<ol start="{group.start + 1}">{"".join(items)}</ol>'
    words += '<p class="rules">Choose a step to see it alone.</p>' * each_drawn
    figure = _figure(explanation, group.start, run_view(steps[group.start : group.stop]))
    return _section([figure], _heading(explanation, group) + words)


def _working(step: Step) -> str:
    """A step's chain, with the numbers that its picture has, or the rules that a search went through."""
    if not step.chain:
        return _list(searched_rules(step))
    start, failure = step.chain[0], step.chain[-1]
    links = "".join(f"<li>{escape(link.text)}{_working(link)}</li>" for _, link in numbered(step.chain))
    return (
        f'<div class="chain"><p>{escape(start.text)}</p>{links and f"<ol>{links}</ol>"}'
        f"<p><b>{BROKEN}</b> {escape(failure.text)}</p>{_working(failure)}</div>"
    )


def _chain_figures(explanation: Explained, index: int) -> Iterator[str]:
    for view in chain_views(explanation.steps[index]):
        yield _figure(explanation, index, view)


def _heading(explanation: Explained, group: range) -> str:
    level = explanation.steps[group.start].level
    return f"<h2>{escape(explanation.title_of(group))} <small>{level}</small></h2>"


def _rules(step: Step) -> str:
    texts = [reason.text for reason in step.because]
    if searched_rules(step):  # they are listed already
        return ""
    return f'<div class="rules">{_folded("The rules that it rests on", _list(texts))}</div>'


def _section(figures: Iterable[str], words: str) -> str:
    return f"<section><div>{words}</div><div>{''.join(figures)}</div></section>"


def _figure(explanation: Explained, count: int | None, view: View) -> str:
    """A view of the grid after so many steps. Nothing out of time, so that the page has all its words."""
    try:
        checkpoint()
        svg = view.picture(explanation.puzzle, explanation.grid_after(count)).svg(inline=True)
    except OutOfTime:
        return ""
    return f"<figure>{view.title and f'<figcaption>{escape(view.title)}</figcaption>'}{svg}</figure>"


def _folded(summary: str, content: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{content}</details>"


def _list(texts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return items and f"<ul>{items}</ul>"
