"""Seeds for the items of a batch."""

import hashlib
import os
from collections.abc import Iterator

from gridwright.model.errors import InputError, quoted

_BYTES = 6  # so that a seed survives JavaScript and spreadsheets
_LIMIT = 2**63


def chosen_seed(seed: int | None) -> int:
    """The user's seed, or a new one that is short enough to type."""
    if seed is None:
        return int.from_bytes(os.urandom(4)) % 10**9
    if type(seed) is not int or not 0 <= seed < _LIMIT:
        raise InputError(f"a seed is a whole number from 0 to {_LIMIT - 1}, not {quoted(seed)}")
    return seed


def seed_from(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:_BYTES])


def seed_after(seed: int) -> int:
    return seed_from(str(seed))


def seeds_from(seed: int) -> Iterator[int]:
    """`seed`, then each made from the one before.

    So a batch can go on from its last item, and the batches of seeds 1 and 2 have nothing in common.
    """
    while True:
        yield seed
        seed = seed_after(seed)
