"""A real Dask scheduler and two workers, all on 127.0.0.1."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from tests.support import COMMAND, missing, run

pytestmark = pytest.mark.slow

BATCH = ["generate", "slant", "--rows", "9", "--columns", "9", "--count", "60", "--seed", "5", "--json"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def started(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(autouse=True)
def needs_dask():
    if not find_spec("distributed"):
        missing("Dask")


@pytest.fixture
def cluster(tmp_path):
    from distributed import Client

    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def dask(*arguments):
            command = sys.executable, "-m", "dask", *arguments, *local
            return stack.enter_context(started(*command, cwd=tmp_path, stderr=subprocess.DEVNULL))

        scheduler = dask("scheduler", "--port", str(port))
        workers = [dask("worker", address, "--nthreads", "1", "--no-nanny") for _ in range(2)]
        with Client(address, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=workers)


def batch_on(cluster, *arguments):
    command = *COMMAND, *arguments, "--scheduler", cluster.address
    return started(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_the_output_is_whole_when_a_worker_ends_and_losing_the_scheduler_is_an_error(cluster):
    with batch_on(cluster, *BATCH) as batch:
        lines = [batch.stdout.readline() for _ in range(5)]
        cluster.workers[0].kill()
        lines += batch.stdout.readlines()
        assert batch.wait() == 0, batch.stderr.read()
    assert "".join(lines) == run(*BATCH, "--jobs", "1").stdout

    with batch_on(cluster, *BATCH, "--count", "100000") as batch:
        assert batch.stdout.readline()
        cluster.scheduler.kill()
        _, errors = batch.communicate(timeout=120)
    assert batch.returncode == 2
    assert errors.splitlines() == [f"error: lost the Dask scheduler at {cluster.address}"]


def test_an_unreachable_scheduler_is_an_error():
    done = run("solve", "example:slant", "--scheduler", f"tcp://127.0.0.1:{free_port()}")
    assert done.returncode == 2
    assert "cannot reach a Dask scheduler" in done.stderr
