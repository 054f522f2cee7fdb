#!/usr/bin/env python3
"""Measure how many everyday words a pack accepts, and how many it counts as common.

The words are in tools/probes/CODE.txt, separated by spaces or lines. A # starts a
comment, such as a topic. No pack is built from a probe.
"""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

from packs.files import read_levels
from packs.pack import Pack
from packs.word import RARE

PROBES = Path(__file__).resolve().parent / "probes"


class Result(NamedTuple):
    total: int
    refused: list[str]
    rare: list[str]

    def summary(self) -> str:
        accepted = self.total - len(self.refused)
        common = accepted - len(self.rare)
        return (
            f"{self.total} words, {accepted} accepted ({accepted / self.total:.1%}), "
            f"{common} common ({common / self.total:.1%})"
        )


def read_probe(path: Path, pack: Pack) -> list[str]:
    probe = re.sub("#.*", "", path.read_text("utf-8")).split()
    if not probe:
        raise SystemExit(f"{path}: no words")
    if bad := [w for w in probe if not pack.can_spell(w) or probe.count(w) > 1]:
        raise SystemExit(f"{path}: repeated, or not of this alphabet: {bad}")
    return probe


def measure(pack: Pack, probe: list[str]) -> Result:
    levels = read_levels(pack)
    refused = [word for word in probe if pack.fold(word) not in levels]
    rare = [word for word in probe if levels.get(pack.fold(word)) == RARE]
    return Result(len(probe), refused, rare)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: all")
    parser.add_argument("--misses", action="store_true", help="list the missed words")
    arguments = parser.parse_args()
    known = sorted(path.stem for path in PROBES.glob("*.txt"))
    if unknown := set(arguments.codes) - set(known):
        parser.error(f"no probe for {sorted(unknown)} in {PROBES}")
    for code in arguments.codes or known:
        pack = Pack(code)
        result = measure(pack, read_probe(PROBES / f"{code}.txt", pack))
        print(f"{code}: {result.summary()}")
        if arguments.misses:
            print("refused:", *result.refused)
            print("rare:", *result.rare)


if __name__ == "__main__":
    main()
