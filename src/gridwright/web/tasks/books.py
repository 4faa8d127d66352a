"""Books from a plan. The plan comes from the browser, so it has no folder, and can name no file."""

from gridwright.api.books.making import made_from
from gridwright.api.books.plan import BookPlan, example_plan, plan_in, table_in
from gridwright.model.errors import GridwrightError, InputError
from gridwright.web.dispatch import Reply
from gridwright.web.tasks.documents import Document

MOST_PUZZLES = 500

_MOST_DIGITS = 15
"""JavaScript would round a longer number."""


def plan(text: str | None = None) -> Document:
    """A plan, or the example: its table for the form, and how many puzzles it has or what is wrong."""
    about: Document = {"text": example_plan() if text is None else text, "table": None}
    try:
        table = table_in(about["text"])
        about["table"] = table if _fits_a_form(table) else None
        return about | {"count": _checked(table).count}
    except GridwrightError as error:
        return about | {"problem": str(error)}


def book(text: str) -> Reply:
    return Reply(made_from(_checked(table_in(text))).pdf(), "application/pdf")


def _checked(table: Document) -> BookPlan:
    checked = plan_in(table, folder=None)
    if checked.count > MOST_PUZZLES:
        raise InputError(f"the studio makes up to {MOST_PUZZLES} puzzles; for more, use `gridwright book`")
    return checked


def _fits_a_form(table: Document) -> bool:
    """Whether the page could write it back with nothing lost."""
    sections = table.get("section", [])
    if not (isinstance(sections, list) and all(isinstance(section, dict) for section in sections)):
        return False
    tables: list[Document] = [table | {"section": []}, *sections]
    values = [value for each in tables for value in each.values()]
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return all(
        isinstance(item, str) or (isinstance(item, int) and abs(item) < 10**_MOST_DIGITS) for item in items
    )
