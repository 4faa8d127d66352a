"""`gridwright patterns` as a user runs it."""

import pytest

from tests.support import json_lines, run

pytestmark = pytest.mark.slow


def test_text_shows_counts_and_pictures():
    done = run("patterns", "slant", "--window", "2x2")
    assert "256 assignments in 55 classes. 4 impossible and 22 forcing" in done.stdout
    assert done.stdout.count("depth 2*") == 1


def test_json_is_the_same_on_two_processes():
    one, two = (run("patterns", "slant", "--window", "2x3", "--json", "--jobs", jobs) for jobs in (1, 2))
    assert one.stdout == two.stdout
    assert json_lines(one)[0]["assignments"] == 4096


def test_the_catalog_is_one_page_with_a_picture_and_a_proof_for_each_pattern(tmp_path):
    run("patterns", "slant", "--window", "2x2", "-o", tmp_path / "catalog.html")
    page = (tmp_path / "catalog.html").read_text(encoding="utf-8")
    assert page.count("<svg") == page.count("<summary>Proof") == 26
    assert "src=" not in page
    assert "href=" not in page


def test_resume_keeps_a_finished_file_and_refuses_another_window(tmp_path):
    arguments = "patterns", "slant", "-o", tmp_path / "found.json", "--resume", "--window"
    assert [run(*arguments, window).returncode for window in ("1x2", "1x2", "2x2")] == [0, 0, 2]
    assert len((tmp_path / "found.json").read_text().splitlines()) == 1


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("slant --position edge", 2), ("crossapix", 2), ("slant --window 3x3 --time-limit 0.01", 3)],
)
def test_failures_have_a_message_and_a_status(arguments, status):
    done = run("patterns", *arguments.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert done.stderr.startswith("error: ")
