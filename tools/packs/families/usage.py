"""Estimate how often a spelling is used, in uses per million words."""

import json
import math
from collections import Counter
from dataclasses import dataclass, field

from packs.downloads import Sources
from packs.word_lists import read_subtitle_counts

# pyspellchecker omits words that its dictionaries lack, so summing it falls short.
MILLIONS_COUNTED = {"de": 170, "en": 1650, "es": 1000, "fr": 400, "nl": 400, "pt": 420}
# The languages whose ranks and names are compared to find international words.
RANKED = ("de", "es", "fr", "pt")
# The usage that is assumed for a word that one of two sources lacks.
UNSEEN = 0.1
# A word written with a capital this many times as often as without is a name.
NAME_CAPITALS = 6
# No name has this usage in lower case.
OFTEN = 8.0


def read_subtitle_usage(sources: Sources, code: str) -> dict[str, float]:
    """Only lower-case uses were counted, so names add little to a word's usage."""
    counts = read_subtitle_counts(sources, code)
    return {word: count / MILLIONS_COUNTED[code] for word, count in counts.items()}


def read_subtitle_ranks(sources: Sources, code: str) -> dict[str, float]:
    """Newer subtitles, with capitals ignored. Zipf's law turns a rank into a count."""
    words = json.loads(sources.read(f"zxcvbn-{code}", "src/commonWords.json"))
    return {word: 70 * ((rank + 10) / 1000) ** -1.4 for rank, word in enumerate(words)}


def read_written_usage(sources: Sources, code: str) -> dict[str, float]:
    text = sources.read("spacy-lookups-data", f"*/data/{code}_lexeme_prob.json.gz")
    return {w: math.exp(p) * 1e6 for w, p in json.loads(text).items() if w.isalpha()}


def read_names(sources: Sources, code: str) -> set[str]:
    if code not in RANKED:
        return set()
    files = ("src/firstnames.json", "src/lastnames.json")
    return {n for f in files for n in json.loads(sources.read(f"zxcvbn-{code}", f))}


@dataclass
class Usage:
    # Counts of speech, which ignore capitals, and counts that tell capitals apart.
    spoken: dict[str, float]
    cased: dict[str, float]
    english: dict[str, float] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    international: set[str] = field(default_factory=set)

    def seen(self) -> set[str]:
        return self.cased.keys() | self.spoken.keys()

    def is_mostly_capitalised(self, spelling: str) -> bool:
        capitalised = self.cased.get(spelling.capitalize(), 0)
        # "Bonjour" mostly starts a sentence, but no name is often in lower case.
        if spelling in self.names and self.cased.get(spelling, 0) < OFTEN:
            capitalised = max(capitalised, self.spoken.get(spelling, 0))
        return capitalised > NAME_CAPITALS * self.cased.get(spelling, 0)

    def of(self, spelling: str) -> float:
        # Subtitles are mostly typed without the ligature.
        typed = spelling.replace("œ", "oe")
        cased = self.cased.get(typed, 0.0)
        spoken = self.spoken.get(typed.lower(), 0.0)
        if not spoken:
            return min(cased, math.sqrt(cased * UNSEEN * 2))
        usage = math.sqrt(spoken * (cased or UNSEEN))
        if typed.lower() in self.international:
            return min(usage, 2 * cased)
        # Only the cased counts tell "weg" from "Weg", or a word from a local name.
        return min(usage, 5 * cased) if cased else min(usage, 1.0)


def make_usage(
    sources: Sources, code: str, spoken: dict[str, float], cased: dict[str, float]
) -> Usage:
    """Add to a language's counts what is needed to spot names and English words."""
    others = (read_subtitle_ranks(sources, other) for other in RANKED if other != code)
    # A name in a film is in the subtitles of every language.
    languages = Counter(word for words in others for word in words)
    international = {word for word, count in languages.items() if count >= 2}
    names = international | read_names(sources, code)
    return Usage(
        spoken, cased, read_subtitle_usage(sources, "en"), names, international
    )
