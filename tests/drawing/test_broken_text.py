"""JSON can spell half of a surrogate pair, which no encoding can write. Every output copes with one."""

import pytest

from gridwright import InputError, check, convert, draw, explain, grade, paint, read, solve
from gridwright.api.convert import formats_of
from gridwright.cli.report import text_of
from gridwright.web.tasks.exporting import export

HALF = "\ud800x"
RULES = {"rows": 1, "columns": 2, "title": HALF, "colors": [HALF, "blue"], "adjacency": ["horizontal"]}
FIELDS = {
    "numbrix": {"givens": [[1, None]], "answer": [[1, 2]]},
    "crossapix": {"regions": [[HALF, "b"]], "row_counts": [1], "column_counts": [1, 0], "answer": ["#."]},
    "colors": {"rules": RULES | {"pins": [{"at": [0, 0], "color": 0}]}, "answer": [[0, 1]]},
}


@pytest.fixture(params=FIELDS)
def document(request):
    return {"genre": request.param, "id": HALF, "level": HALF, **FIELDS[request.param]}


def is_utf_8(text):
    return text and text.encode(errors="replace").decode() == text


def test_texts_and_pages(document):
    assert "\\ud800x" in explain(document).to_html()
    assert is_utf_8(explain(document).to_html())
    assert all(is_utf_8(text_of(command(document), None)) for command in (solve, check, explain, grade))
    assert all(is_utf_8(convert(document, to)) for to in formats_of(type(read(document)[0].puzzle)))


@pytest.mark.parametrize("copies", [1, 2])
@pytest.mark.parametrize("name", ["a.svg", "a.png", "a.pdf"])
def test_pictures(document, name, copies, tmp_path):
    draw(*[document] * copies, output=tmp_path / name, title=HALF * name.endswith("pdf"))
    assert (tmp_path / name).stat().st_size > 100


@pytest.mark.parametrize("to", ["html", "svg", "pdf", "text"])
def test_the_studio(document, to):
    assert len(export(document, to).content) > 20


def test_a_map_of_groups_refuses_it():
    with pytest.raises(InputError, match=r"distribution 1: map: '\\ud800' is only half"):
        paint(RULES | {"distribution": [{"kind": "map", "map": HALF}]})
