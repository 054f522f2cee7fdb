"""Read VERO, the hunspell dictionary of Brazil."""

import re
from collections import defaultdict

from packs.families.hunspell import Hunspell
from packs.families.lexicon import Families

# The hunspell flags that only inflect a word.
INFLECTIONS = set("ABCDFacdefghituw")
# The hunspell flags that mix number and gender with diminutives and the like.
MIXED_FLAGS = set("EGLRb")
DEGREE = re.compile("(?:inh[ao]s?|íssi?m[ao]s?|mente|z?ona?s?|zão|zões|dão|dões)$")
# Long words that nobody was seen to use are mostly jargon, and there are 200,000.
LONGEST_UNSEEN, LONGEST_UNSEEN_VERB = 8, 6
UNSTRESSED = str.maketrans("áêô", "aeo")


def is_verb(forms: set[str]) -> bool:
    return len(forms) > 20


def is_wanted(stem: str, forms: set[str], seen: set[str]) -> bool:
    longest = LONGEST_UNSEEN_VERB if is_verb(forms) else LONGEST_UNSEEN
    return len(stem) <= longest or not seen.isdisjoint(forms)


def pronoun_stems(verb: str, forms: set[str]) -> set[str]:
    """The forms that exist only before a pronoun, as in "falamo-nos" and "falá-lo"."""
    return {
        form
        for form in forms
        if (form.endswith("mo") and form + "s" in forms)
        # "Dá" and "lê" are words too, as "dás" and "lês" show.
        or (
            form[-1] in "áêô"
            and form.translate(UNSTRESSED) + "r" == verb.translate(UNSTRESSED)
            and form + "s" not in forms
        )
    }


def expand(hunspell: Hunspell, seen: set[str]) -> Families:
    lone_forms: set[str] = set()
    families: Families = defaultdict(set)
    for entry in hunspell.entries():
        if "ý" in entry.flags:
            continue
        forms = {entry.stem} | hunspell.forms(entry, INFLECTIONS)
        mixed = hunspell.forms(entry, MIXED_FLAGS)
        forms |= {form for form in mixed if not DEGREE.search(form)}
        of_verb = is_verb(forms)
        stems = pronoun_stems(entry.stem, forms) if of_verb else set()
        # Every verb is given a superlative, such as "faladíssimo".
        forms -= stems | {f for f in forms - seen if "díssim" in f}
        if is_wanted(entry.stem, forms, seen):
            families[entry.stem] |= forms
        others = set(entry.flags) - INFLECTIONS
        derived = hunspell.forms(entry, others) - forms - stems
        for base, prefixed in hunspell.prefixed(entry, forms):
            # One chance match must not bring in all the forms of a verb.
            if len(prefixed & seen) > of_verb:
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
