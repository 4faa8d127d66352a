"""Files to download."""

from gridwright.api.convert import convert
from gridwright.api.drawings.plan import Plan
from gridwright.api.explaining import explain
from gridwright.api.studying import replay
from gridwright.colors.drawing import Look
from gridwright.colors.making import design_of
from gridwright.drawing.chart.chart import Chart
from gridwright.drawing.picture import Picture, picture_of
from gridwright.model.answers import is_complete
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.checking import check_answer
from gridwright.web.dispatch import Reply
from gridwright.web.tasks.documents import Document, entry_in, painting_of
from gridwright.web.tasks.studies import Sight

_TEXT = "text/plain; charset=utf-8"


def export(
    grid: Document, to: str, look: Look | None = None, sight: Sight | None = None, paper: str = "a4"
) -> Reply:
    """A grid as a picture, a page to print or play, a chart, an explanation, a replay, or converted."""
    entry = entry_in(grid)
    match to:
        case "png":
            return Reply(_picture(entry, look, sight).png(), "image/png")
        case "svg":
            return Reply(_picture(entry, look, sight).svg().encode(), "image/svg+xml")
        case "pdf":
            plan = Plan("book.pdf", paper=paper)
            return Reply(plan.book([plan.drawing(entry)]).pdf(), "application/pdf")
        case "play":
            plan = Plan("play.html", paper=paper)
            return Reply(plan.page([plan.drawing(entry)]).html().encode(), "text/html")
        case "chart":
            design = design_of(painting_of(entry).puzzle, entry.answer, look or Look())
            return Reply(Chart([design], paper).pdf(), "application/pdf")
        case "html":
            return Reply(explain(entry.puzzle).to_html().encode(), "text/html")
        case "gif":
            return Reply(replay(painting_of(entry)).animation(look=look or Look()), "image/gif")
    return Reply(convert(entry, to).encode(), _TEXT)


def _picture(entry: Entry, look: Look | None, sight: Sight | None) -> Picture:
    if sight is not None:
        return sight.picture(painting_of(entry))
    if look is not None:
        return painting_of(entry, look).pictures()[0]
    if entry.answer is not None and is_complete(entry.answer):  # it would pass for the key, so faults show
        return check_answer(entry.puzzle, entry.answer).pictures()[0]
    return picture_of(entry.puzzle, entry.answer)
