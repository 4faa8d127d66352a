"""Turns a crash in a plug-in's code into a message that names the method and the line."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from inspect import isfunction, isgeneratorfunction
from pathlib import Path
from typing import Any, TypeVar, cast

from gridwright.model.errors import GenreError, GridwrightError, InputError, quoted

Function = TypeVar("Function", bound=Callable[..., Any])

_NO_FAULT_OF_THE_CODE = (GridwrightError, MemoryError, OSError)
_READERS = ("validate", "from_table")
"""Methods that judge input, so that a `ValueError` of theirs is about the input."""


def is_foreign(thing: object) -> bool:
    """Whether a class or a function is a plug-in's. Gridwright's own have tests, and pay for no checks."""
    return str(getattr(thing, "__module__", "")).partition(".")[0] != "gridwright"


def blame_methods(cls: type, names: Iterable[str]) -> None:
    """Apply `blamed` to those of some methods that a class defines itself."""
    for name in names:
        if isinstance(method := vars(cls).get(name), classmethod):
            setattr(cls, name, classmethod(blamed(method.__func__)))
        elif isfunction(method):
            setattr(cls, name, blamed(method))


def blamed(function: Function) -> Function:
    """The same function, but if it is a plug-in's, a crash in it raises `GenreError`."""
    if not is_foreign(function):
        return function

    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            return function(*arguments, **keywords)
        except _NO_FAULT_OF_THE_CODE:
            raise
        except Exception as error:
            raise _error_for(function, error) from error

    def iterate(*arguments: Any, **keywords: Any) -> Iterator[Any]:
        try:
            yield from function(*arguments, **keywords)
        except _NO_FAULT_OF_THE_CODE:
            raise
        except Exception as error:
            raise _error_for(function, error) from error

    return cast(Function, wraps(function)(iterate if isgeneratorfunction(function) else call))


def name_of(function: object) -> str:
    """`Kurodoko.rules`."""
    return ".".join(getattr(function, "__qualname__", "a function").replace(".<locals>", "").split(".")[-2:])


def crash(error: BaseException) -> str:
    """What went wrong, after the last line of a plug-in that led to it."""
    from traceback import walk_tb

    what = f"{type(error).__name__}: {error}"
    if isinstance(error, KeyError) and error.args:
        what = f"there is no key {quoted(error.args[0])}"
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "").partition(".")[0] not in (
            "gridwright",
            *sys.stdlib_module_names,
        ):
            return f"{Path(frame.f_code.co_filename).name}, line {line}: {what}"
    return what


def _error_for(function: object, error: Exception) -> GridwrightError:
    if isinstance(error, ValueError) and getattr(function, "__name__", "") in _READERS:
        return InputError(str(error))
    return GenreError(f"{name_of(function)} failed: {crash(error)}")
