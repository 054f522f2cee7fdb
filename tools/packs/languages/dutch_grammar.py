"""Read Dutch parts of speech from the affix flags of OpenTaal's hunspell dictionary."""

import unicodedata
from collections import defaultdict

from packs.families.hunspell import Entry, Hunspell

PLURAL = {f"Z{letter}" for letter in "abcdefghijux"}
DIMINUTIVE = {f"Y{letter}" for letter in "abcdef"}
DECLINED = {f"A{letter}" for letter in "almnr"}
COMPARED = {f"A{letter}" for letter in "bcdeiopqstuvwxy"}
CONJUGATED = {"V3", "Vp", "Vq"}
INFINITIVE, PARTICIPLE, LANGUAGE = "Vi", "Ve", "Ll"


def plain(spelling: str) -> str:
    """The dictionary writes "ij" as one character."""
    return unicodedata.normalize("NFKC", spelling)


class Grammar:
    def __init__(self, hunspell: Hunspell) -> None:
        # Of each noun and adjective.
        self.forms: dict[str, set[str]] = defaultdict(set)
        self.plurals: dict[str, set[str]] = defaultdict(set)
        self.declined: dict[str, set[str]] = defaultdict(set)
        # What a declined form or a participle is made from.
        self.bases: dict[str, set[str]] = defaultdict(set)
        # The stems of each conjugated form.
        self.stems: dict[str, set[str]] = defaultdict(set)
        self.verb_stems: set[str] = set()
        self.infinitives: set[str] = set()
        self.participles: set[str] = set()
        # Languages and adjectives such as "Frans", which are words and not names.
        self.capitalised: set[str] = set()
        for entry in hunspell.entries(capitalised=True):
            self._add(hunspell, entry)

    def is_headword(self, spelling: str) -> bool:
        return spelling in self.forms or spelling in self.infinitives

    def _add(self, hunspell: Hunspell, entry: Entry) -> None:
        stem, flags = plain(entry.stem), set(entry.flags)

        def made_by(wanted: set[str]) -> set[str]:
            made = (hunspell.suffixed(entry.stem, flag) for flag in flags & wanted)
            return {plain(form) for forms in made for form, _ in forms}

        if not stem.islower():
            if not flags & (DECLINED | {LANGUAGE}):
                return
            self.capitalised |= {stem} | made_by(DECLINED)
        diminutives = made_by(DIMINUTIVE)
        forms = made_by(PLURAL | DECLINED | COMPARED) | diminutives
        forms |= {diminutive + "s" for diminutive in diminutives}
        if flags & (PLURAL | DIMINUTIVE | DECLINED):
            self.forms[stem] |= forms
            self.plurals[stem] |= made_by(PLURAL)
            self.declined[stem] |= made_by(DECLINED)
        for form in forms | made_by({INFINITIVE, PARTICIPLE}):
            self.bases[form].add(stem)
        if INFINITIVE in flags:
            self.infinitives.add(stem)
        if PARTICIPLE in flags:
            self.participles.add(stem)
        if flags & CONJUGATED:
            self.verb_stems.add(stem)
            for form in made_by(CONJUGATED):
                self.stems[form].add(stem)
