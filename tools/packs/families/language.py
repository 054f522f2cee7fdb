"""The method for a language whose dictionary is read as families of forms."""

import json
from abc import abstractmethod
from math import fsum

from packs.families import levels, offensive
from packs.families.lexicon import Families, Lexicon
from packs.families.licenses import shared_licenses
from packs.families.usage import Usage, UsageReader
from packs.language import Language
from packs.word import RARE, Word
from packs.word_lists import CUSS_LIKELY, CUSS_MAYBE, read_cuss


class FamilyLanguage(Language):
    # The uses per million words that make a word common.
    common_usage: float
    cuss_files: tuple[str, ...] = ()

    @abstractmethod
    def read_usage(self, reader: UsageReader) -> Usage: ...

    @abstractmethod
    def read_families(self, usage: Usage) -> Families: ...

    @abstractmethod
    def own_licenses(self) -> dict[str, str]: ...

    def load(self) -> None:
        usage = self.read_usage(UsageReader(self.sources, self.pack.code))
        families = self.read_families(usage)
        for base, forms in self.corrections.families("add").items():
            families.setdefault(base, set()).update({base}, forms)
        self.lexicon = Lexicon(self.pack, families, usage)
        self.words, self.spellings = self.lexicon.spellings, self.lexicon.bases

    def spellings_of(self, word: str) -> list[str]:
        return self.lexicon.spellings[word]

    def plurals(self, base: str) -> set[str]:
        lexicon = self.lexicon
        # A guessed family lacks the forms that nobody was seen to use.
        return {
            form
            for form in (base + ending for ending in self.plural_endings)
            if form in lexicon.families.get(base, ())
            or (
                len(base) > 3
                and lexicon.has_no_forms(form)
                and not lexicon.usage.of(form)
            )
        }

    def ordinary_forms(self, base: str) -> set[str]:
        forms = self.lexicon.families.get(base, set())
        used = {f for f in forms if self.trusted_usage(f) >= levels.ORDINARY_FORM_USAGE}
        return used | self.plurals(base)

    def singulars(self, plural: str) -> set[str]:
        bases = [base for base in self.lexicon.bases[plural] if base != plural]
        # With a second base, the plural's count may all belong to that one.
        if len(bases) != 1 or plural not in self.plurals(bases[0]):
            return set()
        needed = levels.ORDINARY_FORM_USAGE
        return {b for b in bases if len(b) > 4 and self.trusted_usage(b) >= needed}

    def listed_as_unsuitable(self) -> set[str]:
        """Most of what the sources list is mild, so only corrections block words."""
        text = self.sources.read("naughty-words", f"{self.pack.code}.json")
        listed = json.loads(text)
        for file in self.cuss_files:
            for rating in (CUSS_MAYBE, CUSS_LIKELY):
                listed += read_cuss(self.sources, file, rating)
        return {word.lower() for word in listed if word.isalpha()}

    def with_inflections(self, roots: set[str]) -> set[str]:
        return offensive.with_inflections(self.lexicon, roots)

    def offensive_spellings(self, roots: set[str]) -> set[str]:
        return offensive.offensive_spellings(self.lexicon, roots)

    def blocked_forms(self, roots: set[str]) -> set[str]:
        return {w for w in self.with_inflections(roots) if len(w) > 2 and w.isalpha()}

    def is_inflection(self, spelling: str) -> bool:
        return self.lexicon.is_inflection(spelling)

    def trusted_usage(self, spelling: str) -> float:
        return levels.trusted_usage(self.lexicon, spelling)

    def shown_spelling(self, word: str, spellings: list[str]) -> str:
        """A common base form if there is one, so that hangman can use the word."""
        if len(spellings) == 1:
            return spellings[0]
        commonest = max(map(self.lexicon.usage.of, spellings))
        needed = max(
            levels.needed_usage(word, self.common_usage), levels.BASE_SHARE * commonest
        )
        common = (s for s in spellings if self.trusted_usage(s) >= needed)
        bases = [spelling for spelling in common if not self.is_inflection(spelling)]
        return self.lexicon.best_spelling(bases or spellings)

    def level(
        self, word: str, spelling: str, spellings: list[str], made_common: bool
    ) -> int:
        measure = self.lexicon.usage.of if made_common else self.trusted_usage
        # fsum is exact, so the order of the spellings cannot change the result.
        usage = fsum(map(measure, spellings))
        if made_common:
            return levels.level_of(usage, needed=0)
        is_form = usage and len(word) > 3 and self.is_inflection(spelling)
        if is_form and levels.has_everyday_base(self.lexicon, spelling):
            return levels.level_of(usage, levels.INFLECTION_USAGE)
        return levels.level_of(usage, levels.needed_usage(word, self.common_usage))

    def describe(
        self, playable: dict[str, list[str]], made_common: set[str], blocked: set[str]
    ) -> dict[str, Word]:
        words = {}
        for word, spellings in playable.items():
            spelling = self.shown_spelling(word, spellings)
            level = self.level(word, spelling, spellings, word in made_common)
            is_inflection = level < RARE and self.is_inflection(spelling)
            words[word] = Word(spelling, level, is_inflection)
        return words

    def licenses(self) -> dict[str, str]:
        licenses = shared_licenses(self.sources) | self.own_licenses()
        if self.cuss_files:
            licenses["cuss"] = self.sources.read("cuss", "license")
        return {name: text.rstrip() + "\n" for name, text in licenses.items()}
