#!/usr/bin/env python3
"""Rebuild the words, blocked words, dice and licences of the packs in data/.

Needs Python 3.11, apt-get, dpkg-deb, npm, pip and tar. English has its own builder.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from packs.dice import write_dice
from packs.downloads import Sources
from packs.families.levels import grade
from packs.families.lexicon import Lexicon
from packs.families.licenses import write_notices
from packs.families.offensive import find_blocked, find_doubtful
from packs.files import COMMON, EVERYDAY, RARE, write_lines, write_words
from packs.pack import Pack

CODES = ("es", "fr", "de", "pt", "nl")


def build_pack(sources: Sources, pack: Pack) -> None:
    lexicon = Lexicon(sources, pack)
    blocked = find_blocked(lexicon)
    words = grade(lexicon, blocked, find_doubtful(sources, lexicon))

    write_words(pack.folder, words)
    write_lines(pack.folder / "blocked.txt", sorted(blocked))
    write_dice(pack, (folded for folded, word in words.items() if word.level < RARE))
    write_notices(sources, pack)
    levels = Counter(word.level for word in words.values())
    print(
        f"{pack.code}: {len(words):,} words, {levels[EVERYDAY]:,} everyday, "
        f"{levels[COMMON]:,} common, {levels[RARE]:,} rare, {len(blocked):,} blocked"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: all")
    parser.add_argument("--sources", type=Path, help="keep the downloads in a folder")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - set(CODES):
        parser.error(f"cannot build {sorted(unknown)}: choose from {', '.join(CODES)}")
    with tempfile.TemporaryDirectory() as scratch:
        sources = Sources(arguments.sources or Path(scratch))
        for code in arguments.codes or CODES:
            build_pack(sources, Pack(code))


if __name__ == "__main__":
    main()
