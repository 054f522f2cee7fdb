"""Read the Spanish, French and Portuguese dictionaries as families of forms."""

import re
from collections import defaultdict
from collections.abc import Iterator

from packs.downloads import Sources
from packs.families.hunspell import Entry, Hunspell

# Each base form with all its forms, itself included.
Families = dict[str, set[str]]

SPANISH_INFLECTIONS = set("DEGIRSX")
SPANISH_DERIVATIONS = set("ABCFHJKLMNOPQTU")
SPANISH_PRONOUNS = re.compile("(?:me|te|se|nos|os)?(?:l[aeo]s?)?")
UNSTRESSED = str.maketrans("áéí", "aei")

FRENCH_NOT_WORDS = re.compile(r"\b(?:npr|prn|patr|nbro|pfx|sfx|err|sign)\b")
# Symbols of units, and spellings that are listed only to be refused.
FRENCH_SKIPPED_FLAGS = {"||", "{}", "U.", "Ui"}

PORTUGUESE_INFLECTIONS = set("ABCDFacdefghituw")
# These mix number and gender with diminutives and the like.
PORTUGUESE_MIXED = set("EGLRb")
PORTUGUESE_DEGREE = re.compile(
    "(?:inh[ao]s?|íssi?m[ao]s?|mente|z?ona?s?|zão|zões|dão|dões)$"
)
# Long words that nobody was seen to use are mostly jargon, and there are 200,000.
PORTUGUESE_LONGEST_UNSEEN, PORTUGUESE_LONGEST_UNSEEN_VERB = 8, 6


def read_hunspell(sources: Sources, package: str, name: str) -> Hunspell:
    path = f"usr/share/hunspell/{name}"
    affixes, stems = (sources.read(package, f"{path}.{end}") for end in ("aff", "dic"))
    return Hunspell(affixes, stems)


def plain_entries(hunspell: Hunspell) -> Iterator[Entry]:
    return (e for e in hunspell.entries() if e.stem.isalpha() and e.stem.islower())


def forms_of(hunspell: Hunspell, entry: Entry, flags: set[str]) -> set[str]:
    wanted = flags.intersection(entry.flags)
    return {form for flag in wanted for form in hunspell.inflected(entry.stem, flag)}


def with_prefixes(
    hunspell: Hunspell, entry: Entry, forms: set[str]
) -> Iterator[tuple[str, set[str]]]:
    """The families that an entry's prefixes make."""
    for flag in entry.flags:
        for strip, add, _, _ in hunspell.prefixes(entry.stem, flag):
            fitting = (form for form in forms if form.startswith(strip))
            base = add + entry.stem.removeprefix(strip)
            yield base, {add + form.removeprefix(strip) for form in fitting}


def add_spanish_pronouns(families: Families, seen: set[str]) -> None:
    """The dictionary gives only some verbs their forms like "decírselo"."""
    hosts = {
        form.translate(UNSTRESSED): base
        for base, forms in sorted(families.items())
        if base.endswith(("ar", "er", "ir", "ír")) and len(forms) > 20
        for form in forms
        if form == base or form.endswith("ndo")
    }
    for word in seen:
        for cut in range(max(2, len(word) - 6), len(word) - 1):
            host, pronouns = word[:cut], word[cut:]
            base = hosts.get(host.translate(UNSTRESSED))
            if base and SPANISH_PRONOUNS.fullmatch(pronouns):
                needs_accent = host.endswith("ndo") or len(pronouns) > 3
                if not needs_accent or not host[-4:].isascii():
                    families[base].add(word)


def add_spanish_degrees(families: Families, seen: set[str]) -> None:
    """It also lacks many adverbs, superlatives and diminutives that are in use."""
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


def read_spanish(sources: Sources, seen: set[str]) -> Families:
    hunspell = read_hunspell(sources, "hunspell-es", "es_ES")
    families: Families = defaultdict(set)
    for entry in plain_entries(hunspell):
        forms = {entry.stem} | forms_of(hunspell, entry, SPANISH_INFLECTIONS)
        # The other flags add pronouns, in so many ways that only those in use are kept.
        others = set(entry.flags) - SPANISH_INFLECTIONS - SPANISH_DERIVATIONS
        families[entry.stem] |= forms | forms_of(hunspell, entry, others) & seen
        for base, prefixed in with_prefixes(hunspell, entry, forms):
            families[base] |= prefixed
        for flag in SPANISH_DERIVATIONS.intersection(entry.flags):
            for base, _ in hunspell.suffixed(entry.stem, flag):
                families[base] |= {base} | hunspell.inflected(base, "S")
    add_spanish_pronouns(families, seen)
    add_spanish_degrees(families, seen)
    return dict(families)


def read_french(sources: Sources, seen: set[str]) -> Families:
    hunspell = read_hunspell(sources, "hunspell-fr-comprehensive", "fr")
    families: Families = defaultdict(set)
    for entry in plain_entries(hunspell):
        flags = set(entry.flags)
        if FRENCH_NOT_WORDS.search(entry.tags) or flags & FRENCH_SKIPPED_FLAGS:
            continue
        # A unit gets its plural by way of the flag for "kilo" and the like.
        if "Um" in flags:
            entry = entry._replace(flags=[*entry.flags, "S."])
        forms = {entry.stem} | forms_of(hunspell, entry, set(entry.flags))
        families[entry.stem] |= forms
        for base, prefixed in with_prefixes(hunspell, entry, forms):
            if prefixed & seen:
                families[base] |= prefixed
    return dict(families)


def read_portuguese(sources: Sources, seen: set[str]) -> Families:
    hunspell = read_hunspell(sources, "hunspell-pt-br", "pt_BR")
    strays: set[str] = set()
    families: Families = defaultdict(set)
    for entry in plain_entries(hunspell):
        if "ý" in entry.flags:
            continue
        forms = {entry.stem} | forms_of(hunspell, entry, PORTUGUESE_INFLECTIONS)
        mixed = forms_of(hunspell, entry, PORTUGUESE_MIXED)
        forms |= {form for form in mixed if not PORTUGUESE_DEGREE.search(form)}
        is_verb = len(forms) > 20
        longest = (
            PORTUGUESE_LONGEST_UNSEEN_VERB if is_verb else PORTUGUESE_LONGEST_UNSEEN
        )
        if len(entry.stem) <= longest or not seen.isdisjoint(forms):
            families[entry.stem] |= forms
        others = set(entry.flags) - PORTUGUESE_INFLECTIONS
        derived = forms_of(hunspell, entry, others) - forms
        for base, prefixed in with_prefixes(hunspell, entry, forms):
            # One stray match must not bring in all the forms of a verb.
            if len(prefixed & seen) > is_verb:
                families[base] |= prefixed
            else:
                strays |= prefixed & seen
        for _, prefixed in with_prefixes(hunspell, entry, derived):
            strays |= prefixed & seen
        for word in derived & seen:
            if re.search("(?:inh[ao]|íssim[ao]|s|ona|dora)$", word):
                families[entry.stem] |= {entry.stem, word}
            else:
                families[word] |= {word} | {word + "s", word + "es"} & derived
    for word in strays.difference(*families.values()):
        families[word].add(word)
    return dict(families)
