"""Gather a language's spellings, and what is known of each."""

import re
from collections import defaultdict
from unicodedata import is_normalized

from packs.corrections import Corrections
from packs.downloads import Sources
from packs.families.guessing import read_dutch, read_german
from packs.families.romance import Families, read_french, read_portuguese, read_spanish
from packs.families.usage import Usage
from packs.pack import Pack

LONGEST = 20
# Abbreviations without a vowel, and Roman numerals but for "vi" and "li".
NOT_A_WORD = re.compile("[^aeiouy]+|(?![vl]i$)(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
SPANISH_VERB_FORM = re.compile(
    "(?:[óéá]|ía[ns]?|mos|[áéa]is|ste|ndo|ron|r[áa][ns]?|se[ns]?|[^s][ae]n|uv[eo]|[jg]o"
    "|(?:[aeií]r|ndo|[áéí].+)(?:me|te|se|nos|os|l[aeo]s?))$"
)


def read_families(sources: Sources, pack: Pack, usage: Usage) -> Families:
    if pack.code in ("de", "nl"):
        return (read_german if pack.code == "de" else read_dutch)(sources, usage)
    read = {"es": read_spanish, "fr": read_french, "pt": read_portuguese}[pack.code]
    return read(sources, usage.seen())


class Lexicon:
    def __init__(self, sources: Sources, pack: Pack) -> None:
        self.pack = pack
        self.usage = Usage(sources, pack)
        self.families = read_families(sources, pack, self.usage)
        for word in Corrections(pack).spellings("add"):
            self.families.setdefault(word, set()).add(word)

        self.bases: dict[str, list[str]] = defaultdict(list)
        for base, forms in self.families.items():
            for form in forms:
                self.bases[form].append(base)

        removed = Corrections(pack).folded("remove")
        # The spellings of each folded form.
        self.spellings: dict[str, list[str]] = defaultdict(list)
        for spelling in self.bases:
            folded = pack.fold(spelling)
            wanted = folded not in removed and not NOT_A_WORD.fullmatch(folded)
            # French lists ordinals with raised letters, which would fold into words.
            if (
                wanted
                and len(folded) <= LONGEST
                and pack.can_spell(folded)
                and is_normalized("NFKC", spelling)
            ):
                self.spellings[folded].append(spelling)

    def is_inflection(self, spelling: str) -> bool:
        bases = self.bases[spelling]
        own = self.usage.of(spelling)
        # A noun like "castigo" is listed only by way of its verb, but has a plural.
        may_be_noun = self.pack.code == "pt" and re.search("[^d]o$", spelling)
        if may_be_noun and self.usage.of(spelling + "s") > own / 50:
            return False
        if spelling not in bases or self._looks_inflected(spelling):
            return True
        # "Casa" is a form of "casar" too, but is commoner than that verb.
        if len(self.families[spelling]) == 1:
            own /= 20
        return any(self.usage.of(base) > own for base in bases if base != spelling)

    def _looks_inflected(self, spelling: str) -> bool:
        """The hunspell dictionaries list irregular forms as words of their own."""
        if self.pack.code not in ("es", "pt") or len(self.families[spelling]) > 1:
            return False
        singulars = {spelling.removesuffix(s) for s in ("s", "es")} - {spelling}
        if any(5 * self.usage.of(s) > self.usage.of(spelling) for s in singulars):
            return True
        return self.pack.code == "es" and bool(SPANISH_VERB_FORM.search(spelling))

    def best_spelling(self, folded: str) -> str:
        def merit(spelling: str) -> tuple[float, float, bool, str]:
            of_base = max(map(self.usage.of, self.bases[spelling]))
            # A tie goes to the accent or ligature that a spelling reform made optional.
            return self.usage.of(spelling), of_base, spelling in self.families, spelling

        spellings = self.spellings[folded]
        return spellings[0] if len(spellings) == 1 else max(spellings, key=merit)
