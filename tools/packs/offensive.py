"""Find the blocked words, and the unsuitable ones, which may be played."""

from typing import NamedTuple

from packs.language import Language


class Offensive(NamedTuple):
    words: set[str]
    # A spelling can be offensive though its word is not, as "cocô" beside "coco".
    spellings: set[str]


def listed_in(language: Language, name: str) -> set[str]:
    return language.corrections.matching(name, language.spellings)


def named_in(language: Language, name: str) -> set[str]:
    """A file's whole words, without its patterns."""
    return {entry for entry in language.corrections.entries(name) if "*" not in entry}


def without(spellings: set[str], spared: set[str]) -> set[str]:
    """The sources ignore capitals, so this does too."""
    lower = {spelling.lower() for spelling in spared}
    return {spelling for spelling in spellings if spelling.lower() not in lower}


def find_blocked(language: Language) -> Offensive:
    innocent = listed_in(language, "never-block")
    # unsuitable.txt overrules a source, but not also-block.txt. Its patterns do not,
    # as nobody sees which slurs they catch.
    milder = innocent | named_in(language, "unsuitable")
    blocked = Offensive(set(), set())
    for listed, spared in (
        (language.listed_as_blocked(), milder),
        (listed_in(language, "also-block"), innocent),
    ):
        roots = without(listed, spared)
        spared_words = set(map(language.pack.fold, spared))
        blocked.words.update(language.blocked_forms(roots) - spared_words)
        blocked.spellings.update(without(language.offensive_spellings(roots), spared))
    return blocked


def find_unsuitable(language: Language) -> Offensive:
    # A word that both files name in full is spared from blocking, and no more.
    named = named_in(language, "unsuitable")
    innocent = without(listed_in(language, "never-block"), named)
    listed = language.listed_as_unsuitable() | listed_in(language, "unsuitable")
    roots = without(listed, innocent)
    return Offensive(
        language.with_inflections(roots) - set(map(language.pack.fold, innocent)),
        without(language.offensive_spellings(roots), innocent),
    )
