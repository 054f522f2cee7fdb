#!/usr/bin/env python3
"""Measure each pack's 4x4 dice: what they cannot spell, repeat most, and yield.

Boards are seeded, and are rolled again as in a round: until they have 30 common words
and every tile is in a word. A round also refuses a blocked word in a straight line.
"""

import argparse
import tomllib
from collections import Counter
from random import Random

from packs.dice.boards import Solver, good_board
from packs.dice.spelling import EverydayWords, as_tiles
from packs.files import read_levels
from packs.languages import LANGUAGES
from packs.pack import Pack
from packs.word import EVERYDAY, RARE

BOARDS = 2000


def measure(pack: Pack, boards: int = BOARDS) -> str:
    sets = tomllib.loads((pack.folder / "dice.toml").read_text("utf-8"))
    dice, qu = sets["four"], sets.get("qu", False)
    levels = read_levels(pack)
    everyday = EverydayWords(as_tiles(w, qu) for w in levels if levels[w] == EVERYDAY)
    common = Solver(word for word in levels if levels[word] < RARE)
    playable = Solver(levels)

    random = Random(1)
    seen: Counter[str] = Counter()
    counts = []
    for _ in range(boards):
        words, _ = playable.solve(good_board(dice, qu, common, playable, random))
        seen.update(sorted(words))
        counts.append(sum(levels[word] < RARE for word in words))
    [(commonest, times)] = seen.most_common(1)
    return (
        f"{everyday.unspellable_share(dice):.1%} of everyday words cannot be spelt; "
        f'"{commonest}" is on {times / boards:.1%} of {boards:,} boards; '
        f"common words: least {min(counts)}, median {sorted(counts)[boards // 2]}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: all")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - set(LANGUAGES):
        parser.error(f"no pack for {sorted(unknown)}")
    for code in arguments.codes or LANGUAGES:
        print(f"{code}: {measure(Pack(code))}")


if __name__ == "__main__":
    main()
