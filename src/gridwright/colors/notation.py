"""The two ways to name a color grid's rules: a rule file, and a preset."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gridwright.colors.presets import is_preset, preset, preset_names
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.notation import Notation, P

_TELLTALE = re.compile(
    r"^[ \t]*(colou?rs?[ \t]*=[ \t]*[\[\d]|adjacency[ \t]*=|\[\[[ \t]*(distribution|colou?r))",
    re.IGNORECASE | re.MULTILINE,
)
_TELLTALE_KEY = re.compile(r"colou?rs?|adjacency|distributions?", re.IGNORECASE)


class RuleFile(Notation):
    name = "toml"
    whole_file = True

    def recognizes(self, text: str) -> bool:
        return _TELLTALE.search(text) is not None

    def read(self, genre: Callable[..., P], text: str) -> P:
        from gridwright.colors.parsing import parse_rules
        from gridwright.text.toml import from_toml

        return genre(parse_rules(from_toml(text)))

    def read_object(
        self, genre: Callable[..., P], document: Mapping[str, Any], is_expected: bool
    ) -> P | None:
        is_told = is_expected or any(_TELLTALE_KEY.fullmatch(str(key).strip()) for key in document)
        if "rules" in document or not is_told:
            return None
        from gridwright.colors.parsing import parse_rules

        return genre(parse_rules(document))

    def write(self, puzzle: Puzzle) -> str:
        return puzzle.to_text()


class Preset(Notation):
    name = "preset"

    def recognizes(self, text: str) -> bool:
        return is_preset(text)

    def read(self, genre: Callable[..., P], text: str) -> P:
        return genre(preset(text))

    def names(self) -> Sequence[str]:
        return preset_names()


NOTATIONS = RuleFile(), Preset()
