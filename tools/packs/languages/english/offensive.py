"""Find the blocked and the doubtful words."""

import json
import re
from pathlib import Path

from packs.languages.english.lists import plain_words, read_corrections

CUSS_MAYBE, CUSS_LIKELY = 1, 2


def read_cuss(sources: Path, rating: int) -> set[str]:
    script = (sources / "cuss/index.js").read_text("utf-8")
    return set(re.findall(rf"^  ([a-z]+): {rating},?$", script, re.MULTILINE))


def read_profanity(sources: Path) -> set[str]:
    script = (sources / "profanity/dist/data/profane-words.js").read_text("utf-8")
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


def find_blocked(sources: Path, dictionary: set[str]) -> set[str]:
    allowed = read_corrections("never-block") | read_corrections("doubtful")
    listed = read_cuss(sources, CUSS_LIKELY) | read_profanity(sources)
    roots = (listed | read_corrections("also-block")) - allowed
    # Masking has to catch plurals that no dictionary lists.
    plurals = {plural(w) for w in roots if not re.search("([^su]s|ed|ing)$", w)}
    return (with_inflections(roots, dictionary) | plurals) - allowed


def find_doubtful(sources: Path, dictionary: set[str]) -> set[str]:
    innocent = read_corrections("never-block")
    roots = (read_cuss(sources, CUSS_MAYBE) | read_corrections("doubtful")) - innocent
    return with_inflections(roots, dictionary) - innocent
