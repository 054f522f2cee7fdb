"""Spanish, from LibreOffice's hunspell dictionary and Debian's list of headwords."""

import re
from collections import defaultdict

from packs.families.hunspell import Entry, Hunspell, read_hunspell
from packs.families.language import FamilyLanguage
from packs.families.lexicon import Families
from packs.families.licenses import DEBIAN_COPYRIGHT, hunspell_notice, spacy_license
from packs.families.usage import Usage, UsageReader

# The hunspell flags that inflect a word, and those that make a new one.
INFLECTIONS = set("DEGIRSX")
DERIVATIONS = set("ABCFHJKLMNOPQTU")
PRONOUNS = re.compile("(?:me|te|se|nos|os)?(?:l[aeo]s?)?")
UNSTRESSED = str.maketrans("áéíóú", "aeiou")
INFINITIVE = ("ar", "er", "ir", "ír")
VERB_FORM = re.compile(
    "(?:[óéá]|ía[ns]?|mos|[áéa]is|ste|ndo|ron|r[áa][ns]?|se[ns]?|[^s][ae]n|uv[eo]|[jg]o"
    "|(?:[aeií]r|ndo|[áéí].+)(?:me|te|se|nos|os|l[aeo]s?))$"
)
PARTICIPLE = re.compile("[aií]d[ao]s?$")
ADVERB = re.compile(".{4,}mente")
# A verb is common if so many forms are that no other word has.
COMMON_FORMS = 2
# A noun that no dictionary lists, and that is used less than this, may be a typo.
NOUN_USAGE = 0.05
# A relative with this share of a spelling's usage tells what kind of word that is.
OWN_WORD_SHARE = 0.1


def is_verb(base: str, forms: set[str]) -> bool:
    return base.endswith(INFINITIVE) and len(forms) > 20


def add_pronouns(families: Families, seen: set[str]) -> None:
    """The dictionary gives only some verbs their forms like "decírselo"."""
    bases = {
        form.translate(UNSTRESSED): base
        for base, forms in sorted(families.items())
        if is_verb(base, forms)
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
        root = base.translate(UNSTRESSED)
        root = re.sub("g$", "gu", re.sub("c$", "qu", re.sub("[aeo]$", "", root)))
        degrees = {root + e for e in ("ísimo", "ísima", "ísimos", "ísimas")}
        if base[-1] in "ao":
            degrees |= {f"{root}it{base[-1]}", f"{root}it{base[-1]}s"}
        elif base[-1] in "enr":
            stem = base.translate(UNSTRESSED)
            degrees |= {f"{stem}cit{e}" for e in ("o", "a", "os", "as")}
        elif base[-1] == "l":
            degrees |= {f"{root}ito", f"{root}itos"}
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


def unstressed_forms(families: Families) -> set[str]:
    """A word that differs from one of these only in its accent is a misspelling."""
    return set(" ".join(map(" ".join, families.values())).translate(UNSTRESSED).split())


def add_headwords(
    families: Families, headwords: set[str], hunspell: Hunspell, usage: Usage
) -> None:
    """Add the headwords that are in use and that the dictionary lacks, as "pingüino"."""
    known = unstressed_forms(families)
    seen = usage.seen()
    # The list has names in lower case, prefixes, and some wrong accents.
    new = {
        word
        for word in headwords & seen
        if len(word) > 3
        and word.translate(UNSTRESSED) not in known
        and not usage.is_mostly_capitalised(word)
    }
    feminines: set[str] = set()
    # Backwards, so that a masculine comes before its feminine.
    for word in sorted(new, reverse=True):
        if word in feminines:
            continue
        forms = {word}
        if word.endswith(INFINITIVE):
            forms |= hunspell.forms(Entry(word, list("DERS"), ""), INFLECTIONS) & seen
        elif not word.endswith("mente"):
            forms |= hunspell.inflected(word, "S")
        if (feminine := hunspell.inflected(word, "G")) & new:
            feminines |= feminine
            forms |= feminine
        families[word] = forms


def add_verbal_nouns(families: Families, usage: Usage) -> None:
    """Neither list has all the nouns that verbs make, as "devaluación"."""
    known = unstressed_forms(families)
    verbs = [b for b, fs in families.items() if b.endswith("ar") and is_verb(b, fs)]
    for stem in (verb.removesuffix("r") for verb in verbs):
        noun = f"{stem}ción"
        if noun.translate(UNSTRESSED) not in known and usage.of(noun) >= NOUN_USAGE:
            families[noun] = {noun, f"{stem}ciones"}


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
        hunspell = read_hunspell(self.sources, "hunspell-es", "es_ES")
        families = expand(hunspell, usage.seen())
        headwords = set(self.sources.read("wspanish", "usr/share/dict/spanish").split())
        add_headwords(families, headwords, hunspell, usage)
        add_verbal_nouns(families, usage)
        return families

    def plurals(self, base: str) -> set[str]:
        families = self.lexicon.families
        # "Cocinares" is a subjunctive, and "lápices" and "camiones" change their stem.
        if is_verb(base, families.get(base, set())):
            return set()
        # The plural of "empanada" is in the family of "empanar".
        forms = {f for b in self.lexicon.bases.get(base, ()) for f in families[b]}
        stem = re.sub("z$", "c", base).translate(UNSTRESSED)
        plurals = {stem + ending for ending in self.plural_endings}
        return {form for form in forms if form.translate(UNSTRESSED) in plurals}

    def singulars(self, plural: str) -> set[str]:
        """Also "equivocar", which is seldom used in its base form."""
        lexicon = self.lexicon
        base = lexicon.bases[plural][0]
        forms = lexicon.families[base]
        if lexicon.bases[plural] == [base] and is_verb(base, forms):
            # The dictionary takes "espada" for a participle, so those prove nothing.
            finite = (form for form in forms if not PARTICIPLE.search(form))
            own = (form for form in finite if lexicon.bases[form] == [base])
            used = sum(lexicon.usage.of(form) >= self.common_usage for form in own)
            return {base} if used >= COMMON_FORMS else set()
        return super().singulars(plural)

    def is_inflection(self, spelling: str) -> bool:
        # The dictionary lists irregular forms as words of their own.
        lexicon = self.lexicon
        looks_verbal = VERB_FORM.search(spelling) and not ADVERB.fullmatch(spelling)
        looks_inflected = looks_verbal or lexicon.looks_plural(spelling)
        if looks_inflected and lexicon.has_no_forms(spelling):
            return True
        if spelling not in lexicon.families:
            return True
        usage = lexicon.usage.of
        others = [base for base in lexicon.bases[spelling] if base != spelling]
        nominal = [base for base in others if not is_verb(base, lexicon.families[base])]
        # Many feminines and diminutives have an entry too.
        if any(usage(base) > OWN_WORD_SHARE * usage(spelling) for base in nominal):
            return True
        # "Abrazo" is a form of "abrazar", but only a noun has the plural "abrazos".
        if spelling.endswith("o") and not PARTICIPLE.search(spelling):
            plural = usage(spelling + "s")
            if plural > max(NOUN_USAGE, OWN_WORD_SHARE * usage(spelling)):
                return False
        return super().is_inflection(spelling)

    def own_licenses(self) -> dict[str, str]:
        notice = hunspell_notice(self.sources, "hunspell-es", "es", affix_header=False)
        return {
            "hunspell-es": notice,
            "spacy": spacy_license(self.sources),
            "wspanish": self.sources.read("wspanish", DEBIAN_COPYRIGHT),
        }
