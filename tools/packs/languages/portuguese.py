"""Brazilian Portuguese, from VERO's hunspell dictionary."""

import re
from collections import defaultdict

from packs.families.hunspell import Hunspell, read_hunspell
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import hunspell_notice
from packs.families.usage import UNSEEN, Usage, UsageReader

PACKAGE = "hunspell-pt-br"
# A word used less than this in Brazil, and far more in Portugal, is Portugal's.
SELDOM, COMMONER_IN_PORTUGAL = 2.0, 5
# The hunspell flags that only inflect a word.
INFLECTIONS = set("ABCDFacdefghituw")
# The hunspell flags that mix number and gender with diminutives and the like.
MIXED_FLAGS = set("EGLRb")
DEGREE = re.compile("(?:inh[ao]s?|íssi?m[ao]s?|mente|z?ona?s?|zão|zões|dão|dões)$")
# Long words that nobody was seen to use are mostly jargon, and there are 200,000.
LONGEST_UNSEEN, LONGEST_UNSEEN_VERB = 8, 6


def expand(hunspell: Hunspell, seen: set[str]) -> Families:
    lone_forms: set[str] = set()
    families: Families = defaultdict(set)
    for entry in hunspell.entries():
        if "ý" in entry.flags:
            continue
        forms = {entry.stem} | hunspell.forms(entry, INFLECTIONS)
        mixed = hunspell.forms(entry, MIXED_FLAGS)
        forms |= {form for form in mixed if not DEGREE.search(form)}
        is_verb = len(forms) > 20
        longest = LONGEST_UNSEEN_VERB if is_verb else LONGEST_UNSEEN
        if len(entry.stem) <= longest or not seen.isdisjoint(forms):
            families[entry.stem] |= forms
        others = set(entry.flags) - INFLECTIONS
        derived = hunspell.forms(entry, others) - forms
        for base, prefixed in hunspell.prefixed(entry, forms):
            # One chance match must not bring in all the forms of a verb.
            if len(prefixed & seen) > is_verb:
                families[base] |= prefixed
            else:
                lone_forms |= prefixed & seen
        for _, prefixed in hunspell.prefixed(entry, derived):
            lone_forms |= prefixed & seen
        for word in derived & seen:
            if re.search("(?:inh[ao]|íssim[ao]|s|ona|dora)$", word):
                families[entry.stem] |= {entry.stem, word}
            else:
                families[word] |= {word} | {word + "s", word + "es"} & derived
    for word in lone_forms.difference(*families.values()):
        families[word].add(word)
    return dict(families)


class Portuguese(FamilyLanguage):
    common_usage = 0.5
    cuss_files = ("pt.js", "pt-pt.js")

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
        return expand(read_hunspell(self.sources, PACKAGE, "pt_BR"), usage.seen())

    def trusted_usage(self, spelling: str) -> float:
        brazil = self.lexicon.usage.spoken.get(spelling, 2 * UNSEEN)
        portugal = self.lexicon.usage.cased.get(spelling, 0)
        if brazil < SELDOM and portugal > COMMONER_IN_PORTUGAL * brazil:
            return 0.0
        return super().trusted_usage(spelling)

    def is_inflection(self, spelling: str) -> bool:
        usage = self.lexicon.usage
        # A noun like "castigo" is listed only by way of its verb, but has a plural.
        may_be_noun = re.search("[^d]o$", spelling)
        if may_be_noun and usage.of(spelling + "s") > usage.of(spelling) / 50:
            return False
        # The dictionary lists irregular plurals as words of their own.
        if self.lexicon.has_no_forms(spelling) and self.lexicon.looks_plural(spelling):
            return True
        return super().is_inflection(spelling)

    def own_licenses(self) -> dict[str, str]:
        return {PACKAGE: hunspell_notice(self.sources, PACKAGE, "pt_BR")}
