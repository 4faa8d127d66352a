"""Each seed gives the grid that it gave in release 1.0."""

import json
import zlib
from itertools import chain

import pytest

from gridwright import paint
from tests.support import ROOT

LINES = (ROOT / "tests" / "fixtures" / "seeds-1.0" / "grids.jsonl").read_text().splitlines()
RECORDS = [
    pytest.param(record, id=str(number), marks=[pytest.mark.slow] * (record["by"] == "sat"))
    for number, record in enumerate(map(json.loads, LINES), 1)
]


@pytest.mark.parametrize("record", RECORDS)
def test_a_seed_gives_the_grid_of_release_1_0(record):
    answer = paint(record["rules"], seed=record["seed"]).answer
    assert zlib.crc32(bytes(chain(*answer))) == record["crc32"]
