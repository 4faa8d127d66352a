"""Locks on open files. The system lifts one when its process ends, however it ends."""

import sys
from typing import BinaryIO

_FAR_PAST_THE_END = 2**40


def try_lock(file: BinaryIO, *, shared: bool = False) -> bool:
    """Lock a file until it is closed. False if another holds it. It never keeps a reader out."""
    try:
        _lock(file, shared)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # a file system without locks can still be written to
        return True
    return True


def _lock(file: BinaryIO, shared: bool) -> None:
    if sys.platform == "win32":
        import msvcrt

        # No one else can read a byte that Windows has locked, so lock one that holds nothing.
        file.seek(_FAR_PAST_THE_END)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        finally:
            file.seek(0)
    else:
        import fcntl

        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
