"""Drawing keeps to the time limit. The clock here is a fake, on which each picture takes a while."""

from itertools import count
from types import SimpleNamespace

import pytest
from PIL import Image
from typer import Exit

from gridwright import OutOfTime, draw, explain
from gridwright.cli.explain import explain as explain_command
from gridwright.cli.paint import paint as paint_command
from gridwright.cli.solve import solve as solve_command
from gridwright.drawing import layout
from gridwright.drawing.raster import encoded
from gridwright.jobs import clock


@pytest.fixture
def figures(monkeypatch):
    """Every figure that is laid out. Each takes ten seconds."""
    made, figure_of = [], layout.figure_of

    def slowly(*arguments):
        made.append(arguments)
        return figure_of(*arguments)

    monkeypatch.setattr(layout, "figure_of", slowly)
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: 10 * len(made)))
    return made


@pytest.mark.parametrize("name", ["a.png", "a.svg", "a.pdf"])
def test_each_picture_of_a_file_has_the_limit(figures, name, tmp_path):
    with pytest.raises(OutOfTime, match="while drawing"):
        draw(*["example:slant"] * 20, output=tmp_path / name, answer=False, time_limit=2)
    assert len(figures) == 5
    assert not list(tmp_path.iterdir())
    draw(*["example:slant"] * 3, output=tmp_path / name, answer=False, time_limit=11)
    assert (tmp_path / name).exists()


def test_the_picture_of_a_result_has_it_too(figures, tmp_path):
    with pytest.raises(OutOfTime):
        solve_command(["example:slant"], output=tmp_path / "a.png", time_limit=5, jobs=1)


def test_an_animation_stops_between_frames(figures, tmp_path):
    with pytest.raises(OutOfTime):
        paint_command("first", seed=1, output=tmp_path / "a.gif", time_limit=25, jobs=1)
    assert len(figures) == 3
    assert not list(tmp_path.iterdir())


def test_a_page_keeps_its_words_and_the_pictures_so_far(figures, tmp_path, capsys):
    with pytest.raises(Exit) as ended:
        explain_command("example:slant", output=tmp_path / "a.html", time_limit=25)
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert (ended.value.exit_code, page.count("<svg")) == (3, 2)
    assert page.count("<section>") == explain("example:slant").to_html().count("<section>")
    assert "no pictures" in capsys.readouterr().err


def test_the_png_encoder_looks_at_the_clock(monkeypatch):
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=count().__next__))
    with pytest.raises(OutOfTime), clock.limited_to(3):
        encoded(Image.effect_noise((600, 600), 64))
