"""Find the blocked and the doubtful words."""

import json
import re

from packs.corrections import Corrections
from packs.downloads import Sources
from packs.languages.english.lists import plain_words
from packs.word_lists import CUSS_LIKELY, CUSS_MAYBE, read_cuss


def read_profanity(sources: Sources) -> set[str]:
    script = sources.read("profanity", "dist/data/profane-words.js")
    english = re.findall(r'"en",\s*(\[.*?"),?\s*\]', script, re.DOTALL)[0]
    return plain_words(entry.lower() for entry in json.loads(english + "]"))


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def suffixed(word: str) -> set[str]:
    """Guess generously: the caller keeps only the guesses that are real words."""
    stems = {word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)}
    endings = ("es", "ed", "ing", "ings", "er", "ers", "est")
    return {plural(word), word + "s", word + "ing"} | {
        stem + ending for stem in stems for ending in endings
    }


def with_inflections(roots: set[str], dictionary: set[str]) -> set[str]:
    return roots | {form for root in roots for form in suffixed(root) & dictionary}


def find_blocked(
    sources: Sources, dictionary: set[str], corrections: Corrections
) -> set[str]:
    allowed = corrections.folded("never-block") | corrections.folded("doubtful")
    listed = plain_words(read_cuss(sources, "index.js", CUSS_LIKELY)) | read_profanity(
        sources
    )
    roots = (listed | corrections.folded("also-block")) - allowed
    # Masking has to catch plurals that no dictionary lists.
    plurals = {plural(w) for w in roots if not re.search("([^su]s|ed|ing)$", w)}
    return (with_inflections(roots, dictionary) | plurals) - allowed


def find_doubtful(
    sources: Sources, dictionary: set[str], corrections: Corrections
) -> set[str]:
    innocent = corrections.folded("never-block")
    roots = (
        plain_words(read_cuss(sources, "index.js", CUSS_MAYBE))
        | corrections.folded("doubtful")
    ) - innocent
    return with_inflections(roots, dictionary) - innocent
