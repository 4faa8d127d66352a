"""One reader for every genre, held against pictures from the real programs and from our own drawing."""

import pytest

import gridwright
from gridwright.puzzle.registry import built_in_names, genre_named
from gridwright.reading.vision.reader import is_readable
from tests.vision import programs
from tests.vision.puzzles import essence
from tests.vision.wear import encoded

pytestmark = pytest.mark.slow

WITHOUT_GRID = {"hashi"}
READABLE = [name for name in built_in_names() if is_readable(genre_named(name)) and name not in WITHOUT_GRID]
NOT_IN_PZPR = {"binairo", "hidato", "mosaic", "numbrix"}
NOT_PRINTED = {"mosaic", "nonogram"}


def read(data, genre=None):
    return [essence(entry.puzzle) for entry in gridwright.read_screenshot(data, genre).entries]


@pytest.fixture(scope="module")
def display():
    with programs.screen() as name:
        yield name


@pytest.mark.parametrize("kind", programs.GAMES)
def test_tathams_games_on_a_screen(display, kind):
    identifier = programs.game_id(kind, 3)
    puzzle, shot = (
        programs.puzzle_of(kind, identifier),
        encoded(programs.on_screen(display, kind, identifier)),
    )
    assert read(shot, puzzle.genre) == [essence(puzzle)]
    if puzzle.detectable or puzzle.recognizable:
        assert read(shot) == [essence(puzzle)]
    else:
        with pytest.raises(gridwright.InputError, match=f"--genre .*{puzzle.genre}"):
            read(shot)


@pytest.mark.parametrize("kind", [kind for kind in programs.GAMES if kind not in NOT_PRINTED])
def test_tathams_games_in_a_pdf(kind):
    identifiers = [programs.game_id(kind, seed) for seed in (4, 5)]
    puzzles = [programs.puzzle_of(kind, identifier) for identifier in identifiers]
    screenshot = gridwright.read_screenshot(programs.on_paper(kind, *identifiers), puzzles[0].genre)
    found = [(reading.page, essence(reading.entry.puzzle)) for reading in screenshot.readings]
    assert found == list(enumerate(map(essence, puzzles)))
    assert screenshot.overlay().startswith(b"\x89PNG")


@pytest.mark.parametrize("genre", [name for name in READABLE if name not in NOT_IN_PZPR])
def test_pzpr(browser, genre):
    puzzle = gridwright.generate(genre, seed=3, level="easy").puzzle
    assert read(encoded(programs.in_pzpr(browser, puzzle, 32)), genre) == [essence(puzzle)]


@pytest.mark.parametrize("genre", READABLE)
def test_our_own_drawing(genre):
    puzzle = gridwright.generate(genre, seed=4, level="easy").puzzle
    assert read(encoded(gridwright.draw(puzzle).image(width=600)), genre) == [essence(puzzle)]


def test_a_genre_with_fields_that_no_picture_gives_is_refused():
    with pytest.raises(gridwright.InputError, match="Calcudoku cannot be read"):
        read(encoded(gridwright.draw("example:calcudoku").image()), "calcudoku")
