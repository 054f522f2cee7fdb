"""The Portuguese of Brazil and of Portugal, from a hunspell dictionary of each."""

import re
from collections.abc import Set as AbstractSet

from packs.families.hunspell import read_hunspell
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import hunspell_notice
from packs.families.usage import Usage, UsageReader
from packs.languages.portuguese import natura, vero
from packs.word import RARE

BRAZIL, PORTUGAL = "hunspell-pt-br", "hunspell-pt-pt"
# A word used more than this in Brazil needs no support from Portugal's counts.
SELDOM = 2.0
# The verb forms of two countries would otherwise swamp the common words.
CONJUGATED_USAGE = 0.5
# A noun is seldom this much commoner than its plural.
COMMONER_THAN_PLURAL = 50
IRREGULAR_PLURALS = {
    "ão": ("ões", "ães"),
    "m": ("ns",),
    "l": ("is",),
    "el": ("éis",),
    "il": ("is", "eis"),
    "ol": ("óis",),
    "ês": ("eses",),
}
# A participle this much commoner than its verb is an adjective, as "cansado" is.
COMMONER_THAN_VERB = 3
PARTICIPLE = re.compile("[aií]do$")
# Portugal writes "polémica" where Brazil writes "polêmica".
ACUTE = str.maketrans("êô", "éó")
DEGREE = re.compile("(?:zinh[ao]|íssim[ao])s?$")


def plural_spellings(base: str) -> set[str]:
    """What a word's plural might be. A dictionary says which of them is real."""
    irregular = {
        base.removesuffix(singular) + plural
        for singular, plurals in IRREGULAR_PLURALS.items()
        if base.endswith(singular)
        for plural in plurals
    }
    return irregular | {base + "s", base + "es"}


class Portuguese(FamilyLanguage):
    common_usage = 0.5
    cuss_files = ("pt.js", "pt-pt.js")

    headwords: AbstractSet[str] = frozenset()
    only_in_portugal: AbstractSet[str] = frozenset()

    def read_usage(self, reader: UsageReader) -> Usage:
        brazil = reader.ranked()
        portugal = reader.subtitles()
        usage = reader.combine(spoken=brazil, cased=portugal)
        # Portugal's counts miss Brazil's spellings, such as "ônibus" and "mamãe".
        for word, rate in brazil.items():
            if rate > SELDOM and word not in usage.names:
                usage.cased[word] = max(portugal.get(word, 0), rate / 4)
        return usage

    def read_families(self, usage: Usage) -> Families:
        # A word that is known to be in use keeps the forms that a dictionary gives it.
        seen = usage.seen() | self.listed_as_common()
        seen |= self.corrections.spellings("make-common")
        seen |= self.corrections.families("add").keys()
        families = vero.expand(read_hunspell(self.sources, BRAZIL, "pt_BR"), seen)
        affixes = self.sources.read(PORTUGAL, "usr/share/hunspell/pt_PT.aff")
        stems = self.sources.read(PORTUGAL, "usr/share/hunspell/pt_PT.dic")
        portugal, self.headwords = natura.expand(natura.parse(affixes, stems), seen)
        spellings = set().union(*portugal.values())
        self.only_in_portugal = spellings.difference(*families.values())
        for base, forms in portugal.items():
            families.setdefault(base, set()).update(forms)
        return families

    def plurals(self, base: str) -> set[str]:
        family = self.lexicon.families.get(base, set())
        return super().plurals(base) | (plural_spellings(base) & family)

    def shown_spelling(self, word: str, spellings: list[str]) -> str:
        """The bot speaks as Brazil does, so "econômico" comes before "económico"."""
        brazilian = [s for s in spellings if s not in self.only_in_portugal]
        return super().shown_spelling(word, brazilian or spellings)

    def level(
        self, word: str, spelling: str, spellings: list[str], made_common: bool
    ) -> int:
        bases = self.lexicon.bases[spelling]
        is_conjugated = spelling not in bases and all(
            vero.is_verb(self.lexicon.families[base]) for base in bases
        )
        usage = max(map(self.lexicon.usage.of, spellings))
        if is_conjugated and not made_common and usage < CONJUGATED_USAGE:
            return RARE
        return super().level(word, spelling, spellings, made_common)

    def has_used_plural(self, spelling: str) -> bool:
        usage = self.lexicon.usage
        plural = max(map(usage.of, plural_spellings(spelling)))
        return plural > usage.of(spelling) / COMMONER_THAN_PLURAL

    def is_inflection(self, spelling: str) -> bool:
        lexicon, usage = self.lexicon, self.lexicon.usage
        others = [base for base in lexicon.bases[spelling] if base != spelling]
        own, of_others = usage.of(spelling), max(map(usage.of, others), default=0)
        if not self.headwords.isdisjoint({spelling, spelling.translate(ACUTE)}):
            # "Tinha" is a noun too, but nearly always the verb.
            return own < of_others and not self.has_used_plural(spelling)
        if DEGREE.search(spelling) or any(spelling in self.plurals(b) for b in others):
            return True
        if PARTICIPLE.search(spelling) and own > COMMONER_THAN_VERB * of_others:
            return False
        # A noun like "castigo" may be listed only by way of its verb, but has a plural.
        if re.search("[^dm]o$", spelling) and self.has_used_plural(spelling):
            return False
        if own < of_others and not self.headwords.isdisjoint(others):
            return True
        # VERO lists irregular plurals as words of their own.
        if lexicon.has_no_forms(spelling) and lexicon.looks_plural(spelling):
            return True
        return super().is_inflection(spelling)

    def own_licenses(self) -> dict[str, str]:
        return {
            BRAZIL: hunspell_notice(self.sources, BRAZIL, "pt_BR"),
            PORTUGAL: hunspell_notice(
                self.sources, PORTUGAL, "pt_PT", affix_header=False
            ),
        }
