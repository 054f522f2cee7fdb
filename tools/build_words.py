#!/usr/bin/env python3
"""Rebuild the English word lists, definitions and licences from pinned packages.

Needs apt-get, dpkg-deb, cargo, npm, pip and tar. docs/words.md explains the method.
"""

import tempfile
from pathlib import Path

from packs.corrections import Corrections
from packs.downloads import Sources
from packs.languages.english.definitions import find_definitions
from packs.languages.english.inflections import Lexicon, find_inflections
from packs.languages.english.levels import find_levels
from packs.languages.english.licenses import read_licenses
from packs.languages.english.lists import DATA, write_lines
from packs.languages.english.offensive import find_blocked, find_doubtful
from packs.languages.english.spellings import read_american_spellings
from packs.languages.english.usage import read_usage
from packs.languages.english.vocabulary import read_names, read_tiers, read_words
from packs.languages.english.wordnet import read_irregular_forms, read_senses
from packs.pack import Pack


def build_lists(sources: Sources) -> None:
    corrections = Corrections(Pack("en"))
    tiers = read_tiers(sources)
    names = read_names(sources)
    dictionary = read_words(sources, tiers, names) | corrections.folded("add")
    blocked = find_blocked(sources, dictionary, corrections)
    playable = dictionary - blocked - corrections.folded("remove")

    american = read_american_spellings(sources)
    usage = read_usage(sources, playable, american)
    levels = find_levels(
        usage,
        tiers,
        names,
        find_doubtful(sources, dictionary, corrections),
        corrections,
    )

    lexicon = Lexicon(usage, read_senses(sources))
    inflections = find_inflections(lexicon, read_irregular_forms(sources), corrections)
    marks = dict.fromkeys(inflections, "\ti")
    definitions = find_definitions(lexicon, inflections, american, blocked, corrections)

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
