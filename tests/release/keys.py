"""The keys of JSON that release 1.0 gave. Keys may be added, but none is ever removed."""

import json

from tests.support import FIXTURES

FOLDER = FIXTURES / "json-keys-1.0"


def cases(name):
    """Requests by name, each with the keys that 1.0 answered it with."""
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


def key_paths(value, path=""):
    """The path of each key at any depth, such as `steps[].because[].text`."""
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            inner = f"{path}.{key}" if path else key
            yield inner
            yield from key_paths(item, inner)


def lost_keys(pinned, document):
    return sorted(set(pinned.split()) - set(key_paths(document)))
