"""`gridwright generate`."""

import sys
from contextlib import closing
from functools import partial
from typing import Annotated, Any

from typer import Argument, Context, Option, Typer

from gridwright.api.arguments import whole_number
from gridwright.api.generating import USUAL_EFFORT, request_of
from gridwright.api.picturing import AUTO, RANDOM, picture_names
from gridwright.cli import options
from gridwright.cli.batch import next_seed
from gridwright.cli.genre_options import GenerateCommand, given_in
from gridwright.cli.report import Report
from gridwright.cli.streams import complain
from gridwright.drawing.drawable import FORMATS
from gridwright.jobs.clock import limited_to
from gridwright.jobs.files import require_apart
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import entry_from_json
from gridwright.reasoning.generation.batch import fingerprint, generate_batch
from gridwright.reasoning.generation.icons.catalog import CREDIT
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.picturing import Rotation
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated, PictureList, Preview, Typed
from gridwright.reasoning.result import Status
from gridwright.recipes.orbits import KINDS, USUAL_KIND

_KIND = partial(Option, rich_help_panel="Kinds of puzzle")
_PICTURE = partial(Option, rich_help_panel="A picture as the answer")
_SYMMETRY = f"Of the walls, or else of the clues: {', '.join(KINDS)}. Alone, it means {USUAL_KIND}."
_PICTURES = "The answer: random, a name such as cat, or an image. auto is random wherever that can be had."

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
    picture: Annotated[str | None, _PICTURE(metavar="NAME|FILE", help=_PICTURES)] = None,
    list_pictures: Annotated[
        bool, _PICTURE("--list-pictures", help="Name the pictures, or those that read well at a size.")
    ] = False,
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
        picture=RANDOM if list_pictures else picture,
        text=text,
        threshold=threshold,
        invert=invert,
        hardest=hardest,
        effort=effort,
        **given_in(context),
    )
    require_apart(output, picture)
    if (preview or list_pictures) and resume:
        raise InputError(f"a {'preview' if preview else 'list'} is no batch; leave out --resume")
    with Report(as_json, output, resume, whole_number("count", count), time_limit=time_limit) as report:
        if (request.chance or request.picture_name) and not as_json:
            report.note(CREDIT)
        if list_pictures:
            report.add(PictureList(picture_names(rows, columns)))
            return
        if preview and not request.chance:
            report.add(Preview.of(request))
            return
        seen, rotation = set[bytes](), Rotation()
        first = next_seed(report, seed, partial(_belongs, request, seen, rotation))
        if preview:  # which picture a seed has may depend on the puzzle
            with limited_to(time_limit):
                report.add(Preview.of_answer(generate_puzzle(request, first)))
            return
        left = max(0, count - report.progress.done)
        batch = generate_batch(
            request,
            first,
            left,
            seen,
            jobs=jobs,
            scheduler=scheduler,
            time_limit=time_limit,
            rotation=rotation,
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


def _belongs(request: Request, seen: set[bytes], rotation: Rotation, record: dict[str, Any]) -> bool:
    """Whether a kept record was made to this order. If so, no later puzzle may repeat it."""
    if "error" in record:
        return True
    if "score" not in record:
        return False
    entry = entry_from_json(record)
    puzzle, board = entry.puzzle, entry.puzzle.board
    orders = [request, request.without_icon()] if request.chance == AUTO else [request]
    made = type(puzzle), board.rows, board.columns, record.get("options", {})
    if entry.answer is None or made not in [(o.genre, o.rows, o.columns, o.options()) for o in orders]:
        return False
    rotation.show(entry.picture if request.chance else None)
    seen.add(fingerprint(puzzle, entry.answer))
    return request.level is None or entry.level == str(request.level)
