"""The browser, and which tests are slow."""

from functools import cache
from inspect import isfunction
from types import CodeType

import pytest

from tests.support import CHROMIUM_FLAGS, OUTSIDE_ENGINES, corpus, program


@pytest.fixture(scope="module")  # no longer, since Playwright takes over the thread's event loop
def browser():
    from playwright.sync_api import sync_playwright

    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    """Leaves to `make test-all` each test that needs something from outside."""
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
