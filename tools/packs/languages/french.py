"""French, from Dicollecte's hunspell dictionary."""

import re
from collections import defaultdict
from collections.abc import Collection

from packs.families.hunspell import Hunspell, read_hunspell
from packs.families.language import FamilyLanguage
from packs.families.levels import ORDINARY_FORM_USAGE
from packs.families.lexicon import Families
from packs.families.licenses import hunspell_notice
from packs.families.usage import Usage, UsageReader

PACKAGE = "hunspell-fr-comprehensive"
# The hunspell tags of names, numerals, affixes, errors and signs.
SKIPPED_TAGS = re.compile(r"\b(?:npr|prn|patr|nbro|pfx|sfx|err|sign)\b")
# Symbols of units, and spellings that are listed only to be refused.
SKIPPED_FLAGS = {"||", "{}", "U.", "Ui"}
# Entries that are listed by themselves but are forms: "yeux", "ceux" and "cette".
LISTED_FORM = re.compile(r"\bis:pl\b|\bmg\b.*\bis:fem\b")
NUMBER = re.compile(r"\bnb\b")
# Forms that are used only before "-je", as in "parlè-je" and "puissé-je".
NEEDS_JE = re.compile("è$|^(?:du|eu|fu|pu|pui)ssé$")
# An adjective in -ant has a feminine or a plural with this share of its usage.
AGREEING_SHARE = 0.1


def expand(hunspell: Hunspell, seen: set[str]) -> Families:
    families: Families = defaultdict(set)
    for entry in hunspell.entries():
        flags = set(entry.flags)
        if SKIPPED_TAGS.search(entry.tags) or flags & SKIPPED_FLAGS:
            continue
        # A unit gets its plural by way of the flag for "kilo" and the like.
        if "Um" in flags:
            entry = entry._replace(flags=[*entry.flags, "S."])
        forms = hunspell.forms(entry, set(entry.flags))
        forms = {entry.stem} | {form for form in forms if not NEEDS_JE.search(form)}
        families[entry.stem] |= forms
        for base, prefixed in hunspell.prefixed(entry, forms):
            if prefixed & seen:
                families[base] |= prefixed
    return dict(families)


def find_listed_forms(hunspell: Hunspell) -> set[str]:
    """The stems that have no entry but as a plural or a feminine."""
    forms, bases = set(), set()
    for stem, _, tags in hunspell.entries():
        # Numbers are tagged as plurals.
        if LISTED_FORM.search(tags) and not NUMBER.search(tags):
            forms.add(stem)
        elif not SKIPPED_TAGS.search(tags):
            bases.add(stem)
    return forms - bases


class French(FamilyLanguage):
    common_usage = 0.45
    plural_endings = ("s", "x")
    cuss_files = ("fr.js",)
    listed_forms: Collection[str] = ()

    def read_usage(self, reader: UsageReader) -> Usage:
        return reader.combine(reader.ranked(), reader.subtitles())

    def read_families(self, usage: Usage) -> Families:
        hunspell = read_hunspell(self.sources, PACKAGE, "fr")
        self.listed_forms = find_listed_forms(hunspell)
        return expand(hunspell, usage.seen())

    def plurals(self, base: str) -> set[str]:
        bases = self.lexicon.bases
        # A feminine noun, such as "tondeuse", is listed only under its masculine.
        family = set(bases.get(base, ()))
        guesses = {base + "s", re.sub("ai?l$", "aux", base)} - {base}
        found = {form for form in guesses if family.intersection(bases.get(form, ()))}
        return super().plurals(base) | found

    def singulars(self, plural: str) -> set[str]:
        """Any form counts: speech has "ronfle" and "rénale" more than their bases."""
        bases = [base for base in self.lexicon.bases[plural] if base != plural]
        # With a second base, the form's count may all belong to that one.
        if len(bases) != 1 or len(bases[0]) <= 4:
            return set()
        return {b for b in bases if self.trusted_usage(b) >= ORDINARY_FORM_USAGE}

    def is_inflection(self, spelling: str) -> bool:
        if spelling in self.listed_forms:
            return True
        return not self.agrees(spelling) and super().is_inflection(spelling)

    def agrees(self, spelling: str) -> bool:
        """A present participle never does, so one that does is a noun or adjective."""
        if not spelling.endswith("ant"):
            return False
        forms = self.lexicon.families.get(spelling, set()) - {spelling}
        usage = self.lexicon.usage.of
        needed = max(ORDINARY_FORM_USAGE, AGREEING_SHARE * usage(spelling))
        return any(usage(form) >= needed for form in forms)

    def own_licenses(self) -> dict[str, str]:
        return {PACKAGE: hunspell_notice(self.sources, PACKAGE)}
