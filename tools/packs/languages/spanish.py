"""Spanish, from LibreOffice's hunspell dictionary."""

import re
from collections import defaultdict

from packs.families.hunspell import Hunspell, read_hunspell
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import hunspell_notice, spacy_license
from packs.families.usage import Usage, UsageReader

# The hunspell flags that inflect a word, and those that make a new one.
INFLECTIONS = set("DEGIRSX")
DERIVATIONS = set("ABCFHJKLMNOPQTU")
PRONOUNS = re.compile("(?:me|te|se|nos|os)?(?:l[aeo]s?)?")
UNSTRESSED = str.maketrans("áéí", "aei")
VERB_FORM = re.compile(
    "(?:[óéá]|ía[ns]?|mos|[áéa]is|ste|ndo|ron|r[áa][ns]?|se[ns]?|[^s][ae]n|uv[eo]|[jg]o"
    "|(?:[aeií]r|ndo|[áéí].+)(?:me|te|se|nos|os|l[aeo]s?))$"
)


def add_pronouns(families: Families, seen: set[str]) -> None:
    """The dictionary gives only some verbs their forms like "decírselo"."""
    bases = {
        form.translate(UNSTRESSED): base
        for base, forms in sorted(families.items())
        if base.endswith(("ar", "er", "ir", "ír")) and len(forms) > 20
        for form in forms
        if form == base or form.endswith("ndo")
    }
    for word in seen:
        for cut in range(max(2, len(word) - 6), len(word) - 1):
            verb, pronouns = word[:cut], word[cut:]
            base = bases.get(verb.translate(UNSTRESSED))
            if base and PRONOUNS.fullmatch(pronouns):
                needs_accent = verb.endswith("ndo") or len(pronouns) > 3
                if not needs_accent or not verb[-4:].isascii():
                    families[base].add(word)


def add_degrees(families: Families, seen: set[str]) -> None:
    """The dictionary lacks adverbs, superlatives and diminutives that are in use."""
    for base, forms in list(families.items()):
        if len(base) < 4 or not 1 < len(forms) < 20:
            continue
        root = base.translate(UNSTRESSED).replace("ó", "o").replace("ú", "u")
        root = re.sub("g$", "gu", re.sub("c$", "qu", re.sub("[aeo]$", "", root)))
        degrees = {root + e for e in ("ísimo", "ísima", "ísimos", "ísimas")}
        if base[-1] in "ao":
            degrees |= {f"{root}it{base[-1]}", f"{root}it{base[-1]}s"}
        forms |= degrees & seen
        if (adverb := re.sub("o$", "a", base) + "mente") in seen:
            families[adverb].add(adverb)


def expand(hunspell: Hunspell, seen: set[str]) -> Families:
    families: Families = defaultdict(set)
    for entry in hunspell.entries():
        forms = {entry.stem} | hunspell.forms(entry, INFLECTIONS)
        # The other flags add pronouns, in so many ways that only those in use are kept.
        others = set(entry.flags) - INFLECTIONS - DERIVATIONS
        families[entry.stem] |= forms | hunspell.forms(entry, others) & seen
        for base, prefixed in hunspell.prefixed(entry, forms):
            families[base] |= prefixed
        for flag in DERIVATIONS.intersection(entry.flags):
            for base, _ in hunspell.suffixed(entry.stem, flag):
                families[base] |= {base} | hunspell.inflected(base, "S")
    add_pronouns(families, seen)
    add_degrees(families, seen)
    return dict(families)


class Spanish(FamilyLanguage):
    common_usage = 0.75
    cuss_files = ("es.js",)

    def read_usage(self, reader: UsageReader) -> Usage:
        subtitles = reader.subtitles()
        written = reader.written()
        # The written counts split some words in two, as "al" and "consigo".
        written |= {w: n for w, n in subtitles.items() if written.get(w, 0) < n / 200}
        return reader.combine(subtitles | reader.ranked(), written)

    def read_families(self, usage: Usage) -> Families:
        return expand(read_hunspell(self.sources, "hunspell-es", "es_ES"), usage.seen())

    def is_inflection(self, spelling: str) -> bool:
        # The dictionary lists irregular forms as words of their own.
        lexicon = self.lexicon
        looks_inflected = lexicon.looks_plural(spelling) or VERB_FORM.search(spelling)
        if looks_inflected and lexicon.has_no_forms(spelling):
            return True
        return super().is_inflection(spelling)

    def own_licenses(self) -> dict[str, str]:
        notice = hunspell_notice(self.sources, "hunspell-es", "es", affix_header=False)
        return {"hunspell-es": notice, "spacy": spacy_license(self.sources)}
