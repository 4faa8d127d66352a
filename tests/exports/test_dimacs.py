"""glpsol, the strictest reader of DIMACS at hand, takes ours."""

import subprocess
from random import Random

import pytest

from gridwright.api.convert import convert
from gridwright.exports import dimacs
from gridwright.exports.model import Model
from tests.exports.solvers import brute_force
from tests.exports.test_models import random_model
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


def test_glpsol_agrees_on_any_mix_of_constraints(tmp_path):
    random = Random(1)
    for board, rules in (random_model(random) for _ in range(60)):
        text = "\n".join(dimacs.lines(Model(board, rules))) + "\n"
        assert is_satisfiable(text, tmp_path) == bool(brute_force(board, rules))


def test_the_comments_account_for_every_clause():
    lines = convert("example:slant", "dimacs").splitlines()
    spans = [list(map(int, line.split()[2:])) for line in lines if line.startswith("c clauses ")]
    numbers = [number for first, last in spans for number in range(first, last + 1)]
    assert numbers == list(range(1, sum(line[0] not in "cp" for line in lines) + 1))
