"""The `gridwright` command: a thin front over the public API, with one module for each subcommand."""

import atexit
import gc
import sys

from gridwright.jobs.garbage import ALLOCATIONS_BETWEEN_COLLECTIONS

_INTERRUPTED = 130


def main() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # spares a last search for garbage in a process that is ending
    try:
        from gridwright.cli.app import run  # inside the `try`, for a Ctrl-C while it loads

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
