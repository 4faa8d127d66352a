"""Pictures of puzzles as the real programs show them: Tatham's on a screen and on paper, and pzpr.js."""

import io
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

import gridwright
from tests.support import missing, program, tathams_ids

GAMES = {
    "sudoku": ("solo", "3x3db"),
    "jigsaw": ("solo", "7jdb"),
    "nonogram": ("pattern", "15x15"),
    "slitherlink": ("loopy", "8x7t0de"),
    "akari": ("lightup", "9x8b20s2d0"),
    "hitori": ("singles", "8x8de"),
    "shikaku": ("rect", "9x8"),
    "fillomino": ("filling", "9x7"),
    "mosaic": ("mosaic", "8x7"),
    "skyscrapers": ("towers", "6dh"),
    "masyu": ("pearl", "8x7de"),
    "slant": ("slant", "8x7de"),
    "tents": ("tents", "8x8de"),
}
"""Tatham's name and parameters for each kind of puzzle."""


def game_id(kind, seed):
    game, parameters = GAMES[kind]
    return tathams_ids(game, 1, f"{parameters}#{seed}")[0]


def puzzle_of(kind, identifier):
    return gridwright.read(identifier, "sudoku" if kind == "jigsaw" else kind)[0].puzzle


@contextmanager
def screen():
    """The name of a display of our own."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x900x24"]
    with _running(command, stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"


def on_screen(display, kind, identifier):
    """The game's window, menus and all, once it has stopped changing."""
    environment = os.environ | {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
    with _running([program(f"sgt-{GAMES[kind][0]}"), identifier], env=environment):
        last = None
        for _ in range(200):
            time.sleep(0.25)
            shot = ImageGrab.grab(xdisplay=display)
            if shot == last and len(shot.getcolors(2**24)) > 50:
                return shot.crop(shot.getbbox())
            last = shot
    raise TimeoutError(f"{kind} never showed")


def on_paper(kind, *identifiers):
    """A PDF with a page for each puzzle."""
    typed = "".join(f"{identifier}\n" for identifier in identifiers).encode()
    postscript = _output(f"sgt-{GAMES[kind][0]}", "--print", "1x1", typed=typed)
    return _output("gs", "-q", "-sDEVICE=pdfwrite", "-sOutputFile=-", "-", typed=postscript)


def in_pzpr(browser, puzzle, cell=36):
    script = Path(os.environ.get("GRIDWRIGHT_PZPR") or missing("a build of pzpr.js"))
    link = gridwright.convert(puzzle, "puzzlink").strip()
    with browser.new_page() as page:
        page.set_content('<div id="board" style="display: inline-block"></div>')
        page.add_script_tag(path=script)
        variety = page.evaluate("link => pzpr.variety(pzpr.parser(link).pid).script", link)
        page.add_script_tag(path=script.parent / "pzpr-variety" / f"{variety}.js")
        page.evaluate(
            """([link, cellsize]) => new Promise((done) => {
                const config = { cursor: false };
                const puzzle = new pzpr.Puzzle(board, { type: "player", cellsize, config });
                puzzle.once("canvasReady", () => setTimeout(done, 50));
                puzzle.open(link);
            })""",
            [link, cell],
        )
        return Image.open(io.BytesIO(page.locator("#board").screenshot())).convert("RGB")


def _output(name, *arguments, typed=b""):
    return subprocess.run([program(name), *arguments], input=typed, capture_output=True, check=True).stdout


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
