"""English: words from SCOWL and Wordnik, with WordNet's definitions."""

from packs.language import Language
from packs.languages.english import offensive, vocabulary
from packs.languages.english.definitions import find_definitions
from packs.languages.english.inflections import (
    Inflection,
    Lexicon,
    find_inflections,
    inflect,
)
from packs.languages.english.levels import (
    FORM_USAGE_BY_ENDING,
    ORDINARY_TIER,
    measured_level,
)
from packs.languages.english.licenses import read_licenses
from packs.languages.english.spellings import read_american_spellings
from packs.languages.english.usage import read_usage
from packs.languages.english.wordnet import read_irregular_forms, read_senses
from packs.word import COMMON, Word


class English(Language):
    compress_words = False

    def load(self) -> None:
        self.tiers = vocabulary.read_tiers(self.sources)
        self.names = vocabulary.read_names(self.sources)
        words = vocabulary.read_words(self.sources, self.tiers, self.names)
        added = self.corrections.families("add")
        self.words = self.spellings = words.union(added, *added.values())
        # `describe` fills these, as they depend on which words are playable.
        self.usage: dict[str, float] = {}
        self.inflections: dict[str, Inflection] = {}

    def ordinary_forms(self, base: str) -> set[str]:
        return {
            form
            for ending, needed in FORM_USAGE_BY_ENDING.items()
            for form in inflect(base, ending)
            if self.base_of(form) == base and self.usage.get(form, 0) >= needed
        }

    def singulars(self, plural: str) -> set[str]:
        base = self.base_of(plural)
        is_plural = len(base) > 4 and plural in inflect(base, "s")
        return {base} if is_plural and self.is_ordinary(base) else set()

    def base_of(self, word: str) -> str:
        return self.inflections[word].base if word in self.inflections else word

    def is_ordinary(self, word: str) -> bool:
        tier = self.tiers.get(word, vocabulary.RAREST_TIER)
        return tier <= ORDINARY_TIER and word not in self.names

    def listed_as_blocked(self) -> set[str]:
        return offensive.read_blocked(self.sources)

    def listed_as_unsuitable(self) -> set[str]:
        return offensive.read_unsuitable(self.sources)

    def with_inflections(self, roots: set[str]) -> set[str]:
        guesses = (form for root in roots for form in offensive.suffixed(root))
        return roots | {form for form in guesses if form in self.words}

    def blocked_forms(self, roots: set[str]) -> set[str]:
        # Masking has to catch plurals that no dictionary lists.
        return self.with_inflections(roots) | offensive.plurals(roots)

    def describe(
        self, playable: dict[str, list[str]], made_common: set[str], blocked: set[str]
    ) -> dict[str, Word]:
        sources, corrections = self.sources, self.corrections
        american = read_american_spellings(sources)
        usage = self.usage = read_usage(sources, set(playable), american)
        lexicon = Lexicon(usage, read_senses(sources))
        irregular = read_irregular_forms(sources)
        inflections = self.inflections = find_inflections(
            lexicon, irregular, corrections
        )
        definitions = find_definitions(
            lexicon, inflections, american, blocked, corrections
        )
        words = {}
        for word in playable:
            tier = self.tiers.get(word, vocabulary.RAREST_TIER)
            level = measured_level(usage[word], tier, word in self.names)
            if word in made_common:
                level = min(level, COMMON)
            words[word] = Word(word, level, word in inflections, definitions.get(word))
        return words

    def licenses(self) -> dict[str, str]:
        return read_licenses(self.sources)
