"""What the pipeline needs to know of a language."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from packs.corrections import Corrections
from packs.downloads import Sources
from packs.emoji import read_emoji_names
from packs.pack import Pack
from packs.word import Word


class Language(ABC):
    """A *word* is folded, as on tiles. A *spelling* has its accents and capitals."""

    # Both include the added words, and the words that will be blocked or removed.
    words: Collection[str]
    spellings: Collection[str]

    compress_words = True
    # What a noun adds to make its plural. A dictionary says which of them is real.
    plural_endings: tuple[str, ...] = ("s", "es")

    def __init__(self, pack: Pack, sources: Sources, corrections: Corrections) -> None:
        self.pack = pack
        self.sources = sources
        self.corrections = corrections
        self.load()

    @abstractmethod
    def load(self) -> None:
        """Read the sources, and set `words` and `spellings`."""

    def spellings_of(self, word: str) -> list[str]:
        return [word]

    def listed_as_common(self) -> set[str]:
        """The spellings that are common because a source lists them."""
        return read_emoji_names(self.sources, self.pack.code)

    @abstractmethod
    def ordinary_forms(self, base: str) -> set[str]:
        """The spellings that become common when their base is made common."""

    @abstractmethod
    def singulars(self, plural: str) -> set[str]:
        """The spellings that are common if this inflection is."""

    def listed_as_blocked(self) -> set[str]:
        """The spellings that are blocked because a source lists them."""
        return set()

    @abstractmethod
    def listed_as_unsuitable(self) -> set[str]:
        """The spellings that a source lists as offensive, but that are not blocked."""

    @abstractmethod
    def with_inflections(self, roots: set[str]) -> set[str]:
        """The words that some offensive spellings make offensive."""

    def offensive_spellings(self, roots: set[str]) -> set[str]:
        """The same as spellings, whether or not an innocent one folds alike."""
        return self.with_inflections(roots)

    @abstractmethod
    def blocked_forms(self, roots: set[str]) -> set[str]:
        """The words to block and mask, given the spellings that are blocked."""

    @abstractmethod
    def describe(
        self, playable: dict[str, list[str]], made_common: set[str], blocked: set[str]
    ) -> dict[str, Word]:
        """Each word's details, given the spellings that it may be shown in.

        No definition may use a blocked word.
        """

    @abstractmethod
    def licenses(self) -> dict[str, str]:
        """The text of each file in the pack's licenses/, by its name without .txt."""
