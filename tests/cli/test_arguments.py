"""Bad arguments are refused once, with their cause, by the command and in Python."""

import pytest

import gridwright
from gridwright import InputError
from tests.support import run

ENDLESS = 10**5000


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: gridwright.solve({"genre": "numbrix", "givens": [[ENDLESS]]}),
            "givens: a number is too long",
        ),
        (lambda: gridwright.check("1 .", [[1, ENDLESS]]), "a number is too long"),
        (lambda: gridwright.paint({"rows": -ENDLESS}), "rows: a number is too long"),
        (lambda: gridwright.generate("slant", ENDLESS), "rows: a number is too long"),
        (lambda: gridwright.solve("1 .", time_limit="5"), "more than 0 seconds, not '5'"),
        (lambda: gridwright.paint_many("first", count=2, jobs=1.5), "1 to 256, not 1.5"),
        (lambda: gridwright.paint_many("first", count=-1), "count: expected a whole number from 0 up"),
    ],
)
def test_a_bad_value_is_an_input_error(call, message):
    with pytest.raises(InputError, match=message):
        call()


@pytest.mark.parametrize("name", ["solve", "draw"])
def test_a_bad_time_limit_is_one_mistake(name):
    done = run(name, "example:slant", "example:akari", "--time-limit", "0")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "error: the time limit must be more than 0 seconds, not 0.0\n"
