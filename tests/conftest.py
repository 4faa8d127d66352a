"""Marks as `slow`, and so leaves to `make test-all`, each test that needs something from outside."""

from functools import cache
from inspect import isfunction
from types import CodeType

import pytest

from tests.support import OUTSIDE_ENGINES, corpus, program


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if (
            "browser" in item.fixturenames
            or any(isinstance(value, str) and value in OUTSIDE_ENGINES for value in parameters)
            or functions_called_by(item.function) & {corpus, program}
        ):
            item.add_marker("slow")


@cache
def functions_called_by(test):
    """The functions of this suite that a test names, those that they name, and so on."""
    found = [test]
    for function in found:
        for name in names_in(function.__code__):
            other = function.__globals__.get(name)
            if isfunction(other) and other.__module__.startswith("tests.") and other not in found:
                found.append(other)
    return set(found)


def names_in(code):
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
