"""The server as any client meets it: its routes, its guards and its limits."""

import base64
import json
import re
import select
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import httpx
import pytest

from gridwright.web.app import MOST_BYTES, PAGES
from gridwright.web.dispatch import LANE_OF
from gridwright.web.guard import Guard
from tests.support import ROOT, run
from tests.web.studio import serving

SLANT = {"genre": "slant", "clues": [[1, None], [None, None]]}
PAINTED = {
    "genre": "colors",
    "rules": {"rows": 1, "columns": 2, "colors": ["red", "blue"]},
    "answer": [[0, 1]],
}
ENDLESS = {"genre": "slant", "rows": 250, "columns": 250, "level": "expert"}


@contextmanager
def unanswered(server, task, request):
    """A request that is sent and then, on leaving the block, abandoned."""
    with closing(HTTPConnection(server.url.removeprefix("http://"))) as connection:
        connection.request("POST", f"/api/{task}", json.dumps(request), {"Content-Type": "application/json"})
        yield connection


def test_the_routes_are_those_that_were_promised_and_documented():
    promised = """blank check choices delete draw edit explain export gallery generate hidden hint load paint
        patterns read replay rules save saved solve thumbnail"""
    assert set(LANE_OF) >= set(promised.split())
    assert set(PAGES) >= {"/", "/gallery", "/gallery/{number:int}", "/puzzles", "/patterns"}
    manual = (ROOT / "docs" / "studio.md").read_text(encoding="utf-8")
    assert [task for task in LANE_OF if f"`{task}`" not in manual] == []


@pytest.mark.parametrize(
    "path", ["/", "/gallery/7", "/static/js/board.js", "/static/css/inks.css", "/nowhere"]
)
def test_every_response_has_a_strict_policy(client, path):
    response = client.get(path)
    assert response.status_code == (404 if path == "/nowhere" else 200)
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]", 200),
        ("studio.example", 403),
        ("127.0.0.1.example", 403),
        ("192.0.2.1", 403),
    ],
)
def test_a_foreign_host_header_is_refused(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


def test_a_studio_on_a_network_answers_to_bare_addresses_but_not_to_other_names():
    guard = Guard(None, "0.0.0.0")
    assert guard._is_ours("192.0.2.1:8642")
    assert not guard._is_ours("studio.example:8642")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://site.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_a_cross_origin_write_is_refused(client, ask, headers, status):
    before = ask("gallery")["total"]
    assert client.post("/api/save", json={"grid": PAINTED}, headers=headers).status_code == status
    assert ask("gallery")["total"] == before


def test_no_task_takes_the_name_of_a_file(client, tmp_path):
    (puzzle := tmp_path / "puzzle.json").write_text(json.dumps(SLANT))
    (rules := tmp_path / "rules.toml").write_text('rows = 1\ncolumns = 2\ncolors = ["red", "blue"]\n')
    for task, request in [
        ("read", {"text": str(puzzle)}),
        ("read", {"text": "example:../examples/slant"}),
        ("load", {"file": base64.b64encode(bytes(rules)).decode()}),
        ("load", {"grid": {"genre": "colors", "rules": str(rules)}}),
        ("paint", {"rules": str(rules)}),
        ("thumbnail", {"name": str(rules.with_suffix(""))}),
        ("solve", {"grid": str(puzzle)}),
    ]:
        assert client.post(f"/api/{task}", json=request).status_code == 400, (task, request)
    assert client.get("/static/%2e%2e/app.py").status_code == 404


@pytest.mark.parametrize(
    ("task", "request_", "complaint"),
    [
        ("blank", {"genre": "slant", "rows": 251, "columns": 251}, "limit of 250×250"),
        ("blank", {"genre": "slnt", "rows": 3, "columns": 3}, "did you mean 'slant'"),
        ("blank", {"genre": "slant", "rows": "many", "columns": 3}, "rows: input should be a valid integer"),
        ("paint", {"rules": {"rows": 1000, "columns": 1000, "colors": ["red"]}}, "studio's limit"),
        ("draw", {"grid": SLANT, "look": {}}, "expected a painted color grid"),
        ("draw", {"grid": SLANT, "marks": {"reason": [[], [["row", 9]]]}}, "no clue can stand"),
        ("edit", {"grid": SLANT, "clue": [[0, 0], 7]}, "0 to 4"),
        ("edit", {"grid": SLANT, "hole": [0, 0]}, "no hole"),
        ("edit", {"grid": SLANT, "walls": []}, "no borders"),
        ("export", {"grid": SLANT, "to": "doc"}, "unknown format"),
        ("save", {"grid": PAINTED | {"answer": [[0, 9]]}}, "breaks its rules"),
        ("saved", {"number": 10**30}, "has no grid"),
        ("read", {"text": "featured"}, "color studio"),
        ("patterns", {"genre": "slant", "number": -1}, "no pattern"),
    ],
)
def test_bad_input_gets_its_cause(client, task, request_, complaint):
    response = client.post(f"/api/{task}", json=request_)
    assert response.status_code == 400
    assert complaint in response.json()["error"]


@pytest.mark.parametrize(("stored", "shown"), [([[1, 2, 3]], [[1, None, None]]), ([[1, 3, 2]], [[1, 3, 2]])])
def test_a_stored_key_is_hidden_but_a_players_full_grid_is_kept(ask, stored, shown):
    text = json.dumps({"genre": "numbrix", "givens": [[1, None, None]], "answer": stored})
    assert ask("read", text=text)["sheets"][0]["answer"] == shown


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff{", b"[" * 100_000, b'{"surprise": 1}'], ids=len)
def test_a_malformed_request_is_refused_by_every_task(client, body):
    for task in LANE_OF:
        assert (
            client.post(
                f"/api/{task}", content=body, headers={"Content-Type": "application/json"}
            ).status_code
            == 400
        )


def test_an_upload_past_the_limit_is_refused(client):
    response = client.post("/api/read", json={"text": " " * MOST_BYTES})
    assert (response.status_code, response.json()) == (
        413,
        {"error": "the request is past the limit of 30 MB"},
    )


def test_moves_are_drawn_under_twenty_searches_which_end_when_abandoned(server, client, ask):
    with ExitStack() as stack:
        searches = [stack.enter_context(unanswered(server, "generate", ENDLESS)) for _ in range(20)]
        assert client.get("/puzzles").status_code == 200
        assert ask("draw", grid=SLANT | {"answer": ["/"]})["svg"].startswith("<svg")
        assert ask("paint", rules=PAINTED["rules"])["verdict"] == "painted"
        assert select.select([search.sock for search in searches], [], [], 0)[0] == []
    assert ask("solve", grid=SLANT)["verdict"] == "unique"  # in the lane that they filled


@pytest.mark.slow
def test_a_search_stops_at_the_time_limit(tmp_path):
    with serving(tmp_path / "gallery.sqlite", "--time-limit", "0.2") as server:
        response = httpx.post(f"{server.url}/api/generate", json=ENDLESS, timeout=120, trust_env=False)
    assert response.status_code == 503
    assert "out of time" in response.json()["error"]


@pytest.mark.slow
def test_ctrl_c_ends_the_server_and_its_workers_in_mid_search(tmp_path):
    with ExitStack() as stack, serving(tmp_path / "gallery.sqlite", "--time-limit", "3600") as server:
        stack.enter_context(unanswered(server, "generate", ENDLESS))
        httpx.post(f"{server.url}/api/solve", json={"grid": SLANT}, timeout=120, trust_env=False)
    assert server.returncode == 130


def test_a_port_in_use_gets_a_plain_message(server):
    port = re.search(r"\d+$", server.url)[0]
    done = run("serve", "--port", port, "--no-browser")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"port {port} is in use" in done.stderr
