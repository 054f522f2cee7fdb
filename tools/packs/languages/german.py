"""German, from the word list in Tanglet."""

import re
from collections.abc import Container, Iterator

from packs.families import guessing, levels
from packs.families.guessing import stems_before, without_infix
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import spacy_license
from packs.families.usage import Usage, UsageReader
from packs.languages.german_compounds import find_compounds

FOLDER = "usr/share/tanglet/gamedata/de"
UNUMLAUTED = str.maketrans("äöüÄÖÜ", "aouAOU")
NOUN_ENDINGS = ("n", "s", "e", "en", "es", "er", "ern", "nen", "se", "sen", "")
PLURAL_ENDINGS = ("n", "en", "nen", "e", "er", "se", "s", "")
# What "-en" replaces in a Latin or Greek plural, as in "Zentren" and "Themen".
LATIN_ENDINGS = ("um", "us", "a", "o")
ADJECTIVE_ENDING = re.compile("(?:er|e?st)?(?:e[mnrs]?)?")
VERB_ENDING = re.compile("e?(?:st|t|te|ten|test|tet|nd)?|en")
# The prefixes that hold a "zu" or a "ge" which is no infix.
PREFIX = re.compile("zurück|zusammen|zurecht|dazu|hinzu|entgegen|zu(?=zu|ge)|")
# Long compounds that nobody was seen to use would add a tenth to the list.
LONGEST_UNSEEN = 15


def is_infinitive(word: str, words: Container[str]) -> bool:
    return word.islower() and word.endswith("n") and word + "d" in words


def without_verb_infix(word: str, infix: str) -> Iterator[str]:
    match = PREFIX.match(word)
    prefix = match[0] if match else ""
    rest = word.removeprefix(prefix)
    yield from (prefix + stem for stem in without_infix(rest, [infix]))
    if prefix:
        yield prefix + rest.removeprefix(infix)


def takes_ending(stem: str, ending: str, words: set[str]) -> bool:
    """Whether a noun that looks like a stem and an ending can really be that."""
    word = stem + ending
    match ending:
        case "n":
            return stem.endswith(("e", "el", "er", "ar", "rr"))
        case "s":
            return word + "es" not in words
        case "nen":
            return stem.endswith("in")
        case "se" | "sen":
            return stem.endswith("s")
        case "en" | "er" | "ern":
            # "Spieler" has a genitive, unlike "Bilder". So has any verb: "Buchens".
            return word + "s" not in words or is_infinitive(word.lower(), words)
        case "":
            return stem.endswith(("el", "er", "en"))
    return True


def guess_noun_bases(word: str, words: set[str], usage: Usage) -> Iterator[str]:
    for ending in NOUN_ENDINGS:
        stem = word.removesuffix(ending)
        if not word.endswith(ending) or not takes_ending(stem, ending, words):
            continue
        plain = without_last_umlaut(stem)
        for base in (stem, plain) if ending in ("", "e", "er", "en") else (stem,):
            if usage.of(word) <= guessing.COMMONER_THAN_BASE * usage.of(base) or (
                ending in ("n", "en", "s", "es", "nen")
            ):
                yield base
    if word.endswith("en") and word + "s" not in words:
        yield from (word[:-2] + ending for ending in LATIN_ENDINGS)
    # Any verb or adjective can be written as a noun.
    if usage.of(word.lower()) > usage.of(word):
        yield word.lower()


def guess_bases(word: str, words: set[str], usage: Usage) -> Iterator[str]:
    if word[0].isupper():
        yield from guess_noun_bases(word, words, usage)
        return
    if word.endswith("n"):
        yield from without_verb_infix(word, "zu")
        if is_infinitive(word, words):
            return
    for stem in stems_before(word, ADJECTIVE_ENDING):
        for base in (stem, stem.translate(UNUMLAUTED)):
            if base + "em" in words:
                # "Leise" ends in "e" before it is inflected, and "edle" has lost one.
                whole = base[:-1] + "e" + base[-1]
                yield next((b for b in (base, whole) if b in words), base + "e")
    for stem in stems_before(word, VERB_ENDING):
        # A bare stem is an imperative, unless it is an adjective.
        if stem == word and word + "em" in words:
            continue
        for root in without_verb_infix(stem, "ge"):
            verbs = [root + "en", root + "n", root.translate(UNUMLAUTED) + "en"]
            if word == root + "e" and root.endswith(("l", "r")):
                verbs.append(f"{root[:-1]}e{root[-1]}n")
            yield from (verb for verb in verbs if verb + "d" in words)


def without_last_umlaut(stem: str) -> str:
    return re.sub("[äöüÄÖÜ](?=[^äöü]*$)", lambda m: m[0].translate(UNUMLAUTED), stem)


class German(FamilyLanguage):
    common_usage = 0.8

    def read_usage(self, reader: UsageReader) -> Usage:
        return reader.combine(reader.subtitles() | reader.ranked(), reader.written())

    def read_families(self, usage: Usage) -> Families:
        words: set[str] = set()
        for line in self.sources.read("tanglet-data", f"{FOLDER}/words").splitlines():
            # A line has a word's tiles, then its spellings if they differ from those.
            tiles, *spellings = line.split()
            words.update(w for w in spellings or [tiles.lower()] if w[1:].islower())
        words = {w for w in words if len(w) <= LONGEST_UNSEEN or usage.of(w)}
        words |= find_compounds(words, usage)
        strong_stems = self.corrections.entries("strong-stems")
        return guessing.guess_families(words, usage, guess_bases, strong_stems)

    def plurals(self, base: str) -> set[str]:
        """The most used form that could be the plural, since the list names none."""
        if base.islower():
            return set()
        usage = self.lexicon.usage
        forms = [
            form
            for form in sorted(self.lexicon.families.get(base, set()) - {base})
            for ending in PLURAL_ENDINGS
            if base + ending in (form, without_last_umlaut(form))
            and usage.of(form) >= levels.ORDINARY_FORM_USAGE
        ]
        # An "-s" is more often a genitive.
        forms = [form for form in forms if form != base + "s"] or forms
        return {max(forms, key=usage.of)} if forms else set()

    def ordinary_forms(self, base: str) -> set[str]:
        """A German word has so many forms that only the better used ones follow it."""
        forms = self.lexicon.families.get(base, set())
        used = {f for f in forms if self.trusted_usage(f) >= self.common_usage / 2}
        return used | self.plurals(base)

    def singulars(self, plural: str) -> set[str]:
        """An adjective too is often seen only with an ending, as "europäischen"."""
        lexicon = self.lexicon
        base, *others = lexicon.bases[plural]
        is_adjective = base.islower() and base + "em" in lexicon.bases
        if others or not is_adjective or base.endswith("end"):
            return super().singulars(plural)
        is_used = self.trusted_usage(base) >= levels.ORDINARY_FORM_USAGE
        return {base} if is_used and plural == base + "en" else set()

    def is_inflection(self, spelling: str) -> bool:
        lexicon = self.lexicon
        is_strong = lexicon.bases[spelling][0].endswith("-")
        if is_infinitive(spelling, lexicon.bases):
            if self.is_mostly_declined(spelling):
                return True
            # "Schlagen" only ends like "lagen".
            if is_strong:
                return False
        # "Täglich" only ends like "glich".
        if is_strong and spelling.endswith("lich") and spelling + "em" in lexicon.bases:
            return False
        return super().is_inflection(spelling)

    def is_mostly_declined(self, infinitive: str) -> bool:
        """ "Blauen" is a verb, but nearly all its uses are of the adjective."""
        stem, usage = infinitive.removesuffix("en"), self.lexicon.usage
        if stem == infinitive or stem + "em" not in self.lexicon.bases:
            return False
        as_verb = max(usage.of(stem + ending) for ending in ("t", "et", "te"))
        return 10 * as_verb < usage.of(infinitive) < 10 * usage.of(stem + "e")

    def trusted_usage(self, spelling: str) -> float:
        if spelling.islower():
            return super().trusted_usage(spelling)
        if self.is_named_after_town(spelling):
            return 0.0
        # "Webers" is as much a name as "Weber".
        stem = spelling.removesuffix("s")
        is_form = stem != spelling and stem in self.lexicon.bases[spelling]
        if is_form and not levels.trusted_usage(self.lexicon, stem):
            return 0.0
        return super().trusted_usage(spelling)

    def is_named_after_town(self, noun: str) -> bool:
        """The list has "Aachener" but not "Aachen". A country has an adjective too."""
        stem, usage = noun.removesuffix("er"), self.lexicon.usage
        if stem == noun or len(stem) < 4 or usage.of(stem.lower() + "isch") > 0.3:
            return False
        return any(
            usage.cased.get(town, 0) > usage.cased.get(noun, 0)
            and not self.lexicon.spellings.get(self.pack.fold(town))
            for town in (stem, stem + "en")
        )

    def own_licenses(self) -> dict[str, str]:
        # Tanglet is under the GPL, but each of its word lists states its own licence.
        files = (f"{FOLDER}/README", f"{FOLDER}/language.ini")
        notice = "\n".join(self.sources.read("tanglet-data", file) for file in files)
        return {"german-wordlist": notice, "spacy": spacy_license(self.sources)}
