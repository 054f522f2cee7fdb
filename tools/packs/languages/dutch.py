"""Dutch, from OpenTaal's word list and the grammar in its hunspell dictionary."""

import re
import unicodedata
from collections.abc import Iterator

from packs.families import guessing
from packs.families.guessing import stems_before, without_infix
from packs.families.hunspell import read_hunspell
from packs.families.language import FamilyLanguage
from packs.families.levels import ORDINARY_FORM_USAGE
from packs.families.lexicon import Families
from packs.families.licenses import DEBIAN_COPYRIGHT
from packs.families.usage import Usage, UsageReader
from packs.languages.dutch_grammar import Grammar

VERB_ENDING = re.compile("[dt]?|[dt]en?|e?nde?")
COMPARATIVE = re.compile("d?ere?")
NOUN_OR_ADJECTIVE_ENDING = re.compile("s|n|[eë]n?|eren|e?re|ste?|(?:e?t|p)?jes?")
PARTICLE = (
    "aan|achter|achterna|af|bij|bijeen|binnen|bloot|dood|door|heen|in|kapot|leeg|mee|"
    "mis|na|neer|om|onder|op|open|over|plat|rond|samen|stil|stop|tegen|terecht|terug|"
    "toe|uit|vast|vol|voor|voort|vrij|weer|weg|langs|thuis|plaats|los|klaar|buiten"
)
PREFIX = f"{PARTICLE}|be|er|ge|her|ont|ver"
PARTICIPLE = re.compile(f"(?:{PARTICLE})ge.{{2,}}(?:[dt]e?|[ae]n)|ge.{{2,}}eerde?")
# An infinitive is seldom this much commoner than its verb's other forms.
COMMONER_THAN_CONJUGATED = 4
# Nor a noun than its plural or diminutive, unless its count belongs to a verb.
COMMONER_THAN_DECLINED = 25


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


def conjugated_usage(infinitive: str, usage: Usage) -> float:
    """The usage of the commonest regular form that only a verb can have."""
    stems = bare_spellings(infinitive[:-2])
    forms = {stem + ending for stem in stems for ending in ("t", "de", "te")}
    forms |= {f"ge{stem}{ending}" for stem in stems for ending in ("d", "t")}
    forms |= {f"ge{stem}" for stem in stems if stem[-1] in "dt"}
    return max(map(usage.of, forms))


def find_bases(grammar: Grammar, word: str, words: set[str], usage: Usage) -> set[str]:
    """What the grammar says that a word is a form of, or failing that a guess."""
    own, bases = usage.of(word), grammar.bases.get(word, set())
    verbs = set()
    if word in grammar.verb_stems:
        verbs = infinitives(word) & grammar.infinitives
    if word in grammar.infinitives:
        # "Werken" is a verb first, but "boeken" is a plural first.
        is_verb = len(word) < 5 or (
            COMMONER_THAN_CONJUGATED * conjugated_usage(word, usage) >= own
        )
        nouns = (base for base in bases if base in grammar.forms)
        return set() if is_verb else {n for n in nouns if 2 * usage.of(n) > own}
    if word in grammar.forms:
        # "Zwem" has a plural in the grammar, but nobody uses it.
        declined = max(map(usage.of, grammar.forms[word]), default=0.0)
        if own <= COMMONER_THAN_DECLINED * declined:
            return set()
        return {b for b in bases | verbs if usage.of(b) > own}
    # "Werkt" goes under "werken", and not under its stem.
    for stem in grammar.stems.get(word, ()):
        verbs |= infinitives(stem) & grammar.infinitives
    return bases | verbs or set(guess_bases(word, words, usage))


class Dutch(FamilyLanguage):
    common_usage = 0.4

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
        grammar = Grammar(read_hunspell(self.sources, "hunspell-nl", "nl"))
        words |= grammar.capitalised.intersection(lines)
        families = guessing.guess_families(
            words, usage, lambda *args: iter(find_bases(grammar, *args)), []
        )
        # A form that nobody uses is still blocked, or made common, with its base.
        for form in grammar.bases.keys() & words:
            if not usage.of(form) and not grammar.is_headword(form):
                for base in grammar.bases[form]:
                    if base in families:
                        families[base].add(form)
        self.grammar = grammar
        stems = "|".join(self.corrections.entries("strong-stems")) or "(?!)"
        self.strong_form = re.compile(f"(?:{PREFIX})*(?:{stems})(?:en|t)?")
        return families

    def plurals(self, base: str) -> set[str]:
        """An ending proves nothing: "taarts" is only the start of a compound."""
        family = self.lexicon.families.get(base, set())
        listed = self.grammar.plurals.get(base, set()) & family
        # Where the grammar allows two plurals, only one may be in use.
        return set(filter(self.lexicon.usage.of, listed)) or listed

    def singulars(self, plural: str) -> set[str]:
        """The base of a declined adjective too: the counts often see only "ijzige"."""
        bases = self.lexicon.bases[plural]
        declined = {b for b in bases if plural in self.grammar.declined.get(b, ())}
        used = {b for b in declined if self.trusted_usage(b) >= ORDINARY_FORM_USAGE}
        return super().singulars(plural) | used

    def is_inflection(self, spelling: str) -> bool:
        if any(base != spelling for base in self.lexicon.bases[spelling]):
            return True
        grammar = self.grammar
        if spelling in grammar.infinitives:
            return False
        if self.strong_form.fullmatch(spelling):
            return True
        is_noun = any(map(self.lexicon.usage.of, grammar.plurals.get(spelling, ())))
        is_participle = spelling in grammar.participles or PARTICIPLE.fullmatch(
            spelling
        )
        return bool(is_participle) and not is_noun

    def own_licenses(self) -> dict[str, str]:
        return {
            "opentaal": self.sources.read("wdutch", DEBIAN_COPYRIGHT),
            "zxcvbn-ts-nl": self.sources.read("zxcvbn-nl", "LICENSE.txt"),
        }
