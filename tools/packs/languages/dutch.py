"""Dutch, from OpenTaal's word list."""

import re
import unicodedata
from collections.abc import Iterator

from packs.dice import DiceSettings
from packs.families import guessing
from packs.families.guessing import stems_before, without_infix
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import DEBIAN_COPYRIGHT
from packs.families.usage import Usage, UsageReader

VERB_ENDING = re.compile("[dt]?|[dt]en?|e?nde?")
COMPARATIVE = re.compile("d?ere?")
NOUN_OR_ADJECTIVE_ENDING = re.compile("s|n|[eë]n?|eren|e?re|ste?|(?:e?t|p)?jes?")


def bare_spellings(stem: str) -> set[str]:
    """How a stem may be spelt with no ending: "huiz" as "huis", "bom" as "boom"."""
    stem = re.sub("z$", "s", re.sub("v$", "f", stem))
    long = re.sub("(?<![aeiou])([aeou])([^aeiou])$", r"\1\1\2", stem)
    if stem[-1] == stem[-2]:
        return {stem[:-1], stem}
    return {long} if long != stem and len(stem) < 5 else {stem, long}


def infinitives(stem: str) -> set[str]:
    opened = re.sub(r"([aeou])\1([^aeiou])$", r"\1\2", stem)
    voiced = re.sub("s$", "z", re.sub("f$", "v", opened))
    return {root + "en" for root in (opened, voiced, stem + stem[-1])}


def guess_bases(word: str, words: set[str], usage: Usage) -> Iterator[str]:
    def is_verb(verb: str) -> bool:
        if verb not in words or not verb.endswith("en") or len(verb) < 4:
            return False
        return any(usage.of(s + "t") or s[-1] == "t" for s in bare_spellings(verb[:-2]))

    # "Werken" is a verb first, but "boeken" is a plural first.
    if is_verb(word) and word + "d" in words and not word.startswith("ge"):
        stems = bare_spellings(word[:-2])
        yield from (stem for stem in stems if usage.of(stem) > 2 * usage.of(word))
        return
    if word.endswith("heden"):
        yield word.removesuffix("heden") + "heid"
    for stem in stems_before(word, NOUN_OR_ADJECTIVE_ENDING):
        ending = word.removeprefix(stem)
        for base in bare_spellings(stem) if ending[0] in "eë" else {stem}:
            limit = 20 if ending in ("en", "s", "n") else guessing.COMMONER_THAN_BASE
            if len(base) > 2 and usage.of(word) <= limit * usage.of(base):
                yield base
    for stem in stems_before(word, COMPARATIVE):
        yield from (base for base in bare_spellings(stem) if base + "ste" in words)
    # Only a noun has a diminutive: "staart" is not just a form of "staren".
    if word + "je" in words:
        return
    for stem in stems_before(word, VERB_ENDING):
        # A bare stem is as often a noun, unless it has the shape of a derived verb.
        if stem == word and not re.search("^(?:ver|ont|her|be)...|...eer$", word):
            continue
        for root in without_infix(stem, ["ge"]):
            yield from filter(is_verb, infinitives(root))
    if word.endswith("en"):
        yield from filter(is_verb, without_infix(word, ["ge"]))


class Dutch(FamilyLanguage):
    common_usage = 0.4
    plural_endings = ("en", "n", "s")
    # Dutch has the fewest short words, so its dice favour common letters more.
    dice = DiceSettings(consonant_exponent=2.2, group_size=2)

    def read_usage(self, reader: UsageReader) -> Usage:
        counts = reader.subtitles()
        # The Dutch counts miss the words with an accent or that start with "aa".
        for word, usage in reader.ranked().items():
            if word.startswith("aa") or not word.isascii():
                counts.setdefault(word, usage)
        return reader.combine(spoken=counts, cased=counts)

    def read_families(self, usage: Usage) -> Families:
        text = self.sources.read("wdutch", "usr/share/dict/dutch")
        lines = unicodedata.normalize("NFKC", text).splitlines()
        words = {word for word in lines if word.isalpha() and word.islower()}
        strong_stems = self.corrections.entries("strong-stems")
        return guessing.guess_families(words, usage, guess_bases, strong_stems)

    def own_licenses(self) -> dict[str, str]:
        return {
            "opentaal": self.sources.read("wdutch", DEBIAN_COPYRIGHT),
            "zxcvbn-ts-nl": self.sources.read("zxcvbn-nl", "LICENSE.txt"),
        }
