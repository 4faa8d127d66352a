"""The table of tasks, and how a worker turns a request into a reply."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from pkgutil import resolve_name
from typing import Any, NamedTuple

from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.model.errors import GridwrightError, InputError
from gridwright.web.wording import for_the_page

LANES = {
    # No search ever runs in the first lane, so a picture or an edit comes back at once.
    "quick": {
        "choices": "choices",
        "draw": "pictures",
        "view": "pictures",
        "highlight": "pictures",
        "solved": "solving",
        "blank": "editing",
        "edit": "editing",
        "glance": "colors",
        "load": "colors",
        "gallery": "gallery",
        "saved": "gallery",
        "save": "gallery",
        "rename": "gallery",
        "delete": "gallery",
        "patterns": "patterns",
        "plan": "books",
    },
    "puzzles": {
        "read": "opening",
        "generate": "opening",
        "solve": "solving",
        "lookalikes": "lookalikes",
        "check": "solving",
        "hint": "explaining",
        "explain": "explaining",
        "export": "exporting",
        "book": "books",
    },
    "colors": {
        "rules": "colors",
        "paint": "colors",
        "thumbnail": "colors",
        "hidden": "studies",
        "replay": "studies",
    },
}
"""The tasks of each lane, each with the module in `tasks` that has a function of its name."""

LANE_OF = {task: lane for lane, tasks in LANES.items() for task in tasks}
TIMES_THE_LIMIT = {"book": 10}
"""For the tasks that are many searches in one."""
MOST_DIGITS = 100
OUT_OF_TIME = "out of time; try something smaller, or start the studio with a longer --time-limit"
_TOO_LONG = f"a number is past the limit of {MOST_DIGITS} digits"


class Reply(NamedTuple):
    """What a task returns if that is a file rather than JSON."""

    content: bytes
    media_type: str
    status: int = 200


def json_reply(document: object, status: int = 200) -> Reply:
    return Reply(json.dumps(document, separators=(",", ":")).encode(), "application/json", status)


def refusal(problem: object, status: int) -> Reply:
    return json_reply({"error": str(problem)}, status)


def warm_up(lane: str) -> None:
    """Load and compile what the tasks of a lane need."""
    for task in LANES[lane]:
        _function(task)
    if lane == LANE_OF["paint"]:
        from gridwright.engines.anneal import search

        search.warm_up()


def perform(task: str, request: bytes, time_limit: float) -> Reply:
    """Run a task. Even its JSON is read and written here, which leaves the server nothing slow to do."""
    from pydantic import ValidationError

    try:
        with limited_to(time_limit):
            result = _function(task)(**_arguments(request))
    except ValidationError as error:
        first = error.errors()[0]
        return refusal(f"{'.'.join(map(str, first['loc']))}: {first['msg'].lower()}", 400)
    except OutOfTime:
        return refusal(OUT_OF_TIME, 503)
    except GridwrightError as error:
        return refusal(for_the_page(str(error)), 400)
    return result if isinstance(result, Reply) else json_reply(result)


@cache
def _function(task: str) -> Callable[..., Any]:
    """A task's function, made to check its arguments against their annotations."""
    from pydantic import validate_call

    function: Callable[..., Any] = resolve_name(f"gridwright.web.tasks.{LANES[LANE_OF[task]][task]}:{task}")
    return validate_call(function)


def _arguments(request: bytes) -> dict[str, Any]:
    try:
        arguments = json.loads(request, parse_int=lru_cache(_integer))
    except InputError:
        raise
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise InputError("expected a JSON object")
    for name, value in arguments.items():
        if name not in ("grid", "rules") and not isinstance(value, str):
            _require_short_words(name, value)
    return arguments


def _require_short_words(name: str, value: object) -> None:
    """Outside a document, pydantic takes a string of digits for a number, such as a cell's row."""
    inside = [value]
    for item in inside:
        if isinstance(item, list | dict):
            inside += item.values() if isinstance(item, dict) else item
        elif isinstance(item, str) and len(item) > MOST_DIGITS and item.strip(" +-").isdigit():
            raise InputError(f"{name}: {_TOO_LONG}")


def _integer(digits: str) -> int:
    """One that is too long would overflow as a float, or could not be written in a message."""
    if len(digits) > MOST_DIGITS:
        raise InputError(_TOO_LONG)
    return int(digits)
