"""The `gridwright` command: a thin front over the public API, with one module for each subcommand."""

import atexit
import gc
import sys

_INTERRUPTED = 130
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
"""At Python's own 700, a short command spends a tenth of its time looking for garbage."""


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # spares a last search for garbage in a process that is ending
    try:
        from gridwright.cli.app import run  # inside the `try`, for a Ctrl-C while it loads

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
