"""Estimate how often words lie on a 4x4 board, far faster than by rolling."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import combinations
from math import perm, prod
from operator import itemgetter

from packs.dice.deal import FACES

# The paths of so many tiles on a board. Longer words are few, and follow these.
PATHS = {4: 1764, 5: 6712}


class Estimator:
    """A word's chance is a product of factors: its length, its letters, their pairs."""

    def __init__(
        self, letters: str, common: Iterable[str], rare: Iterable[str]
    ) -> None:
        self._letters = letters
        self._pairs = [(a, b) for a in letters for b in letters if a <= b]
        keys = [*PATHS, *letters, *self._pairs]
        index = {key: number for number, key in enumerate(keys)}

        def sorted_tiles(words: Iterable[str], lengths: Container[int]) -> list[str]:
            fitting = (w for w in words if len(w) in lengths and not w.strip(letters))
            return ["".join(sorted(word)) for word in fitting]

        # Anagrams have the same chance. A short rare word counts for nothing, but it
        # too could be on too many boards.
        anagrams = Counter(dict.fromkeys(sorted_tiles(rare, [min(PATHS)]), 0))
        anagrams.update(sorted_tiles(common, PATHS))
        self.common_words = list(anagrams.values())
        self._factors = [
            itemgetter(*(index[k] for k in (len(word), *word, *combinations(word, 2))))
            for word in anagrams
        ]

    def chances(self, dice: list[str]) -> list[float]:
        """The number of times that a board spells a word, for each set of anagrams."""
        faces = Counter("".join(dice))
        shared = Counter((a, b) for die in dice for a in die for b in die)
        factors = [paths / perm(len(dice), tiles) for tiles, paths in PATHS.items()]
        factors += [faces[letter] / FACES for letter in self._letters]
        # Two tiles cannot come from one die.
        factors += [1 - shared[a, b] / (faces[a] * faces[b]) for a, b in self._pairs]
        return [prod(word(factors)) for word in self._factors]
