"""What tests do in the color studio."""

import json

from playwright.sync_api import expect

import gridwright
from gridwright.api.painting import read_rules
from tests.web.studio import answer_to, downloaded, press, without_thumbnails


def with_first_grid(page):
    without_thumbnails(page)
    with answer_to(page, "paint") as painted:
        page.goto("/")
    page.grid = painted.value.json()["grid"]
    expect(page.locator("#board > svg")).to_be_visible()
    return page


def painted_by(page, button):
    with answer_to(page, "paint") as painted:
        press(page, button)
    grid = painted.value.json()["grid"]
    expect(page.locator("#status")).to_contain_text(f"seed {grid['seed']}")
    assert not gridwright.check(grid).broken
    return grid


def in_inks(grid, inks=None):
    inks = inks or [color["hex"] for color in grid["rules"]["colors"]]
    return [[inks[index] for index in row] for row in grid["answer"]]


def open_document(page, document):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": json.dumps(document).encode()}
    with answer_to(page, "load"):
        page.locator("#rule-file").set_input_files(file)


def field(page, path):
    """The control for a path into the rules, such as `colors.0.stock`."""
    return page.locator(f'#rules [name="{path}"]')


def stated_rules(page):
    """The rule file that the page downloads."""
    return read_rules(downloaded(page, "Rule file")[1])
