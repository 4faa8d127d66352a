"""When a batch starts workers, and how many."""

from types import SimpleNamespace

import pytest

from gridwright.jobs import batches


@pytest.fixture
def spread(monkeypatch):
    """Runs items that take so many seconds on a fake clock. Gives the items sent to workers, and those."""
    clock, sent = SimpleNamespace(now=0.0), []

    def work(seconds):
        clock.now += seconds

    def on_workers(_, items, count):
        sent.extend([len(list(items)), count])
        return ()

    def spread(durations, jobs=None, printing=0):
        for _ in batches.run_batch(work, durations, jobs):
            work(printing)
        return sent

    monkeypatch.setattr(batches, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(batches, "core_count", lambda: 128)
    monkeypatch.setattr(batches, "_run_on_workers", on_workers)
    return spread


def test_loading_and_compiling_are_not_taken_for_work(spread):
    assert spread([6] + [0.001] * 19) == []


def test_a_slow_reader_is_not_taken_for_work(spread):
    assert spread([0.001] * 20, printing=1) == []


@pytest.mark.parametrize(("seconds", "left"), [(0.4, 6), (60, 9)])
def test_real_work_is_spread(spread, seconds, left):
    assert spread([seconds] * 10) == [left, left]


@pytest.mark.parametrize("jobs", [None, 128])
@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_can_wait_for(spread, monkeypatch, platform, workers, jobs):
    monkeypatch.setattr(batches, "sys", SimpleNamespace(platform=platform))
    assert spread([60] * 200, jobs)[1] == workers
