"""Plug-ins at the desk, on a server of their own that has them installed."""

import os

import pytest
from playwright.sync_api import expect

import gridwright
from tests.schema.plug_ins import registered
from tests.support import ROOT
from tests.web.desk import arrive, click, click_cell, drag, finish, play, puzzle_of, start_blank
from tests.web.studio import press, serving, tab

TARGETS = {
    "kurodoko": "gridwright_kurodoko:Kurodoko",
    "norinori": "tests.schema.norinori:Norinori",
    "signs": "tests.schema.other_shapes:Signs",
    "stones": "tests.schema.other_shapes:Stones",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plug-ins")
    with registered(folder, TARGETS), pytest.MonkeyPatch.context() as patch:
        for path in (folder, ROOT, ROOT / "examples" / "kurodoko"):
            patch.syspath_prepend(path)
            patch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
        with serving(folder / "gallery.sqlite") as running:
            yield running


@pytest.mark.parametrize("genre", TARGETS)
def test_one_is_generated_played_and_explained(page, genre):
    page.goto("/puzzles")
    form = page.locator("#generate")
    form.get_by_label("Genre").select_option(genre)
    form.get_by_label("Level").select_option("easy")
    for side in ("Rows", "Columns"):
        form.get_by_label(side).fill("5")
    press(page, "Generate")
    arrive(page)
    finish(page, puzzle_of(page))
    expect(page.locator("#advice")).to_contain_text("Solved")
    tab(page, "Explain")
    expect(page.locator("#explain")).to_contain_text("steps · easy")
    press(page, "Next step")
    expect(page.locator("#explain")).to_contain_text(gridwright.explain(puzzle_of(page)).steps[0].text)


def test_a_clue_dims_once_it_sees_its_number(page):
    play(page, "Kurodoko\n3 . .\n. . .\n. . .")
    click_cell(page, 0, 2)
    expect(page.locator("#board .met")).to_have_count(0)
    click_cell(page, 2, 0)
    expect(page.locator("#board .met")).to_have_count(1)


def test_regions_are_redrawn(page):
    play(page, "Norinori\nA A A\nA A A")
    tab(page, "Edit")
    drag(page, (0, 1), (1, 1), (2, 1))
    expect(page.locator("#verdict")).to_have_text("Exactly one answer.")


def test_a_sign_is_set_between_cells(page):
    start_blank(page, "signs", 2, 2)
    click(page, 0.5, 1)
    expect(page.locator("#verdict")).to_have_text("Exactly one answer.")
    assert puzzle_of(page).signs == (("<",), (None, None), (None,))
