"""Tell which words some roll of the dice can spell."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter

EVERYDAY_TILES = range(4, 7)


def as_tiles(word: str, qu: bool = True) -> str:
    """Qu is written `q`. A q with no u then becomes `?`, which no die has."""
    if not qu:
        return word
    return "q".join(part.replace("q", "?") for part in word.split("qu"))


# A search asks again of every word whose letters have not moved.
@lru_cache(maxsize=1 << 16)
def can_share_out(choices: tuple[int, ...]) -> bool:
    """Whether each tile can have a die to itself, given its dice as a set of bits."""
    ordered = sorted(choices, key=int.bit_count)

    def place(tile: int, used: int) -> bool:
        if tile == len(ordered):
            return True
        free = ordered[tile] & ~used
        while free:
            die = free & -free
            if place(tile + 1, used | die):
                return True
            free ^= die
        return False

    return place(0, 0)


class EverydayWords:
    """Those of 4 to 6 tiles, among words that are written as tiles."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = [
            itemgetter(*sorted(word)) for word in words if len(word) in EVERYDAY_TILES
        ]

    def unspellable_share(self, dice: list[str]) -> float:
        dice_with: dict[str, int] = defaultdict(int)
        for number, die in enumerate(dice):
            for face in die:
                dice_with[face] |= 1 << number
        spelt = sum([can_share_out(word(dice_with)) for word in self._words])
        return 1 - spelt / len(self._words)
