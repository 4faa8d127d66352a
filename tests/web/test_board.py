"""The board alone, in a page that has its files and nothing else."""

import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import gridwright
from gridwright.drawing.inks import stylesheet
from gridwright.drawing.picture import picture_of
from gridwright.model.answers import with_values
from gridwright.model.checker import broken_rules
from gridwright.views.goals import goals_of
from gridwright.web import app
from tests.support import FIXTURES, ROOT
from tests.web.desk import GENRES, enter, view_and_answer

STATIC = Path(app.__file__).parent / "static"
FILES = [
    *STATIC.glob("js/puzzle/**/*.js"),
    *(STATIC / f"js/{name}.js" for name in ("dom", "points", "words")),
]
ADDRESS = "http://localhost/"
PAGE = """<!doctype html><style>{styles} #board {{ height: 600px }}</style>
<div id="board" class="puzzle"></div>
<script type="module">
  import {{ PuzzleBoard }} from "./js/puzzle/board.js";
  import {{ playingTool }} from "./js/puzzle/playing.js";
  const board = (window.puzzleBoard = new PuzzleBoard(document.querySelector("#board")));
  window.show = (view) => (board.use(null), board.show(view), board.use(playingTool(board)));
</script>"""
OLD_PLUG_INS = """
import json, pickle, sys
from tests.web.desk import view_and_answer
recorded = json.load(open(sys.argv[1], encoding="utf-8"))
pickle.dump([view_and_answer(cases["unique"]["puzzle"]) for cases in recorded.values()], sys.stdout.buffer)
"""


@pytest.fixture(scope="module")
def alone(browser):
    """Every request is answered here, and one for any other file fails the test."""
    page, files = browser.new_page(), {ADDRESS + file.relative_to(STATIC).as_posix(): file for file in FILES}
    html = PAGE.format(styles=stylesheet() + (STATIC / "css/puzzle.css").read_text(encoding="utf-8"))

    def answer(route):
        url = route.request.url
        route.fulfill(
            **{"body": html, "content_type": "text/html"} if url == ADDRESS else {"path": files[url]}
        )

    page.route("**/*", answer)
    page.goto(ADDRESS)
    yield page
    page.close()


def show(page, view):
    page.evaluate("(view) => show(JSON.parse(view))", json.dumps(view))


def keyed(values):
    return {",".join(map(str, site)): value for site, value in values.items()}


def test_the_plug_ins_of_1_0_are_played_without_a_server(alone):
    folder = FIXTURES / "plugins-1.0"
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-c", OLD_PLUG_INS, folder / "recorded.json"]
    printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": path})
    for view, answer in pickle.loads(printed):
        show(alone, view)
        enter(alone, view, answer)
        (layer,) = view["layers"]
        marked = {
            site: answer[site] for tile in layer["tiles"] for site in tile if answer[site] != layer["blank"]
        }
        assert alone.evaluate("puzzleBoard.marks") == keyed(marked)
        assert alone.locator(".mark").count() >= len(marked) > 0


@pytest.mark.parametrize("genre", GENRES)
def test_a_clue_is_dimmed_just_when_the_checker_finds_no_fault_with_it(alone, genre):
    solution, chance = gridwright.solve(f"example:{genre}"), random.Random(1)
    puzzle, (view, right) = solution.puzzle, view_and_answer(solution.puzzle)
    clues, places = dict(puzzle.given_clues()), picture_of(puzzle).scene.places
    rules = [puzzle.clue_rule(at, clues[at]) for at in goals_of(puzzle) if at in places]
    show(alone, view)
    for mistakes in (0, 3, 12):
        values = dict(right)
        for layer in view["layers"]:
            for tile in chance.choices(layer["tiles"], k=mistakes):
                values |= dict.fromkeys(tile, chance.choice(layer["values"]))
        answer = with_values(solution.answer, values)
        met = alone.evaluate(
            """async (marks) => {
                const { isMet } = await import("./js/puzzle/goals.js");
                const { puzzle } = puzzleBoard;
                return puzzle.view.goals.map((tests) => isMet(tests, puzzle, puzzle.fitting(marks)));
            }""",
            keyed(values),
        )
        assert met == [not list(broken_rules(puzzle.board, [rule], answer)) for rule in rules]


def test_a_timeline_leads_back_and_forth_through_any_json(alone):
    chance = random.Random(1)

    def value(depth):
        if depth == 0 or chance.random() < 0.2:
            return chance.choice([None, 0, 1, "", "a"])
        items = [value(depth - 1) for _ in range(chance.randrange(3))]
        return items if chance.random() < 0.5 else dict(zip(chance.sample("abc", 3), items, strict=False))

    states = [{"number": number, "held": value(3)} for number in range(300)]
    visited = alone.evaluate(
        """async ([first, ...rest]) => {
            const { begun, advanced, undone, redone } = await import("./js/puzzle/timeline.js");
            let timeline = rest.reduce(advanced, begun(first));
            const travel = (way) => () => (timeline = JSON.parse(JSON.stringify(way(timeline)))).now;
            return [...rest.map(travel(undone)), ...rest.map(travel(redone))];
        }""",
        states,
    )
    assert visited == states[-2::-1] + states[1:]
