from gridwright.api import screenshots
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.reading.vision import borders, numbers
from gridwright.reasoning.pictures.corrections import corrections
from tests.vision.prints import printed
from tests.vision.puzzles import essence
from tests.vision.wear import encoded

TRUE = Numbrix([[1, None, 3], [6, None, None], [7, None, 9]])
MISREAD = TRUE.with_clues({(1, 0): 8})


def test_a_runner_up_that_gives_one_answer_is_taken():
    chances = {(1, 0): {8: 0.6, 5: 0.3, 6: 0.1}, (0, 2): {3: 0.7, 2: 0.3}}
    assert corrections(MISREAD, chances).changes == {(1, 0): 6}


def test_two_clues_can_be_corrected_at_once():
    chances = {(1, 0): {8: 0.6, 6: 0.4}, (2, 2): {4: 0.8, 9: 0.2}}
    assert corrections(MISREAD.with_clues({(2, 2): 4}), chances).changes == {(1, 0): 6, (2, 2): 9}


def test_a_clear_clue_is_never_changed():
    assert corrections(MISREAD, {(1, 0): {8: 0.998, 6: 0.002}}).changes == {}


def test_a_reading_with_one_answer_stands():
    assert corrections(TRUE, {(1, 0): {6: 0.5, 8: 0.45}}).changes == {}


def test_nothing_changes_if_no_runner_up_helps():
    assert corrections(MISREAD, {(1, 0): {8: 0.6, 5: 0.4}}).changes == {}


def test_an_ambiguous_puzzle_is_changed_only_at_a_doubtful_clue():
    ambiguous = Numbrix([[1, 2, 3], [None, None, None], [None, None, 5]])
    assert corrections(ambiguous, {(2, 2): {5: 0.6, 9: 0.4}}).changes == {(2, 2): 9}
    assert corrections(ambiguous, {(2, 2): {5: 0.97, 9: 0.03}}).changes == {}


def test_of_two_cures_the_likelier_is_taken():
    misread = Numbrix([[1, 2, 3], [6, None, None], [7, None, 5]])
    assert corrections(misread, {(1, 0): {6: 0.6, 8: 0.3}, (2, 2): {5: 0.8, 9: 0.1}}).changes == {(1, 0): 8}
    assert corrections(misread, {(1, 0): {6: 0.8, 8: 0.1}, (2, 2): {5: 0.6, 9: 0.3}}).changes == {(2, 2): 9}


def test_the_user_is_told_of_each_change_and_doubt(monkeypatch):
    recognize, blurred = numbers.recognize, {6: {8: 0.6, 6: 0.3}, 3: {3: 0.7, 5: 0.2}}
    monkeypatch.setattr(
        numbers,
        "recognize",
        lambda inks: [blurred.get(next(iter(odds), 0), odds) for odds in recognize(inks)],
    )
    (reading,) = screenshots.read_screenshot(encoded(printed(TRUE))).readings
    assert reading.entry.puzzle == TRUE
    assert [(clue.at, clue.was) for clue in reading.clues if clue.doubtful] == [((0, 2), None), ((1, 0), 8)]
    assert reading.entry.notes == (
        "Row 1, column 3 was read as 3, but that is doubtful (70% sure).",
        "Row 2, column 1 was changed from 8 to 6, which it also looks like, to fit the rules.",
    )


def test_an_unclear_border_is_retried_against_the_rules(monkeypatch):
    puzzle = CrossAPix([[1, 2, 2], [3, 4, 4], [5, 5, 6]], [1, 2, 3], [2, 2, 2])
    boldness = borders._boldness

    def with_first_wall_faint(view, shaded):
        measures, hidden = boldness(view, shaded)
        measures[0] = -0.1
        return measures, hidden

    monkeypatch.setattr(borders, "_boldness", with_first_wall_faint)
    (entry,) = screenshots.read_screenshot(encoded(printed(puzzle))).entries
    assert essence(entry.puzzle) == essence(puzzle)
    assert "row 1, column 1 was changed from thin to thick" in entry.notes[-1]
