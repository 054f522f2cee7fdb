"""Pair British spellings with American ones."""

import re

from packs.downloads import Sources
from packs.languages.english.vocabulary import (
    plain_words,
    read_without_accents,
    scowl_files,
)

BRITISH_TO_AMERICAN = {
    "our": "or",
    "(?<=[iy])s(?=[aei])": "z",
    "(?<=[bghrtv])re(?=s?$)": "er",
    "(?<=[bghrtv])red$": "ered",
    "ll": "l",
    "l(?=ment|ful|s?$)": "ll",
    "(?<=en)c(?=e)": "s",
    "(?<=og)ue": "",
    "[ao]e": "e",
    "mme": "m",
    "ou(?=l)": "o",
}


def read_list(sources: Sources, lists: str) -> set[str]:
    texts = (read_without_accents(path) for path in scowl_files(sources, lists))
    return plain_words(word for text in texts for word in text.splitlines())


def respellings(word: str) -> set[str]:
    forms = {word}
    for british, american in BRITISH_TO_AMERICAN.items():
        forms |= {re.sub(british, american, form) for form in forms}
    return forms - {word}


def read_american_spellings(sources: Sources) -> dict[str, str]:
    """SCOWL says which words belong to one country, so `four` never becomes `for`."""
    american = read_list(sources, "american-words")
    return {
        word: min(matches)
        for word in read_list(sources, "british-words")
        if (matches := respellings(word) & american)
    }
