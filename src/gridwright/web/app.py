"""The routes: a few pages, their files, and one address for each task."""

import asyncio
import logging
import mimetypes
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from string import Template
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.requests import ClientDisconnect

from gridwright.drawing.inks import stylesheet
from gridwright.jobs.clock import OutOfTime
from gridwright.model.errors import GridwrightError, unknown
from gridwright.web.dispatch import (
    LANE_OF,
    MOST_DIGITS,
    OUT_OF_TIME,
    TIMES_THE_LIMIT,
    Reply,
    perform,
    refusal,
)
from gridwright.web.guard import Guard
from gridwright.web.lanes import Call, Lane

MOST_BYTES = 30_000_000
PAGES = {
    "/": ("colors", "Color studio"),
    "/gallery": ("gallery", "Gallery"),
    "/gallery/{number:int}": ("saved", "Saved grid"),
    "/puzzles": ("desk", "Puzzle desk"),
    "/books": ("books", "Book maker"),
    "/patterns": ("patterns", "Pattern catalog"),
}
"""The file in `pages` and the title for each address."""

_FOLDER = Path(__file__).parent
_OVERTIME = 10
"""Seconds past the time limit in which a task may hand in what it knows, before its worker is ended."""
_GONE = refusal("the request was abandoned", 499)
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Of every static file. The registry of Windows may say otherwise, and browsers then refuse the file."""


class _ShortInteger(IntegerConvertor):
    """Python refuses to convert thousands of digits, so such an address must match no route."""

    regex = f"[0-9]{{1,{MOST_DIGITS}}}"


def create_app(lanes: Mapping[str, Lane], host: str, time_limit: float) -> FastAPI:
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    register_url_convertor("int", _ShortInteger())
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, host=host)
    for path, (name, title) in PAGES.items():
        app.add_route(path, partial(_page, name, title))

    @app.get("/static/css/inks.css")
    async def inks() -> Response:
        return Response(stylesheet(), media_type="text/css")

    @app.post("/api/{task}")
    async def api(task: str, request: Request) -> Response:
        try:
            content, media_type, status = await _reply(lanes, task, request, time_limit)
        except ClientDisconnect:
            content, media_type, status = _GONE
        return Response(content, status, media_type=media_type)

    app.mount("/static", StaticFiles(directory=_FOLDER / "static"))
    return app


def _page(name: str, title: str, _: Request) -> Response:
    layout, main = ((_FOLDER / "pages" / f"{part}.html").read_text("utf-8") for part in ("layout", name))
    return HTMLResponse(Template(layout).substitute(name=name, title=title, main=main))


async def _reply(lanes: Mapping[str, Lane], task: str, request: Request, time_limit: float) -> Reply:
    if task not in LANE_OF:
        return refusal(unknown("task", task, LANE_OF), 404)
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        return refusal("expected the content type application/json", 415)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            return refusal(f"the request is past the limit of {MOST_BYTES // 10**6} MB", 413)
    time_limit *= TIMES_THE_LIMIT.get(task, 1)
    call = Call(partial(perform, task, bytes(body), time_limit), time_limit + _OVERTIME)
    try:
        lanes[LANE_OF[task]].submit(call)
        return await _unless_abandoned(call, request)
    except OutOfTime:
        return refusal(OUT_OF_TIME, 503)
    except GridwrightError as error:
        return refusal(error, 503)
    except Exception as error:
        logging.getLogger(__name__).exception("the task %r failed", task)
        return refusal(f"this failed because of a bug in Gridwright: {error!r}", 500)


async def _unless_abandoned(call: Call, request: Request) -> Reply:
    """After the body, all that can still arrive is word that the page has cancelled or gone."""
    outcome: asyncio.Future[Reply] = asyncio.wrap_future(call.outcome)
    leaving: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([outcome, leaving], return_when=asyncio.FIRST_COMPLETED)
        return outcome.result() if outcome.done() else _GONE
    finally:
        call.abandon()
        outcome.cancel()
        leaving.cancel()
