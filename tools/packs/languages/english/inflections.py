"""Find the words that are merely inflections of another word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from packs.corrections import Corrections
from packs.languages.english.wordnet import ADJECTIVE, ADVERB, NOUN, VERB, Sense

PARTS_BY_ENDING = {
    "s": {NOUN, VERB},
    "ed": {VERB},
    "ing": {VERB},
    "er": {ADJECTIVE},
    "est": {ADJECTIVE},
}
# A base that WordNet lacks takes "ed" if its "ing" form exists, and so on.
PARTNER_ENDING = {"ed": "ing", "ing": "ed", "er": "est", "est": "er"}

# A form with a WordNet entry stands by itself if it is used this many times as often
# as its base ("pants"), or if it has this share of the base's tagged uses ("tired").
STAND_ALONE_USAGE_RATIO = 3.0
STAND_ALONE_TAGGED_SHARE = 0.3
# An -ing form is a noun if its plural has this share of its uses ("buildings").
STAND_ALONE_PLURAL_SHARE = 0.05


@dataclass(frozen=True)
class Inflection:
    base: str
    parts: frozenset[str]


def inflect(base: str, ending: str) -> set[str]:
    """The regular spellings of a base with an ending."""
    if re.search("[^aeiou]y$", base) and ending != "ing":
        return {base[:-1] + ("ies" if ending == "s" else "i" + ending)}
    if ending == "s":
        if base.endswith("man"):
            return {base + "s", base[:-3] + "men"}
        if re.search("(s|x|z|sh)$", base):
            return {base + "es"}
        return {base + "s", base + "es"} if base.endswith(("o", "ch")) else {base + "s"}
    if base.endswith("ie") and ending == "ing":
        return {base[:-2] + "ying"}
    if base.endswith("e"):
        return {base[:-1] + ending} | ({base + ending} if ending == "ing" else set())
    doubled = base + ("k" if base.endswith("c") else base[-1]) + ending
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", base):
        return {doubled}
    if re.search("([^aeiou]|qu)[aeiou][^aeiouwxy]$", base):
        return {doubled, base + ending}
    return {base + ending}


@dataclass(frozen=True)
class Lexicon:
    # Uses per million words, for every playable word.
    usage: dict[str, float]
    senses: dict[str, list[Sense]]

    def parts_of_speech(self, word: str) -> set[str]:
        return {sense.part for sense in self.senses.get(word, [])}

    def tagged_count(self, word: str, parts: frozenset[str] | None = None) -> int:
        senses = self.senses.get(word, [])
        return sum(s.count for s in senses if parts is None or s.part in parts)

    def takes_ending(self, base: str, ending: str) -> bool:
        if self.parts_of_speech(base) & PARTS_BY_ENDING[ending] or ending == "s":
            return True
        return any(w in self.usage for w in inflect(base, PARTNER_ENDING[ending]))

    def regular_forms(self) -> Iterator[tuple[str, Inflection]]:
        for base in self.usage:
            for ending, parts in PARTS_BY_ENDING.items():
                for form in inflect(base, ending):
                    if form in self.usage and self.takes_ending(base, ending):
                        yield form, Inflection(base, frozenset(parts))

    def likelihood(self, inflection: Inflection) -> tuple[bool, float, str]:
        base = inflection.base
        return (
            bool(self.parts_of_speech(base) & inflection.parts),
            self.usage[base],
            base,
        )

    def stands_alone(self, word: str, inflection: Inflection) -> bool:
        base, own_parts = inflection.base, self.parts_of_speech(word)
        if not own_parts:
            return False
        if not self.parts_of_speech(base) & inflection.parts:
            return True
        if inflection.parts <= {ADJECTIVE, ADVERB}:
            # WordNet lists "bigger" as well as "cleaner", but only one as a noun.
            return NOUN in own_parts
        if self.usage[word] >= STAND_ALONE_USAGE_RATIO * self.usage[base]:
            return True
        if word.endswith("ing") and NOUN in own_parts:
            plural = self.usage.get(word + "s", 0)
            if plural >= max(STAND_ALONE_PLURAL_SHARE * self.usage[word], 0.1):
                return True
        tagged_base = self.tagged_count(base, inflection.parts)
        return self.tagged_count(word) >= max(2, STAND_ALONE_TAGGED_SHARE * tagged_base)


def find_inflections(
    lexicon: Lexicon,
    irregular: dict[str, list[tuple[str, str]]],
    corrections: Corrections,
) -> dict[str, Inflection]:
    words = lexicon.usage
    candidates: dict[str, list[Inflection]] = {}
    for form, inflection in lexicon.regular_forms():
        candidates.setdefault(form, []).append(inflection)
    for form in irregular.keys() & words.keys():
        for base, part in irregular[form]:
            if base in words and base != form:
                candidate = Inflection(base, frozenset({part}))
                candidates.setdefault(form, []).append(candidate)

    likeliest = {w: max(candidates[w], key=lexicon.likelihood) for w in candidates}
    stand_alone = corrections.folded("stand-alone", among=words)
    inflected = corrections.folded("inflected", among=words)
    return {
        word: inflection
        for word, inflection in likeliest.items()
        if word in inflected
        or not (word in stand_alone or lexicon.stands_alone(word, inflection))
    }
