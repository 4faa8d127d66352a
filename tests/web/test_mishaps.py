"""Huge numbers, dead workers and a system with wrong media types."""

import json
import mimetypes
import multiprocessing
import os
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from gridwright.web import app
from gridwright.web.dispatch import perform
from gridwright.web.lanes import Call, Lane

HIDATO = {"genre": "hidato", "givens": [[1, None]]}
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def pages():
    return TestClient(app.create_app({}, "127.0.0.1", 1), base_url="http://127.0.0.1")


def test_a_huge_number_in_an_address_or_a_header_is_refused():
    client, huge = pages(), "9" * 5000
    assert client.get("/gallery/7").status_code == 200
    assert client.get(f"/gallery/{huge}").status_code == 404
    assert client.get(f"/static/{huge}").status_code == 404
    assert client.get("/static/mark.svg", headers={"Range": f"bytes={huge}-"}).status_code < 500


@pytest.mark.parametrize("digits", [400, 4300, 5000])
@pytest.mark.parametrize(
    ("task", "body"),
    [
        ("edit", {"grid": HIDATO, "hole": ["N", 0]}),
        ("draw", {"grid": HIDATO, "marks": {"reason": [[["N", 0]], []]}}),
        ("blank", {"genre": "slant", "rows": "N", "columns": 1}),
    ],
)
@pytest.mark.parametrize("spelling", ["{}", '"{}"'])
def test_a_huge_number_in_a_request_is_bad_input(task, body, digits, spelling):
    request = json.dumps(body).replace('"N"', spelling.format("9" * digits))
    assert perform(task, request.encode(), 60).status == 400


def test_every_static_file_has_its_media_type_whatever_the_system_says():
    for ending in TYPES:
        mimetypes.add_type("text/plain", ending)
    client, folder = pages(), Path(app.__file__).parent
    for path in folder.glob("static/**/*.*"):
        sent = client.get(path.relative_to(folder).as_posix()).headers["content-type"]
        assert sent.partition(";")[0] == TYPES[path.suffix]


def test_a_worker_that_died_while_idle_costs_no_call():
    with closing(Lane(1, os.getpid)) as lane:
        workers = set()
        for _ in range(3):
            lane.submit(call := Call(os.getpid))
            workers.add(pid := call.outcome.result(120))
            next(child for child in multiprocessing.active_children() if child.pid == pid).kill()
    assert len(workers) == 3
