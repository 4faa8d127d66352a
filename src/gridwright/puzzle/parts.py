"""What only some genres have, such as a long recipe: kept beside the genre, and loaded on first use."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, TypeVar

T = TypeVar("T")

_GENRES = "gridwright.genres"


class Part(Generic[T]):
    """One kind of part. A genre with a folder of its own has it in `module` there, which registers it."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._registered: dict[type, type[T]] = {}
        self._searched: set[type] = set()

    def register(self, genre: type) -> Callable[[type[T]], type[T]]:
        """Decorates the class that serves a genre and its subclasses."""
        return lambda part: self._registered.setdefault(genre, part)

    def of(self, genre: type) -> type[T] | None:
        for ancestor in genre.__mro__:
            if ancestor not in self._searched:
                folder = ancestor.__module__.rpartition(".")[0]
                if folder.startswith(f"{_GENRES}.") and find_spec(name := f"{folder}.{self._module}"):
                    import_module(name)
                self._searched.add(ancestor)
            if ancestor in self._registered:
                return self._registered[ancestor]
        return None
