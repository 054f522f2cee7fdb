"""German, from the word list in Tanglet."""

import re
from collections.abc import Iterator

from packs.families import guessing
from packs.families.guessing import stems_before, without_infix
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import spacy_license
from packs.families.usage import Usage, UsageReader

FOLDER = "usr/share/tanglet/gamedata/de"
UNUMLAUTED = str.maketrans("äöüÄÖÜ", "aouAOU")
NOUN_ENDINGS = ("n", "s", "e", "en", "es", "er", "ern", "nen", "se", "sen", "")
ADJECTIVE_ENDING = re.compile("(?:er|e?st)?(?:e[mnrs]?)?")
VERB_ENDING = re.compile("e?(?:st|t|te|ten|test|tet|nd)?|en")
# Long compounds that nobody was seen to use would add a tenth to the list.
LONGEST_UNSEEN = 15


def guess_bases(word: str, words: set[str], usage: Usage) -> Iterator[str]:
    if word[0].isupper():
        for ending in NOUN_ENDINGS:
            # "Spieler" has a genitive of its own, unlike "Kinder".
            if not word.endswith(ending) or (ending == "er" and word + "s" in words):
                continue
            stem = word.removesuffix(ending)
            plain = re.sub("[äöüÄÖÜ](?=[^äöü]*$)", unumlaut, stem)
            for base in (stem, plain) if ending in ("", "e", "er", "en") else (stem,):
                if usage.of(word) <= guessing.COMMONER_THAN_BASE * usage.of(base) or (
                    ending in ("n", "en", "s", "es", "nen")
                ):
                    yield base
        # Any verb or adjective can be written as a noun.
        if usage.of(word.lower()) > usage.of(word):
            yield word.lower()
        return
    if word.endswith("n"):
        yield from without_infix(word, ["zu"])
        if word + "d" in words:
            return
    for stem in stems_before(word, ADJECTIVE_ENDING):
        for base in (stem, stem.translate(UNUMLAUTED)):
            if base + "em" in words:
                # "Leise" ends in "e" before it is inflected.
                yield base if base in words else base + "e"
    for stem in stems_before(word, VERB_ENDING):
        # A bare stem is an imperative, unless it is an adjective.
        if stem == word and word + "em" in words:
            continue
        for root in without_infix(stem, ["ge"]):
            for verb in (root + "en", root + "n", root.translate(UNUMLAUTED) + "en"):
                if verb + "d" in words:
                    yield verb


def unumlaut(match: re.Match[str]) -> str:
    return match[0].translate(UNUMLAUTED)


class German(FamilyLanguage):
    common_usage = 0.8
    # "-e" and "-s" would bring in old datives and genitives.
    plural_endings = ("en", "n", "nen")

    def read_usage(self, reader: UsageReader) -> Usage:
        return reader.combine(reader.subtitles() | reader.ranked(), reader.written())

    def read_families(self, usage: Usage) -> Families:
        words: set[str] = set()
        for line in self.sources.read("tanglet-data", f"{FOLDER}/words").splitlines():
            # A line has a word's tiles, then its spellings if they differ from those.
            tiles, *spellings = line.split()
            words.update(w for w in spellings or [tiles.lower()] if w[1:].islower())
        words = {w for w in words if len(w) <= LONGEST_UNSEEN or usage.of(w)}
        strong_stems = self.corrections.entries("strong-stems")
        return guessing.guess_families(words, usage, guess_bases, strong_stems)

    def own_licenses(self) -> dict[str, str]:
        # Tanglet is under the GPL, but each of its word lists states its own licence.
        files = (f"{FOLDER}/README", f"{FOLDER}/language.ini")
        notice = "\n".join(self.sources.read("tanglet-data", file) for file in files)
        return {"german-wordlist": notice, "spacy": spacy_license(self.sources)}
