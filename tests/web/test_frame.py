"""What all pages have in common."""

import pytest
from playwright.sync_api import expect

from tests.web.studio import press, without_thumbnails


@pytest.mark.parametrize("path", ["/", "/gallery", "/patterns", "/puzzles", "/puzzles#example:crossapix"])
def test_each_page_fits_a_phone_and_names_its_controls(phone, path):
    without_thumbnails(phone)
    phone.goto(path)
    expect(phone.locator("main :is(svg, img, .thumbnail):visible").first).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == phone.viewport_size["width"]
    unnamed = """[...document.querySelectorAll("button, input, select, textarea")]
        .filter((control) => !(control.ariaLabel || control.labels.length || control.textContent.trim()))
        .filter((control) => control.checkVisibility()).map((control) => control.outerHTML)"""
    assert phone.evaluate(unnamed) == []


def test_the_theme_follows_the_system_until_it_is_chosen(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/puzzles#example:slant")
    expect(page.locator("#board")).to_have_css("background-color", "rgb(25, 28, 34)")
    press(page, "Dark theme")
    page.reload()
    expect(page.locator("#board")).to_have_css("background-color", "rgb(255, 255, 255)")
