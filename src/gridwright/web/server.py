"""Runs the studio until it is interrupted."""

import errno
import socket
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from functools import partial

import uvicorn

from gridwright.jobs.clock import require_time_limit
from gridwright.model.errors import GridwrightError, quoted
from gridwright.web.app import create_app
from gridwright.web.dispatch import LANES, warm_up
from gridwright.web.lanes import Lane

WORKERS_IN_A_LANE = 2


def run_studio(host: str, port: int, time_limit: float, announce: Callable[[str], None]) -> None:
    """Serve on `port`, or for 0 on any that is free. `announce` gets the address once it can be opened."""
    require_time_limit(time_limit)
    with _listen(host, port) as listener, ExitStack() as stack:
        lanes = {
            name: stack.enter_context(closing(Lane(WORKERS_IN_A_LANE, partial(warm_up, name))))
            for name in LANES
        }
        app = create_app(lanes, host, time_limit)
        config = uvicorn.Config(
            app,
            log_level="warning",
            ws="none",
            lifespan="off",
            proxy_headers=False,
            timeout_graceful_shutdown=1,
        )
        announce(_address(host, listener.getsockname()[1]))
        _Server(config, lanes).run([listener])


class _Server(uvicorn.Server):
    """Ends the searches first, since uvicorn waits for the requests that wait for them."""

    def __init__(self, config: uvicorn.Config, lanes: Mapping[str, Lane]) -> None:
        super().__init__(config)
        self._lanes = lanes

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for lane in self._lanes.values():
            lane.close()
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GridwrightError(
                f"port {port} is in use, perhaps by another studio; choose another with --port"
            ) from None
        cause = str(error.strerror).partition(" (while")[0].lower()
        raise GridwrightError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from None
    # Without this, the body of a small reply waits some 40 ms behind its headers, and every move with it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _address(host: str, port: int) -> str:
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
