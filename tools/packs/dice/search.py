"""Search for 4x4 dice that spell nearly every everyday word, on rich, varied boards."""

from math import fsum
from operator import mul
from random import Random

from packs.dice.deal import FACES
from packs.dice.estimate import Estimator
from packs.dice.spelling import EverydayWords

SEED = 1
STEPS = 20_000
# The share of the everyday words that the dice may be unable to spell.
MOST_UNSPELLABLE = 0.018
# A word's estimated chance, before poor boards are rolled again.
HIGHEST_CHANCE = 0.11
# What it costs to pass each limit, in common words on a board.
UNSPELLABLE_COST = 500
CHANCE_COST = 200
# A step may lose this many words at first, and none by the end.
FIRST_SLACK = 0.15


def neighbour(dice: list[str], random: Random) -> list[str]:
    """Swap two faces, or copy one over another. Every letter stays, and q stays single."""
    faces = list("".join(dice))
    source, target = random.sample(range(len(faces)), 2)
    can_copy = faces[source] != "q" and faces.count(faces[target]) > 1
    if can_copy and random.random() < 0.5:
        faces[target] = faces[source]
    else:
        faces[source], faces[target] = faces[target], faces[source]
    starts = range(0, len(faces), FACES)
    return ["".join(sorted(faces[start : start + FACES])) for start in starts]


def search(
    dice: list[str], estimator: Estimator, everyday: EverydayWords, steps: int = STEPS
) -> list[str]:
    """Improve some dice, face by face. The same words always give the same dice."""

    def richness(dice: list[str]) -> float:
        chances = estimator.chances(dice)
        excess = fsum([c - HIGHEST_CHANCE for c in chances if c > HIGHEST_CHANCE])
        return fsum(map(mul, chances, estimator.common_words)) - CHANCE_COST * excess

    def penalty(dice: list[str]) -> float:
        excess = everyday.unspellable_share(dice) - MOST_UNSPELLABLE
        return UNSPELLABLE_COST * max(excess, 0)

    random = Random(SEED)
    score = richness(dice) - penalty(dice)
    for step in range(steps):
        tried = neighbour(dice, random)
        needed = score - FIRST_SLACK * (1 - step / steps)
        if tried == dice or (new := richness(tried)) < needed:
            continue
        if (new := new - penalty(tried)) >= needed:
            dice, score = tried, new
    return sorted(dice)
