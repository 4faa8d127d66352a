"""A real server, and what tests do with its pages."""

import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support import COMMAND

PATIENCE = 120_000  # milliseconds: the first painting may have to compile the search
expect.set_options(timeout=PATIENCE)


@contextmanager
def serving(gallery, *options):
    """`gridwright serve` on a free port. It must stop when asked, and never print a traceback."""
    log = gallery.with_suffix(".log")
    with log.open("w", encoding="utf-8") as errors:
        server = subprocess.Popen(
            [*COMMAND, "serve", "--port", "0", "--no-browser", "--gallery", str(gallery), *options],
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
        )
    with server:
        try:
            server.url = server.stdout.readline().strip().removesuffix("/")
            assert server.url.startswith("http://127.0.0.1:"), log.read_text(encoding="utf-8")
            yield server
        finally:
            server.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            server.communicate(timeout=60)  # the workers hold the pipe too, so this waits for all of them
    assert "Traceback" not in (printed := log.read_text(encoding="utf-8")), printed


def spot(page, row, column):
    """Where on the screen a point of the board's grid is. Cell (0, 0) has its center at (0.5, 0.5)."""
    expect(page.locator("#board > svg")).to_be_visible()
    return page.evaluate(
        """([row, column]) => {
            const svg = document.querySelector("#board > svg");
            svg.scrollIntoView({ block: "nearest" });
            const [width, height] = svg.dataset.cell.split(" ");
            const { x, y } = new DOMPoint(column * width, row * height).matrixTransform(svg.getScreenCTM());
            return [x, y];
        }""",
        [row, column],
    )


def click_cell(page, row, column, **options):
    page.mouse.click(*spot(page, row + 0.5, column + 0.5), **options)


def drag(page, *points):
    first, *rest = [spot(page, *point) for point in points]
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def downloaded(page, name):
    """The name and the bytes of the file that a button downloads."""
    with page.expect_download() as download:
        press(page, name)
    return download.value.suggested_filename, download.value.path().read_bytes()


@contextmanager
def answer_to(page, task):
    """Waits for the page to ask for a task. The value's `json()` is then what the server said."""
    with page.expect_response(f"**/api/{task}") as response:
        yield response


def settle(page):
    """Waits until the page has drawn all that it has asked for."""
    quiet = 0
    while quiet < 3:  # a queued edit is sent only some time after the reply to the last has arrived
        asked = len(page.requested)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)))")
        quiet = 0 if page.drawing or len(page.requested) > asked else quiet + 1


def shown_inks(page):
    """The ink that each cell of a color grid has on the board."""
    settle(page)
    return page.evaluate(
        """() => {
            const svg = document.querySelector("#board > svg");
            const [width, height] = svg.dataset.cell.split(" ");
            const fills = [...svg.querySelectorAll(":scope > path[fill^='#']")];
            const inkAt = (row, column) => fills
                .find((path) => path.isPointInFill({ x: (column + 0.5) * width, y: (row + 0.5) * height }))
                .getAttribute("fill");
            const each = (length, make) => Array.from({ length }, (_, index) => make(index));
            return each(svg.dataset.rows, (row) => each(svg.dataset.columns, (column) => inkAt(row, column)));
        }"""
    )


def without_thumbnails(page):
    """Spares a test the painting of every preset."""
    page.route("**/api/thumbnail", lambda route: route.fulfill(json={"image": None}))
