import pytest

import gridwright
from gridwright import CrossAPix, InputError, Numbrix, Slant
from gridwright.puzzle.documents import entry_from_json, puzzle_to_json

TILES = {"genre": "crossapix", "regions": [[1, 2]], "row_counts": [1], "column_counts": [1, None]}


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ([1, 2], "expected a puzzle as a JSON object"),
        ({"genre": "slnat"}, "did you mean 'slant'"),
        ({"gnere": "slant"}, "did you mean 'genre'"),
        ({"genre": "slant", "clue": [[1]]}, "did you mean 'clues'"),
        ({"genre": "slant"}, "'clues' is missing"),
        ({"genre": "slant", "format": 2}, "format 2 is newer"),
        ({"genre": "slant", "clues": [[1, 1], [1, 5]]}, "row 2, column 2: expected 0 to 4"),
        ({"genre": "slant", "clues": [[1, 1], [1, True]]}, "found True"),
        ({"genre": "slant", "clues": [[1, 1], [1], [1, 1]]}, "row 2 has 1 entry, not 2"),
        ({"genre": "slant", "clues": [[1, 1]]}, "at least one cell"),
        ({"genre": "slant", "clues": [[None] * 252] * 251}, "past the limit of 250×250"),
        ({"genre": "numbrix", "givens": [[None] * 41] * 40}, "past the limit of 40×40"),
        ({"genre": "numbrix", "givens": [[None] * 401]}, "past the limit of 400 cells in a line"),
        ({"genre": "numbrix", "givens": [["#"]]}, "every cell is a hole"),
        ({"genre": "numbrix", "givens": [[1, -2]]}, "row 1, column 2"),
        (TILES | {"row_run": [1]}, "did you mean 'row_runs'"),
        (TILES | {"row_counts": [1, 1]}, "row_counts: expected a list of 1 clue, found 2"),
        (TILES | {"answer": ["#x"]}, "answer, row 1, column 2"),
    ],
)
def test_a_bad_document_names_the_place_and_the_cause(document, message):
    with pytest.raises(InputError, match=message):
        entry_from_json(document)


@pytest.mark.parametrize(
    "puzzle",
    [
        Slant([[1, None], [None, 1]], id="é"),
        Numbrix([[1, "#"], [None, 3]]),
        CrossAPix([[1]], [1], [None], [1], [1]),
    ],
)
def test_documents_round_trip(puzzle):
    assert entry_from_json(puzzle_to_json(puzzle)).puzzle == puzzle


def test_other_fields_and_whole_floats_are_forgiven():
    entry = entry_from_json(TILES | {"author": "me", "row_counts": [1.0]})
    assert entry.puzzle == CrossAPix([[1, 2]], [1], [1, None])


def test_a_deeply_nested_dict_is_bad_input():
    clues = []
    for _ in range(5000):
        clues = [clues]
    with pytest.raises(InputError, match="nested too deeply"):
        entry_from_json({"genre": "slant", "clues": clues})


def test_the_record_of_a_failure_is_named_as_one():
    with pytest.raises(gridwright.InputError, match=r"record of a failure: .*out of time"):
        gridwright.read({"error": "out of time", "verdict": "unknown"})
