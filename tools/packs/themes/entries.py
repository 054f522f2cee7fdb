"""Say what may stand in a theme."""

import re

from packs.downloads import read_text
from packs.files import read_words
from packs.pack import Pack

MAX_LENGTH = 40


def words_of(entry: str) -> list[str]:
    return re.split("[ '-]", entry)


def is_well_formed(pack: Pack, entry: str) -> bool:
    """Words in the pack's letters, joined by single spaces, hyphens or apostrophes."""
    words = words_of(pack.fold(entry))
    spelt = all(word and set(word) <= set(pack.letters) for word in words)
    return spelt and len(entry) <= MAX_LENGTH


class Decency:
    """What a built pack blocks, or marks as unsuitable."""

    def __init__(self, pack: Pack) -> None:
        self._fold = pack.fold
        self._words = set(read_text(pack.folder / "blocked.txt").split())
        # An unsuitable "cocô" must not take the innocent "coco" with it.
        self._spellings: set[str] = set()
        for word in read_words(pack):
            if word.is_unsuitable:
                self._words.add(pack.fold(word.spelling))
            self._spellings.update(
                other.spelling.lower() for other in word.others if other.is_unsuitable
            )

    def allows(self, entry: str) -> bool:
        words = words_of(entry.lower())
        return not any(
            word in self._spellings or self._fold(word) in self._words
            for word in (*words, "".join(words))
        )
