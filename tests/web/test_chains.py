"""The studio shows the chains of a hint and of its groundwork."""

from playwright.sync_api import expect

from gridwright.puzzle.documents import Entry
from tests.explanation.lessons import hint_with_groundwork
from tests.web.desk import play
from tests.web.studio import press


def test_each_chain_of_a_hint_is_listed_and_can_be_drawn(page):
    hint = hint_with_groundwork()
    chains = [part.chain for part in (*hint.steps[0].groundwork, *hint.steps) if part.chain]
    play(page, Entry(hint.puzzle, hint.start).to_json())
    for stage in ("Hint", "Why?", "Show me"):
        press(page, stage)
    expect(page.locator("#advice .chain")).to_have_count(len(chains))
    expect(page.locator("#advice li")).to_have_text([link.text for chain in chains for link in chain[1:-1]])
    expect(page.locator("#advice .legend")).to_contain_text("what it decides")
    page.locator("#advice .chain button").first.click()
    expect(page.locator("#advice .legend")).to_contain_text("what is supposed")
    expect(page.locator("#board .s-difference").first).to_be_attached()
    expect(page.locator("#board .f-ruler")).to_contain_text("r5")


def test_notes_off_the_board_are_refused(client):
    grid = Entry(hint_with_groundwork().puzzle).to_json()
    response = client.post("/api/draw", json={"grid": grid, "notes": {"labels": [[[9, 9], 1]]}})
    assert (response.status_code, response.json()["error"][:6]) == (400, "notes:")
