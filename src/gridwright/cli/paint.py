"""`gridwright paint`."""

from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from gridwright.cli import options
from gridwright.cli.batch import next_seed
from gridwright.cli.drawn import file_among, write_animation
from gridwright.cli.report import Report
from gridwright.cli.resuming import Record
from gridwright.cli.streams import note
from gridwright.drawing.sizes import pixels_across
from gridwright.drawing.timing import time_to_draw
from gridwright.jobs.files import require_apart
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import InputError

if TYPE_CHECKING:
    from gridwright.colors.ruleset import RuleSet


def paint(
    rules: options.Rules,
    seed: options.Seed = None,
    count: Annotated[int, Option(metavar="N", min=1, help="How many grids to paint.")] = 1,
    like: Annotated[
        str | None, Option(metavar="PICTURE", help="An image file that the grids are to show from afar.")
    ] = None,
    save: Annotated[bool, Option("--save", help="Keep the grids in the gallery.")] = False,
    gallery: Annotated[
        Path | None, Option(metavar="FILE", help="Keep the grids in this gallery instead.")
    ] = None,
    palette: options.Palette = None,
    darken: options.Darken = None,
    outline: options.Outline = None,
    groups_of: options.GroupsOf = None,
    as_json: options.AsJson = False,
    output: options.OutputOrGif = None,
    width: options.Width = None,
    dpi: options.Dpi = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
) -> None:
    """Paint random grids that obey a rule set."""
    from gridwright.api.gallery import Gallery
    from gridwright.api.painting import imitate, paint_many, read_rules
    from gridwright.api.studying import replay
    from gridwright.colors.drawing import Look
    from gridwright.colors.palettes import as_ever_stored

    rule_set, look = read_rules(rules), Look(palette, darken, outline, options.cell_named(groups_of))
    look.require_fit(rule_set)
    pixels_across(width, dpi)
    require_apart(output, rules, like)
    gif = file_among(output, ".gif")
    if gif:
        _require_animation(rule_set, width, count)
    resemblance = None
    if like is not None:
        rule_set, resemblance = imitation = imitate(rule_set, like, look, time_limit)
        if imitation.shortfall:
            note(imitation.shortfall)
    with (
        Report(
            as_json, None if gif else output, resume, count, width=width, dpi=dpi, time_limit=time_limit
        ) as report,
        ExitStack() as held,
    ):
        keeper = held.enter_context(Gallery(gallery)) if save or gallery else None
        require_apart(output, keeper.path if keeper else None)
        stated, verdicts = [each.to_json() for each in as_ever_stored(rule_set)], set[str]()
        first = next_seed(report, seed, partial(_belongs, stated, verdicts))
        left = 0 if "impossible" in verdicts else max(0, count - report.progress.done)
        batch = paint_many(
            rule_set, count=left, seed=first, time_limit=time_limit, jobs=jobs, scheduler=scheduler
        )
        for painting in held.enter_context(closing(batch)):
            number = keeper.save(painting).id if keeper and painting.answer else None
            report.add(replace(painting, look=look, gallery_id=number, resemblance=resemblance))
            if gif:
                path = Series(gif).next(painting.seed) if is_series(gif) else gif
                with time_to_draw(time_limit):
                    write_animation(path, replay(painting) if painting.answer else None, look, width)


def _belongs(stated: list[Record], verdicts: set[str], record: Record) -> bool:
    """Whether a kept record was painted from the `stated` rules. Its verdict joins `verdicts`."""
    verdicts.add(str(record.get("verdict")))
    return "seconds" in record and record.get("rules") in stated


def _require_animation(rules: "RuleSet", width: str | None, count: int) -> None:
    """Refuse a .gif that cannot be made, before any search."""
    from gridwright.api.studying import require_small
    from gridwright.colors.study.fill import animation_width

    if count > 1:
        raise InputError("a .gif shows the fill of one grid; leave out --count")
    require_small(rules)
    animation_width(rules, width)
