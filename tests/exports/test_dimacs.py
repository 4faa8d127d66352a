"""glpsol, the strictest reader of DIMACS at hand, takes ours."""

import subprocess

import pytest

from gridwright.api.convert import convert
from gridwright.exports import dimacs
from gridwright.exports.model import Model
from tests.constraints.cases import MAKERS, cases
from tests.support import program


def is_satisfiable(text, folder):
    (folder / "model.cnf").write_text(text)
    command = [program("glpsol"), "--cnf", folder / "model.cnf", "--minisat"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "SATISFIABLE" in done.stdout, done.stdout
    return "UNSATISFIABLE" not in done.stdout


@pytest.mark.parametrize("source", ["example:slant", "example:crossapix", "example:hidato", "1 . .\n. . 6"])
def test_glpsol_solves_each_genre(source, tmp_path):
    assert is_satisfiable(convert(source, "dimacs"), tmp_path)


def test_glpsol_agrees_on_each_kind_of_constraint(tmp_path):
    for case in (case for kind in MAKERS for case in cases(kind)):
        text = "\n".join(dimacs.lines(Model(case.board, case.rules))) + "\n"
        assert is_satisfiable(text, tmp_path) == bool(case.obeying_all), case


def test_the_comments_account_for_every_clause():
    lines = convert("example:slant", "dimacs").splitlines()
    spans = [list(map(int, line.split()[2:])) for line in lines if line.startswith("c clauses ")]
    numbers = [number for first, last in spans for number in range(first, last + 1)]
    assert numbers == list(range(1, sum(line[0] not in "cp" for line in lines) + 1))
