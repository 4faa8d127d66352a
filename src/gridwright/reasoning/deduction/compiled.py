"""The kernel and the tactics in machine code. Importing this costs most of a second, and compiling more."""

import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.extending import register_jitable

from gridwright.engines.anneal.compiling import with_optional_cache
from gridwright.jobs.clock import checkpoint
from gridwright.reasoning.deduction import kernel, knowledge
from gridwright.reasoning.deduction.kernel import Agenda
from gridwright.reasoning.deduction.knowledge import PORTABLE, Knowledge

# Numba's annotations leave out the options and the low-level calls that are needed here.
njit: Any = numba.njit
cgutils: Any = numba.core.cgutils
types: Any = numba.core.types
intrinsic: Any = numba.extending.intrinsic
overload: Any = numba.extending.overload

_INTS, _NUMBER = types.int32[::1], types.int64
_KNOWLEDGE = types.NamedUniTuple(_INTS, len(Knowledge._fields), Knowledge)
_AGENDA = types.NamedTuple(
    [types.int64[::1] if name == "tactic" else _INTS for name in Agenda._fields], Agenda
)
_TACTIC = (_KNOWLEDGE, _INTS, _NUMBER)
_registered: set[Callable[..., Any]] = set()
_results: dict[Callable[..., Any], Any] = {}
"""Machine code lives only as long as its compile result."""


@intrinsic  # type: ignore[untyped-decorator]
def _call_at(_: Any, address: Any, known: Any, record: Any, subject: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        convention = context.call_conv
        function = builder.inttoptr(
            arguments[0], convention.get_function_type(types.none, _TACTIC).as_pointer()
        )
        status, _ = convention.call_function(builder, function, types.none, _TACTIC, arguments[1:])
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return context.get_dummy_value()

    return types.none(types.int64, *_TACTIC), generate


@overload(kernel.call, strict=False, jit_options={"_nrt": False, "forceinline": True})  # type: ignore[untyped-decorator]
def _call(tactic: Any, known: Any, record: Any, subject: Any) -> Any:
    return lambda tactic, known, record, subject: _call_at(tactic, known, record, subject)


@cache
def _digest(file: str) -> int:
    """Numba notices a change to a function's own file, but not to those of the functions that it calls."""
    own = next(function for function in PORTABLE if function.__code__.co_filename == file)
    called = {
        each.__code__.co_filename for each in own.__globals__.values() if callable(each) and each in PORTABLE
    }
    paths = sorted(called | {file, kernel.__file__, knowledge.__file__, __file__})
    return zlib.crc32(b"".join(Path(path).read_bytes() for path in paths))


class NotCached(Exception):
    """A function would have to be compiled, and there is no time for that."""


def _compiled(function: Any, arguments: tuple[Any, ...], may_compile: Callable[[], bool]) -> Any:
    """Only tactics may allocate. Arrays that come in without reference counts cost them nothing."""
    if function in _results:
        return _results[function]
    checkpoint()
    for helper in set(PORTABLE) - _registered:
        options = {"_nrt": False, "forceinline": True} if helper.__module__ == kernel.__name__ else {}
        register_jitable(error_model="numpy", **options)(helper)
        _registered.add(helper)
    copy = FunctionType(function.__code__, function.__globals__)
    copy.__qualname__ += f"_{_digest(function.__code__.co_filename):08x}"
    dispatcher = with_optional_cache(
        njit(copy, _nrt=arguments == _TACTIC, error_model="numpy", no_cfunc_wrapper=True)
    )
    if not may_compile() and not dispatcher._cache.load_overload(arguments, dispatcher.targetctx):
        raise NotCached
    dispatcher.compile(arguments)
    return _results.setdefault(function, dispatcher.overloads[arguments])


def shared(numbers: Any) -> Any:
    """The same memory as an array, so that Python and machine code see each other's writes."""
    return np.frombuffer(numbers, np.int32) if len(numbers) else np.zeros(0, np.int32)


def machine_code(known: Knowledge, agenda: Agenda, may_compile: Callable[[], bool]) -> dict[str, Any]:
    """The kernel's functions, bound to these arrays. Raises `NotCached` if one may not be compiled."""
    addresses = {tactic: _address(tactic, may_compile) for tactic in dict.fromkeys(agenda.tactic)}
    pointers = np.array([addresses[tactic] for tactic in agenda.tactic], np.int64)
    arrays: Any = (pointers if field is agenda.tactic else shared(field) for field in agenda)
    bound = Knowledge(*map(shared, known)), Agenda(*arrays)
    functions = {}
    for name, count in kernel.ENTRY_POINTS.items():
        arguments = (_KNOWLEDGE, _AGENDA, *[_NUMBER] * count)
        functions[name] = partial(
            _compiled(getattr(kernel, name), arguments, may_compile).entry_point, *bound
        )
    return functions


def _address(tactic: Callable[..., None], may_compile: Callable[[], bool]) -> int:
    result = _compiled(tactic, _TACTIC, may_compile)
    return int(result.library.get_pointer_to_function(result.fndesc.llvm_func_name))
