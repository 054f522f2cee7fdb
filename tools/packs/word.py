"""What a pack says of a word."""

from typing import NamedTuple

EVERYDAY, COMMON, RARE = 1, 2, 3


class Word(NamedTuple):
    spelling: str
    level: int
    is_inflection: bool = False
    definition: str | None = None
    # It may be played, but the bot never picks or features it.
    is_unsuitable: bool = False
    # The other spellings that fold alike. The first spelling's level stands for all.
    others: tuple["Word", ...] = ()
