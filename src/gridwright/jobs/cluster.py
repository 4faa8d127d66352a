"""Batches on a Dask cluster that is already running. Its workers need the same Gridwright installed."""

import logging
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import Any, TypeVar

from gridwright.model.errors import GridwrightError, missing_extra

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_CONNECT_SECONDS = 5
_SECONDS_WITHOUT_WORKERS = 30
_AHEAD_PER_THREAD = 8


def run_on_cluster(
    work: Callable[[Item], Outcome], items: Iterator[Item], address: str
) -> Generator[Outcome, None, None]:
    """Like `run_batch`. The scheduler itself gives the jobs of a lost worker to the others."""
    with _connect(address) as client:
        futures: deque[Any] = deque()
        ahead = _AHEAD_PER_THREAD * max(1, _threads(client, address))
        while True:
            for item in islice(items, ahead - len(futures)):
                futures.append(client.submit(_sealed(work, item), pure=False))
            if not futures:
                return
            yield _outcome(client, futures.popleft(), address)


def _sealed(work: Callable[[Item], Outcome], item: Item) -> Callable[[], Outcome]:
    """A call with no arguments, since Dask would take tuples and dataclasses among them apart."""

    def gridwright() -> Outcome:
        return work(item)

    return gridwright


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise missing_extra("--scheduler", "cluster") from error
    for name in ("distributed", "distributed.client"):  # they log tracebacks for what we report plainly
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        raise GridwrightError(f"cannot reach a Dask scheduler at {address}: {error}") from error


def _threads(client: Any, address: str) -> int:
    try:
        if client.status == "running":
            return sum(client.nthreads().values())
    except OSError:
        pass
    raise GridwrightError(f"lost the Dask scheduler at {address}")


def _outcome(client: Any, future: Any, address: str) -> Any:
    from concurrent.futures import CancelledError

    from distributed import KilledWorker

    staffed_at = time.monotonic()
    while time.monotonic() - staffed_at < _SECONDS_WITHOUT_WORKERS:
        try:
            return future.result(timeout=1)
        except TimeoutError:
            if _threads(client, address):
                staffed_at = time.monotonic()
        except KilledWorker as error:
            raise GridwrightError(
                "a job ended each Dask worker that tried it; do they lack memory?"
            ) from error
        except ImportError as error:
            raise GridwrightError(f"a Dask worker lacks what the job needs: {error}") from error
        except (CancelledError, OSError) as error:
            raise GridwrightError(f"lost the Dask scheduler at {address}") from error
    raise GridwrightError(
        f"the Dask scheduler at {address} has had no workers for {_SECONDS_WITHOUT_WORKERS} s"
    )
