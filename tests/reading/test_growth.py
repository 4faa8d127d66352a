"""What reading costs grows no faster than the input. Work is counted in calls, and memory in bytes."""

import cProfile
import tracemalloc
from random import Random

import pytest

from gridwright import InputError, read
from tests.reading.growth import RULES, Growing, growing, growing_form, read_every_way

pytestmark = pytest.mark.slow

ONCE_TOO_COSTLY = [
    Growing(RULES, "a.", "a = 1"),
    Growing(RULES, '"".', "a = 1"),
    Growing("", "a@: 1\nTitle\n"),
]


def cost(text):
    tracemalloc.start()
    try:
        with cProfile.Profile() as profile:
            read_every_way(text)
        return sum(entry.callcount for entry in profile.getstats()), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "case",
    [
        *ONCE_TOO_COSTLY,
        *(growing(Random(seed)) for seed in range(60)),
        *(growing_form(Random(seed)) for seed in range(30)),
    ],
    ids=ascii,
)
def test_four_times_the_input_costs_about_four_times_as_much(case):
    small, large = case.text(500), case.text(2000)
    read_every_way(small)  # which imports what it needs
    (calls, memory), (more_calls, more_memory) = cost(small), cost(large)
    assert more_calls < 6 * calls + 2000
    assert more_memory < 6 * memory + 200_000


@pytest.mark.parametrize(
    "text",
    [
        "1 2" + "  " * 998 + " 2" + "\n" * 1000 + "1   3",
        "1" + "\t" * 1000 + "2" + "\n" * 1000 + "1\t1",
        "1000x1000\n1\n1 1 1",
    ],
    ids=["columns", "tabs", "triples"],
)
def test_a_few_bytes_are_not_filled_out_to_a_million_blanks(text):
    assert cost(text)[0] < 200_000


def test_ever_wider_gaps_cost_little_more_than_even_ones():
    widening = "".join("1 2\n4 3\n" + "\n" * gap for gap in range(1, 41))
    assert cost(widening)[0] < 4 * cost(("1 2\n4 3\n" + "\n" * 20) * 40)[0]


def test_a_solution_is_read_once_for_the_grid_above_it():
    entries = read("1 .\n. 3\n\n" * 3 + "1 .\n4 .\nsolution\n1 2\n4 3\n")
    assert [entry.answer for entry in entries] == [None, None, None, ((1, 2), (4, 3))]


# Backtracking and sorting in C make no calls to count. At this size they would run for many minutes.
@pytest.mark.parametrize(
    ("case", "length"),
    [
        (Growing("<svg><metadata ", 'id="gridwright" '), 4_000_000),
        (Growing('<svg><metadata id="gridwright">&#', "1"), 5_000),
        (Growing("masyu", "\n", "!"), 100_000),
        (Growing("[]", " ", "x"), 390_000),
        (Growing("[", "),", "x"), 390_000),
        (Growing("# a:b ", "\u0301\u0316"), 1_000_000),
        (Growing('{"colors":2,"', "\u0301\u0316", '":1}'), 1_000_000),
    ],
    ids=ascii,
)
def test_patterns_do_not_backtrack(case, length):
    assert isinstance(read_every_way(case.text(length)), InputError)


def test_a_long_dotted_key_is_placed_but_dots_in_quotes_are_free():
    with pytest.raises(InputError, match="line 4: over 8 dots"):
        read(Growing(RULES, "a.", "a = 1").text(40_000))
    wide = RULES.replace("columns = 2", "columns = 20") + "# " + "a." * 20 + "\n"
    for quotes in ('"""', "'''"):
        (entry,) = read(f"{wide}pins = {quotes}\n{'R.' * 10}\n{'.B' * 10}{quotes}\n")
        assert len(entry.puzzle.rule_set.pins) == 20
