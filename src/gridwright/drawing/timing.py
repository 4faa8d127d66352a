"""How drawing keeps to a time limit."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

from gridwright.jobs.clock import OutOfTime, checkpoint, limited_to

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

LEAST_SECONDS = 1
"""Even the shortest limit leaves time to draw what is known."""


@contextmanager
def time_to_draw(time_limit: float | None, pictures: int = 1) -> Iterator[None]:
    """Limit the drawing of a file. Each picture in it gets `time_limit` afresh, as each item's search did."""
    try:
        with limited_to(time_limit and max(LEAST_SECONDS, time_limit * pictures)):
            yield
    except OutOfTime:
        raise OutOfTime(
            "out of time while drawing, so the file was not written; raise --time-limit"
        ) from None


class TimedBuffer(BytesIO):
    """A file in memory that looks at the clock on each write, which is the only way into an encoder."""

    def write(self, data: "ReadableBuffer") -> int:
        checkpoint()
        return super().write(data)
