"""An explanation as one HTML page that needs nothing else: no script, no font, no network."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape

from gridwright.drawing.inks import stylesheet
from gridwright.drawing.picture import Picture, picture_of
from gridwright.jobs.clock import OutOfTime, checkpoint
from gridwright.model.errors import InputError
from gridwright.reasoning.explanation.pictures import run_picture
from gridwright.reasoning.explanation.results import Explanation, working
from gridwright.reasoning.explanation.steps import Step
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
.reason { border: 2px dashed var(--gw-reason); padding: 0 .3em }
.result { border: 2px solid var(--gw-result); padding: 0 .3em }
"""
_KEY = (
    '<p>A step rests on what is <span class="reason">dashed or ringed</span>, and decides what is '
    '<span class="result">boxed</span>. Rows and columns count from 1, from the top left.</p>'
)


def page(explanation: Explanation) -> str:
    puzzle, groups = explanation.puzzle, explanation.groups()
    if len(groups) * puzzle.board.rows * puzzle.board.columns > _MOST_CELLS_ON_A_PAGE:
        raise InputError(
            f"{len(groups):,} pictures of a grid this large are too many for a page; write text or JSON"
        )
    opening = f"<h1>{escape(explanation.headline())}</h1><p>{escape(puzzle.instructions)}</p>"
    if preface := explanation.preface():
        opening += f"<p>{escape(preface)}</p>"
    first = _figure(lambda: picture_of(puzzle, explanation.start))
    sections = [_section([first], opening + _KEY * bool(explanation.steps))]
    for group in groups:
        sections.append(_run(explanation, group) if len(group) > 1 else _single(explanation, group))
    if ending := explanation.ending():
        pictures = (
            [_figure(lambda: picture_of(puzzle, explanation.grid_after()))] if explanation.steps else []
        )
        sections.append(_section(pictures, f"<h2>{escape(ending)}</h2>"))
    text = (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(name_of(puzzle))}, explained</title><style>{stylesheet()}{_STYLE}</style></head>\n"
        "<body><main>\n" + "\n".join(sections) + "\n</main></body></html>\n"
    )
    return text.encode(errors="backslashreplace").decode()  # JSON can spell half of a surrogate pair


def _single(explanation: Explanation, group: range) -> str:
    step = explanation.steps[group.start]
    figures = [_figure(partial(explanation.step_picture, group.start))]
    caption = "If it were so. What is supposed has a double frame, and what fails a jagged one."
    if step.chain and (supposed := _figure(partial(explanation.chain_picture, group.start), caption)):
        figures = [supposed, _folded("The grid after this step", figures[0])]
    words = [f"<p>{escape(part.text)}</p>{_list(working(part))}" for part in (*step.groundwork, step)]
    return _section(figures, _heading(explanation, group) + "".join(words) + _rules(step))


def _run(explanation: Explanation, group: range) -> str:
    puzzle, steps = explanation.puzzle, explanation.steps
    each_drawn = len(steps) * puzzle.board.rows * puzzle.board.columns <= _MOST_CELLS_DRAWN
    items = [
        _folded(steps[index].text, _figure(partial(explanation.step_picture, index)))
        if each_drawn
        else escape(steps[index].text)
        for index in group
    ]
    words = f'<ol start="{group.start + 1}">{"".join(f"<li>{item}</li>" for item in items)}</ol>'
    words += '<p class="rules">Choose a step to see it alone.</p>' * each_drawn
    figure = _figure(
        lambda: run_picture(puzzle, explanation.grid_after(group.start), steps[group.start : group.stop])
    )
    return _section([figure], _heading(explanation, group) + words)


def _heading(explanation: Explanation, group: range) -> str:
    level = explanation.steps[group.start].level
    return f"<h2>{escape(explanation.title_of(group))} <small>{level}</small></h2>"


def _rules(step: Step) -> str:
    texts = [reason.text for reason in step.because]
    if step.level == "expert":  # they are listed already
        return ""
    return f'<div class="rules">{_folded("The rules that it rests on", _list(texts))}</div>'


def _section(figures: Iterable[str], words: str) -> str:
    return f"<section><div>{words}</div><div>{''.join(figures)}</div></section>"


def _figure(draw: Callable[[], Picture | None], caption: str = "") -> str:
    """Nothing once the time is up, so that the page still has all of its words."""
    try:
        checkpoint()
        svg = (picture := draw()) and picture.svg(inline=True)
    except OutOfTime:
        return ""
    return f"<figure>{svg}{caption and f'<figcaption>{caption}</figcaption>'}</figure>"


def _folded(summary: str, content: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{content}</details>"


def _list(texts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return items and f"<ul>{items}</ul>"
