"""Deal dice in proportion to the letters of a language's common words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

FACES = 6
VOWELS = "aeiou"
# The lengths of the words that a board is likely to hold.
WORD_LENGTHS = range(4, 8)


class DealSettings(NamedTuple):
    # Common consonants join up into more words than their counts suggest, so the
    # counts are raised to this power.
    consonant_exponent: float = 1.7
    # Letters are shared within groups of this many dice. Smaller groups give more
    # words, as fewer rolls repeat or lack a common letter, but more similar boards.
    group_size: int = 3


USUAL = DealSettings()


def share_faces(counts: dict[str, float], faces: int) -> list[str]:
    """One face for each letter, and the rest by Sainte-Laguë's method."""
    shares = dict.fromkeys(counts, 1)
    for _ in range(faces - len(shares)):
        # A second Qu would need a second die, or would crowd the first.
        open_letters = (letter for letter in shares if letter != "q")
        shares[max(open_letters, key=lambda c: counts[c] / (2 * shares[c] + 1))] += 1
    ranked = sorted(counts, key=lambda letter: -counts[letter])
    return [letter for letter in ranked for _ in range(shares[letter])]


def deal(counts: dict[str, float], dice: int, group_size: int) -> list[str]:
    """Deal the faces round each group of dice in turn, commonest letters first."""
    faces = share_faces(counts, dice * FACES)
    dealt: list[str] = []
    for start in range(0, len(faces), group_size * FACES):
        group = faces[start : start + group_size * FACES]
        size = len(group) // FACES
        dealt += ("".join(sorted(group[die::size])) for die in range(size))
    return dealt


def deal_dice(
    letters: str, common: Iterable[str], dice: int, settings: DealSettings = USUAL
) -> list[str]:
    """Vowels and consonants go on separate dice."""
    exponent, group_size = settings
    tiles = (word.replace("qu", "q") for word in common if len(word) in WORD_LENGTHS)
    counts = Counter("".join(tiles))
    vowels = {c: float(counts[c]) for c in VOWELS}
    consonants = {c: counts[c] ** exponent for c in letters if c not in VOWELS}
    vowel_dice = round(dice * sum(vowels.values()) / counts.total())
    dealt = deal(vowels, vowel_dice, group_size)
    return dealt + deal(consonants, dice - vowel_dice, group_size)
