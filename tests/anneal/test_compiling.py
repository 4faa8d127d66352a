import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gridwright

# Python's own import finds the copy in the working folder before the installed package.
PROGRAM = """
from gridwright.engines.anneal.compiling import compiled
from gridwright.engines.anneal.probe import double

kernel = compiled(double)
print(kernel(21), "cached" if kernel.stats.cache_hits else "compiled")
"""


@pytest.fixture
def engine(tmp_path):
    """The engine's folder in a copy of the package, with a function that is quick to compile."""
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(gridwright.__file__).parent, tmp_path / "gridwright", ignore=ignored)
    folder = tmp_path / "gridwright" / "engines" / "anneal"
    (folder / "probe.py").write_text("def double(number):\n    return 2 * number\n")
    return folder


def output(engine):
    root = engine.parents[2]
    home = {"HOME": str(root / "home"), "XDG_CACHE_HOME": str(root / "home"), "NUMBA_CACHE_DIR": ""}
    command = [sys.executable, "-c", PROGRAM]
    return subprocess.check_output(command, cwd=root, env=os.environ | home, text=True).strip()


@pytest.mark.slow
def test_the_cache_holds_until_any_file_of_the_engine_changes(engine):
    assert [output(engine), output(engine)] == ["42 compiled", "42 cached"]
    with (engine / "canvas.py").open("a") as source:
        source.write("\n")
    assert output(engine) == "42 compiled"


# A file in a folder's place stops even root from writing there.
@pytest.mark.slow
def test_a_read_only_install_caches_in_the_users_folder(engine):
    (engine / "__pycache__").touch()
    assert [output(engine), output(engine)] == ["42 compiled", "42 cached"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not find the cache folder by HOME")
def test_works_with_nowhere_to_cache(engine):
    (engine / "__pycache__").touch()
    (engine.parents[2] / "home").touch()
    assert [output(engine), output(engine)] == ["42 compiled", "42 compiled"]


@pytest.mark.slow
def test_works_when_the_disk_has_no_room_for_the_cache(engine):
    pytest.importorskip("resource")
    with (engine / "probe.py").open("a") as source:
        source.write("import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))\n")
    assert [output(engine), output(engine)] == ["42 compiled", "42 compiled"]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["nbi", "nbc"])
def test_a_damaged_cache_file_is_made_afresh(engine, ending):
    output(engine)
    (file,) = engine.glob(f"__pycache__/*.{ending}")
    for length in (0, file.stat().st_size // 2):
        file.write_bytes(file.read_bytes()[:length])
        assert output(engine) == "42 compiled"
    assert output(engine) == "42 cached"
