#!/usr/bin/env python3
"""Rebuild the generated files of the packs in data/, from pinned packages.

Needs Python 3.11, apt-get, dpkg-deb, npm, pip and tar, and cargo for English.
make_dice.py makes the dice. docs/words.md and docs/languages.md explain the method.
"""

import argparse
import tempfile
from pathlib import Path

from packs.corrections import Corrections
from packs.downloads import Sources
from packs.languages import LANGUAGES
from packs.pack import Pack
from packs.pipeline import build_pack
from packs.themes.lists import read_members
from packs.themes.pipeline import build_themes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: all")
    parser.add_argument("--sources", type=Path, help="keep the downloads in a folder")
    parser.add_argument("--themes-only", action="store_true", help="skip the words")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - set(LANGUAGES):
        parser.error(
            f"cannot build {sorted(unknown)}: choose from {', '.join(LANGUAGES)}"
        )
    with tempfile.TemporaryDirectory() as scratch:
        sources = Sources(arguments.sources or Path(scratch))
        for code in arguments.codes or LANGUAGES:
            pack = Pack(code)
            corrections = Corrections(pack)
            if not arguments.themes_only:
                print(build_pack(LANGUAGES[code](pack, sources, corrections)))
            print(build_themes(pack, sources, corrections, read_members()))


if __name__ == "__main__":
    main()
