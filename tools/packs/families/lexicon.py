"""Gather a language's spellings, and what is known of each."""

import re
from collections import defaultdict
from unicodedata import is_normalized

from packs.families.usage import Usage
from packs.pack import Pack

# Each base form with all its forms, itself included.
Families = dict[str, set[str]]

LONGEST = 20
# Abbreviations without a vowel, and Roman numerals but for "vi" and "li".
NOT_A_WORD = re.compile("[^aeiouy]+|(?![vl]i$)(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")


class Lexicon:
    def __init__(self, pack: Pack, families: Families, usage: Usage) -> None:
        self.pack = pack
        self.families = families
        self.usage = usage

        # The base forms of each spelling.
        self.bases: dict[str, list[str]] = defaultdict(list)
        for base, forms in self.families.items():
            for form in forms:
                self.bases[form].append(base)

        # The spellings of each folded form.
        self.spellings: dict[str, list[str]] = defaultdict(list)
        for spelling in self.bases:
            folded = pack.fold(spelling)
            wanted = len(folded) <= LONGEST and not NOT_A_WORD.fullmatch(folded)
            # French lists ordinals with raised letters, which would fold into words.
            if wanted and pack.can_spell(folded) and is_normalized("NFKC", spelling):
                self.spellings[folded].append(spelling)

    def is_inflection(self, spelling: str) -> bool:
        bases = self.bases[spelling]
        own = self.usage.of(spelling)
        if spelling not in bases:
            return True
        # "Casa" is a form of "casar" too, but is commoner than that verb.
        if self.has_no_forms(spelling):
            own /= 20
        return any(self.usage.of(base) > own for base in bases if base != spelling)

    def has_no_forms(self, spelling: str) -> bool:
        return len(self.families.get(spelling, ())) == 1

    def looks_plural(self, spelling: str) -> bool:
        singulars = {spelling.removesuffix(s) for s in ("s", "es")} - {spelling}
        return any(5 * self.usage.of(s) > self.usage.of(spelling) for s in singulars)

    def best_spelling(self, spellings: list[str]) -> str:
        def rank(spelling: str) -> tuple[float, float, bool, str]:
            of_base = max(map(self.usage.of, self.bases[spelling]))
            # A tie goes to the accent or ligature that a spelling reform made optional.
            return self.usage.of(spelling), of_base, spelling in self.families, spelling

        return spellings[0] if len(spellings) == 1 else max(spellings, key=rank)
