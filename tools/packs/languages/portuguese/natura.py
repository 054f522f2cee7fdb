"""Read Natura, the hunspell dictionary of Portugal, whose tags tell base forms."""

import re
from collections import defaultdict
from typing import NamedTuple

from packs.families.hunspell import Entry, Hunspell
from packs.families.lexicon import Families
from packs.languages.portuguese.vero import is_wanted

# The flags for number, gender and conjugation.
INFLECTIONS = set("pabefgkXYZK")
# The flags that make a noun or an adjective, as "atualidade" from "atual".
DERIVATIONS = "cdDiMnqrtvw"
# An irregular form names its base, as in "[$juiz$CAT=nc,G=m,N=s$N=p]".
IRREGULAR = re.compile(r"\[\$(\w+)\$")


class Natura(NamedTuple):
    families: Families
    # The words that are listed in their own right, as "castigo" beside "castigar".
    headwords: set[str]


def parse(affixes: str, stems: str) -> Hunspell:
    return Hunspell(affixes, stems.replace("\t", " po:"))


def derived_families(hunspell: Hunspell, entry: Entry) -> Families:
    """A flag makes a word with its plural and feminine, so the shortest is the base."""
    families = {}
    for flag in DERIVATIONS:
        if forms := hunspell.forms(entry, {flag}):
            base = min(forms, key=lambda form: (len(form), form.endswith("a"), form))
            families[base] = forms
    return families


def expand(hunspell: Hunspell, seen: set[str]) -> Natura:
    families: Families = defaultdict(set)
    headwords, verbs = set(), set()
    for entry in hunspell.entries():
        if "ABR=" in entry.tags or "CAT=pref" in entry.tags:
            continue
        irregular = IRREGULAR.match(entry.tags)
        is_form = irregular and "FSEM=" not in entry.tags
        base = irregular[1].lower() if irregular and is_form else entry.stem
        families[base] |= {base, entry.stem} | hunspell.forms(entry, INFLECTIONS)
        is_plural = "N=p" in entry.tags and "CAT=card" not in entry.tags
        if not is_form and not is_plural:
            headwords.add(base)
        if "CAT=v" in entry.tags:
            verbs.add(base)
        for word, forms in derived_families(hunspell, entry).items():
            if not seen.isdisjoint(forms | {entry.stem}):
                families[word] |= forms
                headwords.add(word)
    # It has little jargon, but each verb brings sixty forms.
    for verb in verbs:
        if not is_wanted(verb, families[verb], seen):
            del families[verb]
        elif (past := verb.removesuffix("ar") + "ámos") not in seen:
            # "Falámos" plays as "falamos" anyway, so a rare one is not worth a line.
            families[verb].discard(past)
    return Natura(dict(families), headwords)
