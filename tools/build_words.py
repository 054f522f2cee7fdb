#!/usr/bin/env python3
"""Rebuild the English word lists, definitions and licences from pinned packages.

Needs apt-get, dpkg-deb, cargo, npm, pip and tar. docs/words.md explains the method.
"""

import tempfile
from pathlib import Path

from packs.downloads import Sources
from packs.languages.english.definitions import find_definitions
from packs.languages.english.inflections import Lexicon, find_inflections
from packs.languages.english.levels import find_levels
from packs.languages.english.licenses import read_licenses
from packs.languages.english.lists import DATA, read_corrections, write_lines
from packs.languages.english.offensive import find_blocked, find_doubtful
from packs.languages.english.spellings import read_american_spellings
from packs.languages.english.usage import read_usage
from packs.languages.english.vocabulary import read_names, read_tiers, read_words
from packs.languages.english.wordnet import read_irregular_forms, read_senses


def build_lists(sources: Sources) -> None:
    tiers = read_tiers(sources)
    names = read_names(sources)
    dictionary = read_words(sources, tiers, names) | read_corrections("add")
    blocked = find_blocked(sources, dictionary)
    playable = dictionary - blocked - read_corrections("remove")

    american = read_american_spellings(sources)
    usage = read_usage(sources, playable, american)
    levels = find_levels(usage, tiers, names, find_doubtful(sources, dictionary))

    lexicon = Lexicon(usage, read_senses(sources))
    inflections = find_inflections(lexicon, read_irregular_forms(sources))
    marks = dict.fromkeys(inflections, "\ti")
    definitions = find_definitions(lexicon, inflections, american, blocked)

    write_lines("words.txt", (f"{w}\t{levels[w]}{marks.get(w, '')}" for w in playable))
    write_lines("blocked.txt", blocked)
    write_lines("definitions.tsv.gz", map("\t".join, definitions.items()))
    print(
        f"{len(playable):,} words, {len(definitions):,} defined, {len(blocked):,} blocked"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        sources = Sources(Path(folder))
        build_lists(sources)
        for name, text in read_licenses(sources).items():
            (DATA / "licenses" / f"{name}.txt").write_bytes(text.encode())


if __name__ == "__main__":
    main()
