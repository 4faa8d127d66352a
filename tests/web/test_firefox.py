"""The desk's main paths in Firefox. Playwright cannot drive Debian's, so Marionette stands in for a page."""

from types import SimpleNamespace

import pytest

import gridwright
from tests.support import program
from tests.web.desk import SLANT, address_of, click_cell, drag, finish
from tests.web.studio import PATIENCE

pytestmark = pytest.mark.slow

OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
BUTTONS = {"left": 0, "right": 2}


class Page:
    """As much of Playwright's page as the gestures need."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.mouse = SimpleNamespace(move=self._move, down=self._down, up=self._up, click=self._click)
        self.keyboard = SimpleNamespace(type=self._type)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", [argument], sandbox=None)

    def play(self, source):
        self.driver.navigate("about:blank")
        self.driver.navigate(self.url + address_of(source))
        self.wait_for("#desk:not([hidden]) .sheet")

    def wait_for(self, selector, text=""):
        from marionette_driver import Wait

        has = "([selector, text]) => document.querySelector(selector)?.textContent.includes(text)"
        Wait(self.driver, PATIENCE / 1000).until(lambda _: self.evaluate(has, [selector, text]))

    def press(self, selector):
        self.driver.find_element("css selector", selector).click()

    def _pointer(self):
        return self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})

    def _move(self, x, y):
        self._pointer().pointer_move(round(x), round(y)).perform()

    def _down(self, button):
        self._pointer().pointer_down(BUTTONS[button]).perform()

    def _up(self, button):
        self._pointer().pointer_up(BUTTONS[button]).perform()

    def _click(self, x, y, button="left"):
        self._pointer().pointer_move(round(x), round(y)).click(button=BUTTONS[button]).perform()

    def _type(self, text):
        self.driver.actions.sequence("key", "keys").send_keys(text).perform()


@pytest.fixture(scope="module")
def firefox(server, tmp_path_factory):
    from marionette_driver.marionette import Marionette

    log = str(tmp_path_factory.mktemp("firefox") / "gecko.log")
    driver = Marionette(bin=program("firefox-esr"), port=0, headless=True, prefs=OFFLINE, gecko_log=log)
    try:
        driver.start_session()
        driver.set_window_rect(width=1360, height=900)
        yield Page(driver, server.url)
    finally:
        driver.cleanup()


@pytest.mark.parametrize("genre", ["starbattle", "kakuro", "hidato", "hashi", "shikaku"])
def test_each_gesture_finishes_a_puzzle(firefox, genre):
    firefox.play(f"example:{genre}")
    finish(firefox, f"example:{genre}")
    firefox.wait_for("#advice", "Solved")


def test_marks_and_history_outlast_a_reload_and_a_hint_is_drawn(firefox):
    firefox.play(SLANT)
    click_cell(firefox, 0, 0, button="right")
    click_cell(firefox, 1, 1)
    firefox.play(SLANT)
    firefox.press("#undo")
    assert firefox.evaluate("() => document.querySelectorAll('#board .mark').length") == 1
    firefox.press("#hint")
    firefox.wait_for("#board .s-reason")


def test_a_page_that_plays_is_solved_from_disk_and_stays_solved(firefox, tmp_path):
    gridwright.draw(SLANT, output=tmp_path / "play.html")
    firefox.driver.navigate((tmp_path / "play.html").as_uri())
    firefox.wait_for("#game:not([hidden]) .sheet")
    finish(firefox, SLANT)
    firefox.driver.refresh()
    firefox.wait_for("#advice", "Solved")


def test_a_border_is_drawn_and_judged(firefox):
    firefox.play({"genre": "starbattle", "regions": [[1] * 4] * 4, "stars": 1})
    firefox.wait_for("#verdict", "No answer")
    for row in (1, 2, 3):
        drag(firefox, (row, 0), (row, 4))
    firefox.wait_for("#verdict", "More than one answer")
