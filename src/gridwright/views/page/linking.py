"""Joins the studio's JavaScript modules into one script, since a lone file has nowhere to import from."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]*)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
_OTHER = re.compile(r"^(?:import|export)\b.*|</script|<!--", re.MULTILINE | re.IGNORECASE)


def linked(main: Path) -> str:
    """A module and all that it imports, each in a scope of its own.

    Only named imports and exported declarations that cannot change are understood. All else is refused.
    """
    sources, imports, waiting = dict[Path, str](), dict[Path, list[Path]](), [main.resolve()]
    for path in waiting:
        if path not in sources:
            sources[path] = path.read_text(encoding="utf-8")
            imports[path] = [_target(path, found) for found in _IMPORT.finditer(sources[path])]
            waiting += imports[path]
    names = {path: f"module{index}" for index, path in enumerate(TopologicalSorter(imports).static_order())}
    return "".join(_scoped(path, sources[path], names) for path in names)


def _target(path: Path, found: re.Match[str]) -> Path:
    return (path.parent / found[2]).resolve()


def _scoped(path: Path, source: str, names: dict[Path, str]) -> str:
    def taken(found: re.Match[str]) -> str:
        return f"const {{{found[1].replace(' as ', ': ')}}} = {names[_target(path, found)]};\n"

    exported = ", ".join(name for _, name in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(taken, source))
    if other := _OTHER.search(body):
        raise ValueError(f"{path.name} cannot go into a page, because of {other[0]!r}")
    return f"const {names[path]} = (() => {{\n{body}return {{ {exported} }};\n}})();\n"
