"""Cross-a-Pix's deductions in words. A tile's size is always its number of cells in the line at hand."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gridwright.model.geometry import describe
from gridwright.model.layer import Literal
from gridwright.model.words import counted, listed
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Account, Facts

if TYPE_CHECKING:
    from gridwright.genres.crossapix.techniques import CrossAPixTechniques as State


def color_of(state: "State", literal: Literal) -> str:
    return (
        f"the tile at {describe(state.board.sites_of(literal)[0])} is {'black' if literal > 0 else 'white'}"
    )


def too_large(state: "State", line: int, facts: Facts) -> Account:
    name, (_, wanted), count = _name(state, line), state.left(line), state.counts[line]
    if facts is CONTRADICTION:
        text = f"{name} has {counted(count - wanted, 'black cell')}, but its clue is {count}."
    elif not count:
        text = f"{name} has no black cells, so {_colors(state, line, facts)}."
    elif not wanted:
        text = f"{name} already has its {counted(count, 'black cell')}, so {_colors(state, line, facts)}."
    else:
        verb = "is" if len(facts) == 1 else "are"
        text = (
            f"{_needs(state, line, 'only ')}, so {_sized(state, line, facts)} {verb} too large to be black."
        )
    return _account(state, line, text)


def needed(state: "State", line: int, facts: Facts) -> Account:
    tiles, wanted = state.left(line)
    room, needs = sum(size for _, size in tiles), _needs(state, line)
    if facts is CONTRADICTION:
        text = f"{needs}, but has {f'only {room}' if room else 'none'} open."
    elif room == wanted:
        text = f"{needs} and has just {room} open, so {_colors(state, line, facts)}."
    else:
        spare = f"so only {room - wanted} of those can be white"
        text = f"{needs} and has {room} open, {spare}, and {_sized(state, line, facts)} must be black."
    return _account(state, line, text)


def sums(state: "State", line: int, facts: Facts) -> Account:
    tiles, wanted = state.left(line)
    start = f"{_needs(state, line)} from open tiles of size {listed(sorted(size for _, size in tiles))}"
    if facts is CONTRADICTION:
        return _account(state, line, f"{start}, but no choice of them adds up to {wanted}.")
    size_of = dict(tiles)
    uses = [
        f"{verb} {_of_size([size_of[abs(fact)] for fact in chosen])}"
        for verb, chosen in zip(("uses", "leaves out"), _by_color(facts), strict=True)
        if chosen
    ]
    text = f"{start}; every way to make {wanted} {' and '.join(uses)}, so {_colors(state, line, facts)}."
    return _account(state, line, text)


def runs(state: "State", line: int, facts: Facts) -> Account:
    count = state.counts.get(line)
    cells = "black cells" if count is None else counted(count, "black cell")
    start = f"{_name(state, line)} must have its {cells} in {counted(state.runs[line], 'run')}"
    if facts is CONTRADICTION:
        text = f"{start}, but its open tiles cannot make that."
    else:
        text = f"{start}, and in every way to do that {_colors(state, line, facts)}."
    return _account(state, line, text, ["runs"] if count is None else ["counts", "runs"])


def _account(state: "State", line: int, text: str, kinds: Sequence[str] = ("counts",)) -> Account:
    direction, position, *_ = state.lines[line]
    clues = {(f"{direction}_{kind}", position): getattr(state, kind)[line] for kind in kinds}
    return Account(text, [state.puzzle.clue_rule(*clue).reason() for clue in clues.items()], list(clues))


def _name(state: "State", line: int) -> str:
    return f"{state.lines[line].direction.title()} {state.lines[line].position + 1}"


def _needs(state: "State", line: int, only: str = "") -> str:
    _, wanted = state.left(line)
    noun = "black cell" if wanted == state.counts[line] else "more black cell"
    return f"{_name(state, line)} needs {only}{counted(wanted, noun)}"


def _tiles(state: "State", line: int, facts: Facts) -> str:
    """`the tiles at columns 2 and 7`, each by its first cell in the line."""
    direction, _, cells, *_ = state.lines[line]
    tiles = [state.board.variable_at[cell] + 1 for cell in cells]
    starts = listed(sorted(tiles.index(abs(fact)) + 1 for fact in facts))
    across, plural = "column" if direction == "row" else "row", "s" * (len(facts) > 1)
    return f"the tile{plural} at {across}{plural} {starts}"


def _sized(state: "State", line: int, facts: Facts) -> str:
    """`the tiles at columns 2 and 7 (3 and 4 cells of this row)`."""
    direction, _, _, tiles, _ = state.lines[line]
    sizes = [size for tile, size in tiles if tile in facts or -tile in facts]
    cells = f"each {sizes[0]}" if len(sizes) > len(set(sizes)) == 1 else listed(sizes)
    return f"{_tiles(state, line, facts)} ({cells} cells of this {direction})"


def _of_size(sizes: Sequence[int]) -> str:
    """`the 1 and the 2s`."""
    return listed(f"the {size}{'s' * (sizes.count(size) > 1)}" for size in sorted(set(sizes)))


def _colors(state: "State", line: int, facts: Facts) -> str:
    return ", and ".join(
        f"{_tiles(state, line, chosen)} {'is' if len(chosen) == 1 else 'are'} {color}"
        for color, chosen in zip(("black", "white"), _by_color(facts), strict=True)
        if chosen
    )


def _by_color(facts: Facts) -> tuple[Facts, Facts]:
    return [fact for fact in facts if fact > 0], [fact for fact in facts if fact < 0]
