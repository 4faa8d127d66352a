"""Files are written whole or not at all, and never over an input or a batch that is still running."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from gridwright.jobs.locks import try_lock
from gridwright.jobs.series import FIELDS, could_name, is_series
from gridwright.model.errors import GridwrightError, InputError

FileName: TypeAlias = str | os.PathLike[str]

_MOST_LINKS = 40


@contextmanager
def replacing(path: FileName) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block ends well, and vanishes otherwise."""
    try:
        if is_stream(path):
            with open_stream(path) as file:
                yield file
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".gridwright.{os.urandom(4).hex()}.part")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            _move(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def _move(draft: Path, target: Path) -> None:
    if not os.access(target, os.R_OK):
        draft.replace(target)
        return
    with target.open("rb") as old:
        if not try_lock(old, shared=True):
            raise in_use(target)
        shutil.copymode(target, draft)
        if sys.platform == "win32":  # which replaces no file that anyone has open
            old.close()
        draft.replace(target)


def write_whole(path: FileName, content: str | bytes) -> None:
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def is_stream(path: FileName) -> bool:
    """Whether `path` can only be added to: a pipe, a device, or a name such as /dev/stdout."""
    return _descriptor(path) is not None or (Path(path).exists() and not Path(path).is_file())


def would_replace(path: Path) -> bool:
    """Whether to write to `path` is to lose what it holds."""
    return path.is_file() and path.stat().st_size > 0 and not is_stream(path)


def open_stream(path: FileName) -> BinaryIO:
    """To open /dev/stdout anew would empty the file behind it, so its descriptor is copied."""
    descriptor = _descriptor(path)
    return Path(path).open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")


def _descriptor(path: FileName) -> int | None:
    """The N of the /dev/fd/N that `path` is, or links to."""
    link, folder = Path(path), os.path.realpath("/dev/fd")
    for _ in range(_MOST_LINKS):
        if link.name.isdecimal() and os.path.realpath(link.parent) == folder and link.exists():
            return int(link.name)
        if not link.is_symlink():
            break
        link = link.parent / link.readlink()
    return None


def cannot_write(path: FileName, error: OSError) -> GridwrightError:
    return GridwrightError(f"cannot write {os.fspath(path)}: {error.strerror or error}")


def in_use(path: Path) -> GridwrightError:
    return GridwrightError(f"cannot write {path}: another command is writing it")


def require_folder(path: Path) -> None:
    """Refuse a path that plainly cannot be written, before a long search for what goes there."""
    if path.is_dir():
        raise GridwrightError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise GridwrightError(f"cannot write {path}: there is no folder {path.parent}")


def require_apart(output: FileName | None, *sources: object) -> None:
    """Refuse to write over an input, under any of its names. A source need not be a file at all."""
    if output is not None and is_series(output, (*FIELDS, "page")):
        for source in sources:
            _require_outside_series(Path(output), source)
    written = None if output is None else _file_behind(Path(output))
    if written and any(os.path.samestat(written, read) for read in map(_file_behind, sources) if read):
        raise InputError(f"{output} is an input too; writing there would lose it")


def _require_outside_series(pattern: Path, source: object) -> None:
    if isinstance(source, str | os.PathLike) and source != "-" and _file_behind(source):
        names = Path(source), Path(os.path.realpath(source))
        if any(could_name(pattern, name) for name in names):
            raise InputError(f"{source} is an input; writing to {pattern} might lose it")


def require_distinct(output: Path | None, other: Path | None) -> None:
    """Refuse to write two things to one file, which need not exist yet."""
    if output and other and len({os.path.normcase(os.path.realpath(path)) for path in (output, other)}) == 1:
        raise InputError(f"two outputs would go to {output}; give each a file of its own")


def _file_behind(source: object) -> os.stat_result | None:
    """The regular file that a source names or, for `-`, that standard input comes from."""
    if isinstance(source, str | os.PathLike):
        with suppress(OSError, ValueError):
            found = os.fstat(sys.stdin.fileno()) if source == "-" and sys.stdin else Path(source).stat()
            return found if stat.S_ISREG(found.st_mode) else None
    return None
