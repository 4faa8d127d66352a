"""Genres that were written for release 1.0 keep working."""

import os
import subprocess
import sys

import pytest

from tests.support import FIXTURES, ROOT

pytestmark = pytest.mark.slow


def test_the_plug_ins_of_1_0_pass_their_checks():
    """In a process of their own, since no other test should find them installed."""
    path = os.pathsep.join(filter(None, [str(FIXTURES / "plugins-1.0"), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/release/plug_in_checks.py"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
