"""Read the German and Dutch lists, which name no base forms, and guess the families."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from packs.corrections import Corrections
from packs.downloads import Sources
from packs.families.romance import Families
from packs.families.usage import Usage
from packs.pack import Pack

UNUMLAUTED = str.maketrans("äöüÄÖÜ", "aouAOU")
GERMAN_NOUN_ENDINGS = ("n", "s", "e", "en", "es", "er", "ern", "nen", "se", "sen", "")
GERMAN_ADJECTIVE_ENDING = re.compile("(?:er|e?st)?(?:e[mnrs]?)?")
GERMAN_VERB_ENDING = re.compile("e?(?:st|t|te|ten|test|tet|nd)?|en")
DUTCH_VERB_ENDING = re.compile("[dt]?|[dt]en?|e?nde?")
DUTCH_COMPARATIVE = re.compile("d?ere?")
# Long compounds that nobody was seen to use would add a tenth to the list.
GERMAN_LONGEST_UNSEEN = 15
DUTCH_ENDING = re.compile("s|n|[eë]n?|eren|e?re|ste?|(?:e?t|p)?jes?")
# A noun far commoner than its supposed base only looks like a form of it.
COMMONER_THAN_BASE = 4


def splits(word: str, ending: re.Pattern[str]) -> Iterator[str]:
    """The stems that are left when an ending that fits is cut off."""
    cuts = range(len(word), max(1, len(word) - 6), -1)
    return (word[:cut] for cut in cuts if ending.fullmatch(word, cut))


def without_infix(stem: str, infixes: Iterable[str]) -> Iterator[str]:
    """As it is, and without the "ge" or "zu" that may follow a separable prefix."""
    yield stem
    for infix in infixes:
        before, found, after = stem.partition(infix)
        if found and len(after) > 1 and (before or infix == "ge"):
            yield before + after


def german_bases(word: str, words: set[str], usage: Usage) -> Iterator[str]:
    if word[0].isupper():
        for ending in GERMAN_NOUN_ENDINGS:
            # "Spieler" has a genitive of its own, unlike "Kinder".
            if not word.endswith(ending) or (ending == "er" and word + "s" in words):
                continue
            stem = word.removesuffix(ending)
            plain = re.sub("[äöüÄÖÜ](?=[^äöü]*$)", unumlaut, stem)
            for base in (stem, plain) if ending in ("", "e", "er", "en") else (stem,):
                if usage.of(word) <= COMMONER_THAN_BASE * usage.of(base) or (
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
    for stem in splits(word, GERMAN_ADJECTIVE_ENDING):
        for base in (stem, stem.translate(UNUMLAUTED)):
            if base + "em" in words:
                # "Leise" ends in "e" before it is inflected.
                yield base if base in words else base + "e"
    for stem in splits(word, GERMAN_VERB_ENDING):
        # A bare stem is an imperative, unless it is an adjective.
        if stem == word and word + "em" in words:
            continue
        for root in without_infix(stem, ["ge"]):
            for verb in (root + "en", root + "n", root.translate(UNUMLAUTED) + "en"):
                if verb + "d" in words:
                    yield verb


def unumlaut(match: re.Match[str]) -> str:
    return match[0].translate(UNUMLAUTED)


def dutch_closed(stem: str) -> set[str]:
    """How a stem may be written without its ending: "huiz", "bom" and "katt"."""
    stem = re.sub("z$", "s", re.sub("v$", "f", stem))
    long = re.sub("(?<![aeiou])([aeou])([^aeiou])$", r"\1\1\2", stem)
    if stem[-1] == stem[-2]:
        return {stem[:-1], stem}
    return {long} if long != stem and len(stem) < 5 else {stem, long}


def dutch_infinitives(stem: str) -> set[str]:
    opened = re.sub(r"([aeou])\1([^aeiou])$", r"\1\2", stem)
    voiced = re.sub("s$", "z", re.sub("f$", "v", opened))
    return {root + "en" for root in (opened, voiced, stem + stem[-1])}


def dutch_bases(word: str, words: set[str], usage: Usage) -> Iterator[str]:
    def is_verb(verb: str) -> bool:
        if verb not in words or not verb.endswith("en") or len(verb) < 4:
            return False
        return any(usage.of(s + "t") or s[-1] == "t" for s in dutch_closed(verb[:-2]))

    # "Werken" is a verb first, but "boeken" is a plural first.
    if is_verb(word) and word + "d" in words and not word.startswith("ge"):
        stems = dutch_closed(word[:-2])
        yield from (stem for stem in stems if usage.of(stem) > 2 * usage.of(word))
        return
    if word.endswith("heden"):
        yield word.removesuffix("heden") + "heid"
    for stem in splits(word, DUTCH_ENDING):
        ending = word.removeprefix(stem)
        for base in dutch_closed(stem) if ending[0] in "eë" else {stem}:
            limit = 20 if ending in ("en", "s", "n") else COMMONER_THAN_BASE
            if len(base) > 2 and usage.of(word) <= limit * usage.of(base):
                yield base
    for stem in splits(word, DUTCH_COMPARATIVE):
        yield from (base for base in dutch_closed(stem) if base + "ste" in words)
    # Only a noun has a diminutive: "staart" is not just a form of "staren".
    if word + "je" in words:
        return
    for stem in splits(word, DUTCH_VERB_ENDING):
        # A bare stem is as often a noun, unless it has the shape of a derived verb.
        if stem == word and not re.search("^(?:ver|ont|her|be)...|...eer$", word):
            continue
        for root in without_infix(stem, ["ge"]):
            yield from filter(is_verb, dutch_infinitives(root))
    if word.endswith("en"):
        yield from filter(is_verb, without_infix(word, ["ge"]))


def read_strong_verbs(code: str) -> re.Pattern[str]:
    stems = "|".join(Corrections(Pack(code)).entries("strong-stems"))
    return re.compile(f"(.*?(?:{stems}))(?:e?n|e?s?t|e)?")


def guess_families(
    code: str,
    words: set[str],
    usage: Usage,
    bases_of: Callable[[str, set[str], Usage], Iterator[str]],
) -> Families:
    strong = read_strong_verbs(code)
    families: Families = defaultdict(set)
    seen = usage.seen()
    for word in words:
        # A word that nobody uses is rare, whatever it is a form of.
        if word not in seen and word.lower() not in seen:
            families[word].add(word)
            continue
        bases = {b for b in bases_of(word, words, usage) if b != word and b in words}
        if bases:
            families[max(sorted(bases), key=usage.of)].add(word)
        elif word.islower() and (match := strong.fullmatch(word)):
            # Filed under a key that is no word, so that it counts as an inflection.
            families[f"{match[1]}-"].add(word)
        else:
            families[word].add(word)
    return dict(families)


def read_german(sources: Sources, usage: Usage) -> Families:
    words = set()
    text = sources.read("tanglet-data", "usr/share/tanglet/gamedata/de/words")
    for line in text.splitlines():
        # The tiles come first, and then the spellings unless they are just the same.
        tiles, *spellings = line.split()
        words.update(spellings or [tiles.lower()])
    words = {
        word
        for word in words
        if word[1:].islower() and (len(word) <= GERMAN_LONGEST_UNSEEN or usage.of(word))
    }
    return guess_families("de", words, usage, german_bases)


def read_dutch(sources: Sources, usage: Usage) -> Families:
    text = unicodedata.normalize("NFKC", sources.read("wdutch", "usr/share/dict/dutch"))
    words = {word for word in text.splitlines() if word.isalpha() and word.islower()}
    return guess_families("nl", words, usage, dutch_bases)
