"""What keeps the source readable: no import cycles, and genres that are short and use the public API."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest

from gridwright.puzzle.registry import built_in_genre, built_in_names
from tests.support import ROOT

# The peers' runner has an environment of its own.
BENCHMARKS = {path.stem for path in (ROOT / "benchmarks").glob("[a-z]*.py")} - {"peer_runner"}
MOST_LINES_OF_A_GENRE = 200
GENRE_FILES = {built_in_genre(name).__module__ for name in built_in_names() if name != "colors"}


@pytest.fixture(scope="module")
def imports():
    """What each file imports: at its top, for types alone, or inside a function."""
    graph = grimp.build_graph("gridwright", cache_dir=None, exclude_type_checking_imports=False)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_files_import_each_other_in_a_cycle(imports):
    """A `CycleError` lists the files."""
    assert set(TopologicalSorter(imports).static_order()) == set(imports)


@pytest.mark.parametrize("module", sorted(GENRE_FILES))
def test_a_genre_states_its_rules_with_the_public_api(module, imports):
    """It may also use its own folder, and extend another genre as Hidato does."""
    folder = module.rpartition(".")[0]
    own = {other for other in imports if other.startswith(folder) and folder != "gridwright.genres"}
    assert imports[module] - own - GENRE_FILES <= {"gridwright.plugin"}


@pytest.mark.parametrize("module", sorted(GENRE_FILES))
def test_a_genre_is_short(module):
    source = (ROOT / "src").joinpath(*module.split(".")).with_suffix(".py").read_text(encoding="utf-8")
    assert len(source.splitlines()) <= MOST_LINES_OF_A_GENRE


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(BENCHMARKS))
def test_a_benchmark_still_finds_what_it_imports(name):
    command = [sys.executable, "-c", f"import benchmarks.{name}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
