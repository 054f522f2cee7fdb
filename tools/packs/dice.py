"""Make a language's dice from the letters of its common words."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from packs.files import write_lines
from packs.pack import Pack

FACES = 6
VOWELS = "aeiou"
SETS = {"four": 16, "five": 25}
# The words that a board is likely to hold.
LENGTHS = range(4, 8)


class Tuning(NamedTuple):
    # Common consonants join up into more words than their counts suggest, so the
    # counts are raised to this power.
    sharpness: float = 1.7
    # Letters are shared within groups of this many dice. Smaller groups give more
    # words, as fewer rolls repeat or lack a common letter, but more similar boards.
    group: int = 3


# Dutch has the fewest short words, and needs the help.
TUNINGS = {"nl": Tuning(sharpness=2.2, group=2)}


def share_faces(counts: dict[str, float], faces: int) -> list[str]:
    """One face for each letter, and the rest by Sainte-Laguë's method."""
    shares = dict.fromkeys(counts, 1)
    for _ in range(faces - len(shares)):
        # A second Qu would need a second die, or would crowd the first.
        open_letters = (letter for letter in shares if letter != "q")
        shares[max(open_letters, key=lambda c: counts[c] / (2 * shares[c] + 1))] += 1
    ranked = sorted(counts, key=lambda letter: -counts[letter])
    return [letter for letter in ranked for _ in range(shares[letter])]


def deal(counts: dict[str, float], dice: int, group: int) -> list[str]:
    """Deal the faces round each group of dice in turn, commonest letters first."""
    faces = share_faces(counts, dice * FACES)
    dealt: list[str] = []
    for start in range(0, len(faces), group * FACES):
        hand = faces[start : start + group * FACES]
        size = len(hand) // FACES
        dealt += ("".join(sorted(hand[die::size])) for die in range(size))
    return dealt


def make_dice(pack: Pack, counts: Counter[str], dice: int) -> list[str]:
    sharpness, group = TUNINGS.get(pack.code, Tuning())
    vowel_dice = round(dice * sum(counts[v] for v in VOWELS) / counts.total())
    vowels = {c: float(counts[c]) for c in VOWELS}
    consonants = {c: counts[c] ** sharpness for c in pack.letters if c not in VOWELS}
    return deal(vowels, vowel_dice, group) + deal(consonants, dice - vowel_dice, group)


def write_dice(pack: Pack, common: Iterable[str]) -> None:
    tiles = (word.replace("qu", "q") for word in common if len(word) in LENGTHS)
    counts = Counter("".join(tiles))
    lines = ["qu = true"]
    for name, size in SETS.items():
        dice = make_dice(pack, counts, size)
        lines.append(f"{name} = {json.dumps(dice, ensure_ascii=False)}")
    write_lines(pack.folder / "dice.toml", lines)
