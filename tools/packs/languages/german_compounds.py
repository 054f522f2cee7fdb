"""Find the German compounds that are in use, but that the word list lacks."""

import re

from packs.families.usage import Usage

# The uses per million written words that a compound needs, and that its parts need.
COMPOUND_USAGE = 0.15
PART_USAGE = 0.4
LINKS = ("", "s", "n", "en", "es")
ENDINGS = ("e", "n", "en", "er", "s", "es")
# Towns and surnames are compounds too.
NAME_ENDING = re.compile(
    "(?:bach|berg|bronn|bruck|brück|brunn|burg|dorf|eck|fels|feld|furt|grund|hafen"
    "|hagen|hain|hall|hause|heim|hof|holz|horn|horst|kirch|land|mann|mark|meier|müller"
    "|münster|reich|see|stadt|stein|straße|strasse|tal|wald|weg|weiler|werder"
    "|baden|city|house|ried|wood)"
    "(?:e|e?[nrs]|ern)?$"
)


def is_part(word: str, words: set[str], usage: Usage) -> bool:
    return word in words and usage.of(word) >= PART_USAGE


def can_lead(first: str, words: set[str], usage: Usage) -> bool:
    """A noun and its link, as in "Einkaufs-", or a verb's stem, as in "Trink-"."""
    verb = first.lower() + "en"
    nouns = (first.removesuffix(link) for link in LINKS)
    return (verb + "d" in words and is_part(verb, words, usage)) or any(
        len(noun) > 2 and is_part(noun, words, usage) for noun in nouns
    )


def find_head(word: str, words: set[str], usage: Usage) -> str | None:
    """The noun that ends a compound of two well-used words."""
    for cut in range(4, len(word) - 3):
        head = word[cut:].capitalize()
        # Any verb or adjective can be a noun, but seldom ends a compound.
        is_noun = usage.of(head) > usage.of(head.lower())
        is_head = is_noun and is_part(head, words, usage)
        if is_head and can_lead(word[:cut], words, usage):
            return head
    return None


def all_forms(word: str, head: str, words: set[str]) -> set[str]:
    """A compound has the endings that its head has, so that no pair lacks a half."""
    first = word[: -len(head)]
    stems = {head.removesuffix(ending) for ending in ("", *ENDINGS)} & words
    heads = {stem + ending for stem in stems for ending in ("", *ENDINGS)} & words
    return {first + form.lower() for form in heads}


def find_compounds(words: set[str], usage: Usage) -> set[str]:
    # The list has the right spelling of "Fussballplatz" and of "Aufräumen".
    known = {word.casefold() for word in words}
    compounds = set()
    for word, count in usage.cased.items():
        if count < COMPOUND_USAGE or not word.istitle() or word.casefold() in known:
            continue
        if word.lower() in usage.names or NAME_ENDING.search(word):
            continue
        if head := find_head(word, words, usage):
            compounds |= all_forms(word, head, words) & usage.cased.keys()
    return compounds
