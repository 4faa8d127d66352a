"""What tests do with the puzzle desk. The gestures need only `evaluate`, `mouse` and `keyboard` of a page."""

import json
from collections import defaultdict
from urllib.parse import quote

from playwright.sync_api import expect

import gridwright
from gridwright.model.answers import values_in
from gridwright.puzzle.registry import built_in_names
from gridwright.views.view import view_of
from tests.web.studio import press

GENRES = [name for name in built_in_names() if name != "colors"]
SLANT = "genre: slant\nsize: 3x3\n1 . . 1\n. . 3 .\n. 1 . .\n0 . 1 1"
NUMBRIX = "1 . . 4\n. 7 . .\n. . 11 .\n16 . . 13"
TILES = {
    "genre": "crossapix",
    "regions": [[1, 1, 2], [3, 4, 2]],
    "row_counts": [2, 1],
    "column_counts": [2, 1, 0],
}


def address_of(source):
    return f"/puzzles#{quote(source if isinstance(source, str) else json.dumps(source))}"


def arrive(page):
    """Waits until the puzzle that the address leads to is on the desk."""
    page.wait_for_function("() => history.state?.id && !document.querySelector('#desk').hidden")


def play(page, source):
    page.goto(address_of(source))
    arrive(page)


def reload(page):
    page.reload()
    arrive(page)


def to_start(page):
    page.get_by_role("link", name="All puzzles").click()
    expect(page.locator("#start")).to_be_visible()


def start_blank(page, genre, rows, columns):
    page.goto("/puzzles")
    form = page.locator("#blank")
    form.get_by_label("Genre").select_option(genre)
    form.get_by_label("Rows").fill(str(rows))
    form.get_by_label("Columns").fill(str(columns))
    press(page, "Start with an empty grid")
    arrive(page)


def hand_over(page, event, text="", file=None):
    """A paste or a drop, as the browser would deliver it."""
    expect(page.locator("#start:visible, #desk:visible")).to_be_visible()
    page.evaluate(
        """([type, text, file]) => {
            const parcel = new DataTransfer();
            if (file) parcel.items.add(new File([Uint8Array.from(file, (c) => c.charCodeAt())], "shot.png"));
            if (text) parcel.setData("text/plain", text);
            const options = { clipboardData: parcel, dataTransfer: parcel, bubbles: true, cancelable: true };
            document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
        }""",
        [event, text, file and file.decode("latin-1")],
    )


def marks(page):
    """Those that the board has drawn, as {"row,column": value}."""
    return page.evaluate("async () => (await import('/static/js/desk/stage.js')).board.shown")


def puzzle_of(page):
    """The puzzle on the desk as the browser keeps it, once all edits are through."""
    kept = page.evaluate(
        """async () => {
            await (await import("/static/js/desk/state.js")).desk.settled;
            return JSON.parse(localStorage[`gridwright.desk.work.${history.state.id}`]).draft.now.puzzle;
        }"""
    )
    return gridwright.read(kept)[0].puzzle


def spots(page, *points):
    """Where on the screen some points of the grid are. Cell (0, 0) has its center at (0.5, 0.5)."""
    return page.evaluate(
        """(points) => {
            const screen = document.querySelector("#board .traces").getScreenCTM();
            const placed = points.map(([y, x]) => new DOMPoint(x, y).matrixTransform(screen));
            return placed.map(({ x, y }) => [x, y]);
        }""",
        points,
    )


def click(page, *point, **options):
    page.mouse.click(*spots(page, point)[0], **options)


def click_cell(page, row, column, **options):
    click(page, row + 0.5, column + 0.5, **options)


def tap(page, *point):
    page.touchscreen.tap(*spots(page, point)[0])


def drag(page, *points, button="left"):
    first, *rest = spots(page, *points)
    page.mouse.move(*first)
    page.mouse.down(button=button)
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up(button=button)


def touch(page, *frames):
    """Each frame has a point of the grid for each finger that is down."""
    session = page.context.new_cdp_session(page)
    placed, down = [spots(page, *frame) for frame in frames], 0
    for frame in placed:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(frame)]
        kind, down = "touchStart" if len(frame) > down else "touchMove", len(frame)
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def finish(page, source):
    enter(page, *view_and_answer(source))


def view_and_answer(source):
    solution = gridwright.solve(source)
    return view_of(solution.puzzle), dict(values_in(solution.answer))


def enter(page, view, answer):
    """Enters an answer as a player would, and so leaves unmarked whatever may stay empty."""
    for layer in view["layers"]:
        tiles = [tile for tile in layer["tiles"] if answer[tile[0]] != layer["blank"]]
        _GESTURES[layer["gesture"]](page, view, layer, tiles, answer)


def _center(cell):
    return cell[0] + 0.5, cell[1] + 0.5


def _cycle(page, view, layer, tiles, answer):
    order = [value for value in layer["values"] if value != layer["blank"]]
    for tile, spot in zip(tiles, spots(page, *(_center(tile[0]) for tile in tiles)), strict=True):
        for _ in range(order.index(answer[tile[0]]) + 1):
            page.mouse.click(*spot)


def _type(page, view, layer, tiles, answer):
    for tile, spot in zip(tiles, spots(page, *(_center(tile[0]) for tile in tiles)), strict=True):
        page.mouse.click(*spot)
        page.keyboard.type(str(answer[tile[0]]))


def _count(page, view, layer, tiles, answer):
    """From the least given up to the end, and down to the start."""
    path = sorted((number, cell) for cell, number in answer.items() if isinstance(number, int))
    cells, free = [cell for _, cell in path], {tile[0] for tile in tiles}
    first = next(index for index, cell in enumerate(cells) if cell not in free)
    for stretch in (cells[first:], cells[first::-1]):
        drag(page, *map(_center, stretch))


def _line(page, view, layer, tiles, answer):
    down, across = view["line_origin"]
    for tile in tiles:
        (top, left, direction), (bottom, right, _) = min(tile), max(tile)
        end = bottom + down + (direction == "vertical"), right + across + (direction == "horizontal")
        for _ in range(layer["values"].index(answer[tile[0]])):
            drag(page, (top + down, left + across), end)


def _region(page, view, layer, tiles, answer):
    regions = defaultdict(list)
    for cell, value in answer.items():
        regions[value].append(cell)
    for cells in regions.values():
        drag(page, _center(max(cells)), _center(min(cells)))


_GESTURES = {"cycle": _cycle, "type": _type, "count": _count, "line": _line, "region": _region}
