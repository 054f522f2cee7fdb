"""Guess the families in a word list that names no base forms."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from packs.families.lexicon import Families
from packs.families.usage import Usage

# A noun far commoner than its supposed base only looks like a form of it.
COMMONER_THAN_BASE = 4


def stems_before(word: str, ending: re.Pattern[str]) -> Iterator[str]:
    """The stems that are left when an ending that fits is cut off."""
    cuts = range(len(word), max(1, len(word) - 6), -1)
    return (word[:cut] for cut in cuts if ending.fullmatch(word, cut))


def without_infix(stem: str, infixes: Iterable[str]) -> Iterator[str]:
    """A stem, with and without the "ge" or "zu" that may follow a separable prefix."""
    yield stem
    for infix in infixes:
        before, found, after = stem.partition(infix)
        if found and len(after) > 1 and (before or infix == "ge"):
            yield before + after


def guess_families(
    words: set[str],
    usage: Usage,
    bases_of: Callable[[str, set[str], Usage], Iterator[str]],
    strong_stems: list[str],
) -> Families:
    strong = re.compile(f"(.*?(?:{'|'.join(strong_stems)}))(?:e?n|e?s?t|e)?")
    families: Families = defaultdict(set)
    seen = usage.seen()
    for word in words:
        # A word that nobody uses is rare, whatever it is a form of.
        if word not in seen and word.lower() not in seen:
            families[word].add(word)
            continue
        bases = {b for b in bases_of(word, words, usage) if b != word and b in words}
        if bases:
            families[max(sorted(bases), key=usage.of)].add(word)
        elif strong_stems and word.islower() and (match := strong.fullmatch(word)):
            # A strong verb's form goes under a made-up base, to count as an inflection.
            families[f"{match[1]}-"].add(word)
        else:
            families[word].add(word)
    return dict(families)
