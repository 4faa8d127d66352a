import errno
import os
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from gridwright import GridwrightError
from gridwright.jobs import files, locks
from gridwright.jobs.files import write_whole
from gridwright.jobs.journal import Journal

FIRST, SECOND = '{"n":1}\n', '{"n":2}\n'


def fake_windows(monkeypatch):
    """Its locks fail with EACCES and bar readers from their bytes, and it replaces no open file."""
    fcntl, replace = pytest.importorskip("fcntl"), Path.replace

    def locking(descriptor, mode, length):
        assert os.lseek(descriptor, 0, os.SEEK_CUR) > 10**12
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OSError(errno.EACCES, "Permission denied") from None

    def replace_if_closed(draft, target):
        assert target not in {link.resolve() for link in Path("/dev/fd").iterdir()}
        return replace(draft, target)

    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    monkeypatch.setattr(Path, "replace", replace_if_closed)
    for module in (files, locks):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))


@pytest.fixture(params=["here", "windows"])
def path(request, tmp_path, monkeypatch):
    if request.param == "windows":
        fake_windows(monkeypatch)
    return tmp_path / "batch.jsonl"


@pytest.mark.parametrize("resume", [True, False])
def test_a_journal_has_its_file_to_itself_until_it_closes(path, resume):
    path.write_text(FIRST)
    with closing(Journal(path, resume)) as journal:
        list(journal.kept())
        for _ in range(2):
            with pytest.raises(GridwrightError, match="another command"):
                Journal(path, resume=True)
            with pytest.raises(GridwrightError, match="another command"):
                write_whole(path, "")
            journal.append(SECOND)
    assert path.read_text() == FIRST * resume + SECOND * 2
    write_whole(path, FIRST)
    assert [(file, file.read_text()) for file in path.parent.iterdir()] == [(path, FIRST)]


@pytest.mark.parametrize("resume", [True, False])
def test_of_two_journals_that_begin_a_file_the_later_is_refused(path, resume):
    with closing(Journal(path, resume)) as one, closing(Journal(path, resume)) as other:
        one.append(FIRST)
        with pytest.raises(GridwrightError, match="another command"):
            other.append(SECOND)
    assert path.read_text() == FIRST


def test_a_file_system_without_locks_is_written_to(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(locks, "_lock", refuse)
    with closing(Journal(tmp_path / "batch.jsonl", resume=True)) as journal:
        journal.append(FIRST)
    assert journal.path.read_text() == FIRST
