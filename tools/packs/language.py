"""What the pipeline needs to know of a language."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from packs.corrections import Corrections
from packs.dice import DiceSettings
from packs.downloads import Sources
from packs.pack import Pack
from packs.word import Word


class Language(ABC):
    """A *word* is folded, as on tiles. A *spelling* has its accents and capitals."""

    # Both include the added words, and the words that will be blocked or removed.
    words: Collection[str]
    spellings: Collection[str]

    # None keeps the dice that the pack has.
    dice: DiceSettings | None = DiceSettings()
    compress_words = True
    # Whether an entry in doubtful.txt keeps a word from being blocked.
    doubtful_unblocks = False

    def __init__(self, pack: Pack, sources: Sources, corrections: Corrections) -> None:
        self.pack = pack
        self.sources = sources
        self.corrections = corrections
        self.load()

    @abstractmethod
    def load(self) -> None:
        """Read the sources, and set `words` and `spellings`."""

    def listed_as_blocked(self) -> set[str]:
        """The spellings that are blocked because a source lists them."""
        return set()

    @abstractmethod
    def listed_as_doubtful(self) -> set[str]:
        """The spellings that are rare because a source lists them as offensive."""

    @abstractmethod
    def with_inflections(self, roots: set[str]) -> set[str]:
        """The words that some offensive spellings make offensive."""

    @abstractmethod
    def blocked_forms(self, roots: set[str]) -> set[str]:
        """The words to block and mask, given the spellings that are blocked."""

    @abstractmethod
    def describe(
        self, playable: set[str], made_common: set[str], blocked: set[str]
    ) -> dict[str, Word]:
        """Each playable word's details. No definition may use a blocked word."""

    @abstractmethod
    def licenses(self) -> dict[str, str]:
        """The text of each file in the pack's licenses/, by its name without .txt."""
