"""Each seed gives the grid that it gave in release 1.0."""

import json
import zlib
from itertools import chain

import pytest

from gridwright import paint
from gridwright.engines.anneal.search import Search
from tests.support import ROOT


def records(*stages):
    """The grids that these stages of the painter finished."""
    return [
        pytest.param(record, id=f"{path.stem}-{number}", marks=[pytest.mark.slow] * (record["by"] == "sat"))
        for path in sorted((ROOT / "tests" / "fixtures" / "seeds-1.0").glob("*.jsonl"))
        for number, record in enumerate(map(json.loads, path.read_text().splitlines()), 1)
        if record["by"] in stages
    ]


def checksum(record):
    return zlib.crc32(bytes(chain(*paint(record["rules"], seed=record["seed"]).answer)))


@pytest.mark.parametrize("record", records("search", "sat"))
def test_a_seed_gives_the_grid_of_release_1_0(record):
    assert checksum(record) == record["crc32"]


@pytest.mark.parametrize("record", records("sat alone"))
def test_sat_makes_the_same_grid_of_a_deal_as_in_release_1_0(record, monkeypatch):
    """With many colors the search seldom needs SAT, so it was turned off for these records too."""

    def idle(search, work):
        search.work += work

    monkeypatch.setattr(Search, "run", idle)
    monkeypatch.setattr(Search, "stalled", True)
    monkeypatch.setattr("gridwright.colors.prospects.Prospects.call_for_a_tile", lambda _: False)
    assert checksum(record) == record["crc32"]
