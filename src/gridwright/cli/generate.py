"""`gridwright generate`."""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option, Typer

from gridwright.api.generating import USUAL_EFFORT, request_of, whole_number
from gridwright.cli import options
from gridwright.cli.batch import next_seed
from gridwright.cli.genre_options import GenerateCommand, given_in
from gridwright.cli.report import Report
from gridwright.cli.streams import complain
from gridwright.drawing.drawable import FORMATS
from gridwright.jobs.files import require_apart
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import entry_from_json
from gridwright.reasoning.generation.batch import fingerprint, generate_batch
from gridwright.reasoning.generation.loop import NotFound
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated, Preview, Typed
from gridwright.reasoning.result import Status
from gridwright.recipes.orbits import KINDS, USUAL_KIND

_KIND = partial(Option, rich_help_panel="Kinds of puzzle")
_PICTURE = partial(Option, rich_help_panel="A picture as the answer")
_SYMMETRY = f"Of the walls, or else of the clues: {', '.join(KINDS)}. Alone, it means {USUAL_KIND}."

generate = Typer(cls=GenerateCommand, subcommand_metavar="")


@generate.callback(invoke_without_command=True)
def _generate(
    context: Context,
    genre: Annotated[str, Argument(metavar="GENRE", help="One that `gridwright genres` lists.")],
    rows: Annotated[int | None, Option(metavar="R", help="Rows of cells. Without it, a square.")] = None,
    columns: Annotated[
        int | None, Option(metavar="C", help="Columns of cells. Without either, the genre's usual size.")
    ] = None,
    level: Annotated[str | None, Option(metavar="L", help="easy, medium, hard or expert.")] = None,
    count: Annotated[int, Option(metavar="N", help="How many puzzles to make.")] = 1,
    seed: options.Seed = None,
    symmetry: Annotated[str | None, _KIND(metavar="[KIND]", help=_SYMMETRY)] = None,
    score: Annotated[str | None, _KIND(metavar="LOW-HIGH", help="A score within these bounds.")] = None,
    needs: Annotated[
        str | None, _KIND(metavar="TECHNIQUE", help="One that the solution uses, as `grade` names it.")
    ] = None,
    hardest: Annotated[bool, _KIND("--hardest", help="Climb toward the highest score.")] = False,
    effort: Annotated[
        int | None, _KIND(metavar="N", help=f"The budget of that climb; {USUAL_EFFORT} if not given.")
    ] = None,
    picture: Annotated[Path | None, _PICTURE(metavar="FILE", help="An image to be the answer.")] = None,
    text: Annotated[str | None, _PICTURE(metavar="WORD", help="A word or two to be the answer.")] = None,
    threshold: Annotated[
        int | None, _PICTURE(metavar="N", help="Grays below this, 1 to 255, turn black.")
    ] = None,
    invert: Annotated[bool, _PICTURE("--invert", help="Swap black and white.")] = False,
    preview: Annotated[
        bool, _PICTURE("--preview", help="Show the answer's cells, and make no puzzle.")
    ] = False,
    as_json: options.AsJson = False,
    output: options.Output = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
) -> None:
    """Make new puzzles, each with exactly one answer."""
    request = request_of(
        genre,
        rows,
        columns,
        level=level,
        symmetry=symmetry,
        score=score,
        needs=needs,
        picture=picture,
        text=text,
        threshold=threshold,
        invert=invert,
        hardest=hardest,
        effort=effort,
        **given_in(context),
    )
    require_apart(output, picture)
    if preview and resume:
        raise InputError("a preview is no batch; leave out --resume")
    with Report(as_json, output, resume, whole_number("count", count), time_limit=time_limit) as report:
        if preview:
            report.add(Preview.of(request))
            return
        seen: set[bytes] = set()
        first = next_seed(report, seed, partial(_belongs, request, seen))
        left = max(0, count - report.progress.done)
        batch = generate_batch(
            request, first, left, seen, jobs=jobs, scheduler=scheduler, time_limit=time_limit
        )
        is_drawn = output.suffix.lower() in FORMATS if output else sys.stdout.isatty()
        try:
            with closing(batch):
                for item in batch:
                    report.add(Typed(item) if isinstance(item, Generated) and not is_drawn else item)
        except NotFound as error:
            report.progress.close()
            complain(error)
            report.status = max(report.status, Status.FAILED)


def _belongs(request: Request, seen: set[bytes], record: dict[str, Any]) -> bool:
    """Whether a kept record was made to this order. If so, no later puzzle may repeat it."""
    if "error" in record:
        return True
    if "score" not in record:
        return False
    entry = entry_from_json(record)
    puzzle, board = entry.puzzle, entry.puzzle.board
    made = type(puzzle), board.rows, board.columns, record.get("options", {})
    if entry.answer is None or made != (request.genre, request.rows, request.columns, request.options()):
        return False
    seen.add(fingerprint(puzzle, entry.answer))
    return request.level is None or entry.level == str(request.level)
