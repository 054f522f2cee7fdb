"""What a pack says of a word."""

from typing import NamedTuple

EVERYDAY, COMMON, RARE = 1, 2, 3


class Word(NamedTuple):
    spelling: str
    level: int
    is_inflection: bool = False
    definition: str | None = None
