"""French, from Dicollecte's hunspell dictionary."""

import re
from collections import defaultdict

from packs.families.hunspell import Hunspell, read_hunspell
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import hunspell_notice
from packs.families.usage import Usage, UsageReader

PACKAGE = "hunspell-fr-comprehensive"
# The hunspell tags of names, numerals, affixes, errors and signs.
SKIPPED_TAGS = re.compile(r"\b(?:npr|prn|patr|nbro|pfx|sfx|err|sign)\b")
# Symbols of units, and spellings that are listed only to be refused.
SKIPPED_FLAGS = {"||", "{}", "U.", "Ui"}


def expand(hunspell: Hunspell, seen: set[str]) -> Families:
    families: Families = defaultdict(set)
    for entry in hunspell.entries():
        flags = set(entry.flags)
        if SKIPPED_TAGS.search(entry.tags) or flags & SKIPPED_FLAGS:
            continue
        # A unit gets its plural by way of the flag for "kilo" and the like.
        if "Um" in flags:
            entry = entry._replace(flags=[*entry.flags, "S."])
        forms = {entry.stem} | hunspell.forms(entry, set(entry.flags))
        families[entry.stem] |= forms
        for base, prefixed in hunspell.prefixed(entry, forms):
            if prefixed & seen:
                families[base] |= prefixed
    return dict(families)


class French(FamilyLanguage):
    common_usage = 0.45
    plural_endings = ("s", "x")
    cuss_files = ("fr.js",)

    def read_usage(self, reader: UsageReader) -> Usage:
        return reader.combine(reader.ranked(), reader.subtitles())

    def read_families(self, usage: Usage) -> Families:
        return expand(read_hunspell(self.sources, PACKAGE, "fr"), usage.seen())

    def own_licenses(self) -> dict[str, str]:
        return {PACKAGE: hunspell_notice(self.sources, PACKAGE)}
