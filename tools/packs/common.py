"""Make common the words that the counts underrate."""

from packs.language import Language
from packs.word import COMMON, RARE, Word


def raise_forms(language: Language, words: dict[str, Word], bases: set[str]) -> None:
    """Whoever knows a word knows its ordinary forms."""
    added = language.corrections.families("add")
    for base in bases:
        for form in language.ordinary_forms(base) | added.get(base, set()):
            word = language.pack.fold(form)
            if word in words and words[word].level == RARE:
                words[word] = words[word]._replace(level=COMMON, is_inflection=True)


def raise_singulars(language: Language, words: dict[str, Word]) -> None:
    """The counts often see only "peas" or "lentils", but not the singular."""
    plurals = [w.spelling for w in words.values() if w.level < RARE and w.is_inflection]
    for plural in plurals:
        for singular in language.singulars(plural):
            word = language.pack.fold(singular)
            if word in words and words[word].level == RARE:
                words[word] = words[word]._replace(level=COMMON)
