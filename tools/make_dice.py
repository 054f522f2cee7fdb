#!/usr/bin/env python3
"""Rewrite the packs' dice.toml from their words. English keeps Boggle's own dice.

The search is seeded, so the same words give the same dice. Check new dice with
measure_dice.py, as the search only estimates how often a word is on a board.
"""

import argparse

from packs.dice.deal import USUAL, DealSettings, deal_dice
from packs.dice.estimate import Estimator
from packs.dice.search import search
from packs.dice.spelling import EverydayWords, as_tiles
from packs.files import read_levels, write_dice
from packs.languages import LANGUAGES
from packs.pack import Pack
from packs.word import EVERYDAY, RARE

CODES = [code for code in LANGUAGES if code != "en"]
# Dutch has the fewest short words, so its 5x5 dice favour common letters more.
FIVE = {"nl": DealSettings(consonant_exponent=2.2, group_size=2)}


def make_dice(pack: Pack) -> dict[str, list[str]]:
    levels = read_levels(pack)
    everyday = [word for word in levels if levels[word] == EVERYDAY]
    common = [word for word in levels if levels[word] < RARE]
    rare = [word for word in levels if levels[word] == RARE]
    four = search(
        deal_dice(pack.letters, common, 16),
        Estimator(pack.letters, map(as_tiles, common), map(as_tiles, rare)),
        EverydayWords(map(as_tiles, everyday)),
    )
    five = deal_dice(pack.letters, common, 25, FIVE.get(pack.code, USUAL))
    return {"four": four, "five": five}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: all five")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - set(CODES):
        parser.error(f"no dice for {sorted(unknown)}: choose from {', '.join(CODES)}")
    for code in arguments.codes or CODES:
        pack = Pack(code)
        dice = make_dice(pack)
        write_dice(pack.folder, dice)
        print(f"{code}:", *dice["four"])


if __name__ == "__main__":
    main()
