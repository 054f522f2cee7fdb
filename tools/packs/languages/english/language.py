"""English: words from SCOWL and Wordnik, with WordNet's definitions."""

from packs.language import Language
from packs.languages.english import offensive, vocabulary
from packs.languages.english.definitions import find_definitions
from packs.languages.english.inflections import Lexicon, find_inflections
from packs.languages.english.levels import measured_level
from packs.languages.english.licenses import read_licenses
from packs.languages.english.spellings import read_american_spellings
from packs.languages.english.usage import read_usage
from packs.languages.english.wordnet import read_irregular_forms, read_senses
from packs.word import COMMON, Word


class English(Language):
    dice = None
    compress_words = False
    doubtful_unblocks = True

    def load(self) -> None:
        self.tiers = vocabulary.read_tiers(self.sources)
        self.names = vocabulary.read_names(self.sources)
        words = vocabulary.read_words(self.sources, self.tiers, self.names)
        self.words = self.spellings = words | self.corrections.spellings("add")

    def listed_as_blocked(self) -> set[str]:
        return offensive.read_blocked(self.sources)

    def listed_as_doubtful(self) -> set[str]:
        return offensive.read_doubtful(self.sources)

    def with_inflections(self, roots: set[str]) -> set[str]:
        guesses = (form for root in roots for form in offensive.suffixed(root))
        return roots | {form for form in guesses if form in self.words}

    def blocked_forms(self, roots: set[str]) -> set[str]:
        # Masking has to catch plurals that no dictionary lists.
        return self.with_inflections(roots) | offensive.plurals(roots)

    def describe(
        self, playable: set[str], made_common: set[str], blocked: set[str]
    ) -> dict[str, Word]:
        sources, corrections = self.sources, self.corrections
        american = read_american_spellings(sources)
        usage = read_usage(sources, playable, american)
        lexicon = Lexicon(usage, read_senses(sources))
        irregular = read_irregular_forms(sources)
        inflections = find_inflections(lexicon, irregular, corrections)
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
