"""Read the lists of offensive English words, and guess their forms."""

import json
import re

from packs.downloads import Sources
from packs.languages.english.vocabulary import plain_words
from packs.word_lists import CUSS_LIKELY, CUSS_MAYBE, read_cuss

# What is built on an offensive word is as offensive: "whorishly", "sadistically".
DERIVED_ENDINGS = ("ly", "ally", "ness", "nesses", "ish", "ishly", "ism", "isms")


def read_profanity(sources: Sources) -> set[str]:
    script = sources.read("profanity", "dist/data/profane-words.js")
    english = re.findall(r'"en",\s*(\[.*?"),?\s*\]', script, re.DOTALL)[0]
    return plain_words(entry.lower() for entry in json.loads(english + "]"))


def read_blocked(sources: Sources) -> set[str]:
    likely = plain_words(read_cuss(sources, "index.js", CUSS_LIKELY))
    return likely | read_profanity(sources)


def read_unsuitable(sources: Sources) -> set[str]:
    return plain_words(read_cuss(sources, "index.js", CUSS_MAYBE))


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def plurals(words: set[str]) -> set[str]:
    """The plurals of the words that do not look inflected already."""
    return {plural(w) for w in words if not re.search("([^su]s|ed|ing)$", w)}


def suffixed(word: str) -> set[str]:
    """Guess generously: the caller keeps only the guesses that are real words."""
    stems = {word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)}
    endings = ("es", "ed", "ing", "ings", "er", "ers", "est")
    forms = {stem + ending for stem in stems for ending in endings}
    # A short word is the start of too many others: "ho" is not in "holy".
    if len(word) > 4:
        forms |= {stem + end for stem in stems | {word} for end in DERIVED_ENDINGS}
    return forms | {plural(word), word + "s", word + "ing"}
