"""Compiling with Numba, cached wherever there is room for it."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache

P = ParamSpec("P")
R = TypeVar("R")

# Casts for compiled code. An unsigned index spares Numba its test for a negative one, and a function whose
# arguments always have the same types is compiled only once.
unsigned = cast(Callable[[int], int], np.uint32)
signed = cast(Callable[[int], int], np.int64)
byte = cast(Callable[[int], int], np.uint8)

# Compiled code here allocates nothing, so it can do without Numba's reference counts, which are slow.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# Numba would notice a change to a function's own file, but not to the files of those that it calls.
SOURCE_DIGEST = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


class _OptionalCache(FunctionCache):
    """Numba's own cache fails the call where the disk is full, or where one of its files is damaged."""

    def load_overload(self, sig: object, target_context: object) -> object:
        try:
            return super().load_overload(sig, target_context)  # type: ignore[no-untyped-call]
        except Exception:  # a damaged pickle can raise nearly anything
            with suppress(OSError):
                self.flush()  # type: ignore[no-untyped-call]
            return None

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(Exception):  # saving reads the index, which may be damaged and read-only
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on the first call. Cache beside the source, else in the user's cache folder, else nowhere."""
    function.__qualname__ += f"_{SOURCE_DIGEST:08x}"
    return cast(Callable[P, R], with_optional_cache(numba.njit(function, nogil=True, **OPTIONS)))


def with_optional_cache(dispatcher: Any) -> Any:
    with suppress(RuntimeError):  # Numba found nowhere to write.
        dispatcher._cache = _OptionalCache(dispatcher.py_func)  # type: ignore[no-untyped-call]
    return dispatcher


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """Compile into each caller. Python cannot call the result."""
    options: dict[str, Any] = OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
    return cast(Callable[P, R], numba.njit(function, **options))
