"""What leaves the desk is what was on the screen."""

from playwright.sync_api import expect

import gridwright
from tests.web.desk import SLANT, click_cell, play
from tests.web.studio import downloaded, press, tab

STARTS = {"pdf": b"%PDF", "png": b"\x89PNG", "svg": b"<svg", "html": b"<!", "puzzlink": b"https://puzz.link"}


def exported(page, to):
    page.get_by_label("Format").select_option(to)
    return downloaded(page, "Export")[1]


def answer_exported(page):
    return gridwright.read(exported(page, "json"))[0].answer


def test_each_format_downloads(page):
    play(page, SLANT)
    for to, start in STARTS.items():
        assert exported(page, to).startswith(start)


def test_an_export_has_the_marks_on_the_screen(page):
    play(page, SLANT)
    answer, bare = gridwright.solve(SLANT).answer, exported(page, "png")
    click_cell(page, 0, 0)
    assert answer_exported(page)[0][:2] == ("/", None)
    assert exported(page, "png") != bare
    tab(page, "Edit")
    assert answer_exported(page) is None
    assert exported(page, "png") == bare
    tab(page, "Explain")
    page.get_by_role("slider").press("End")
    assert answer_exported(page) == answer


def test_an_export_shows_its_progress_and_downloads_once(page):
    play(page, SLANT)
    held = []
    page.route("**/api/export", lambda route: held.append(route))
    page.get_by_role("button", name="Export").dblclick()
    expect(page.locator("#export button")).to_have_text("Exporting…")
    with page.expect_download():
        held[0].continue_()
    expect(page.locator("#export button")).to_have_text("Export")
    assert len(held) == 1


def test_print_leaves_out_all_but_the_grid(page):
    play(page, "genre: slant\nsize: 2x2\n1 . .\n. . .\n. . .")
    tab(page, "Edit")
    editing_marks = [page.locator(f"#board .{name}").first for name in ("s-difference", "place", "cursor")]
    for mark in editing_marks:
        expect(mark).to_be_visible()
    page.emulate_media(media="print")
    for part in ("#name", "#instructions", "#board .sheet"):
        expect(page.locator(part)).to_be_visible()
    for mark in editing_marks:
        expect(mark).to_be_hidden()
    expect(page.get_by_role("button")).to_have_count(0)
    assert page.pdf().count(b"/Type /Page\n") == 1
    page.emulate_media(media="screen")
    page.evaluate("addEventListener('beforeprint', () => (window.hasPrinted = true))")
    press(page, "Print")
    assert page.evaluate("window.hasPrinted")
