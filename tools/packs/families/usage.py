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


@dataclass(frozen=True)
class UsageReader:
    sources: Sources
    code: str

    def subtitles(self) -> dict[str, float]:
        """Only lower-case uses were counted, so names add little to a word's usage."""
        counts = read_subtitle_counts(self.sources, self.code)
        return {w: n / MILLIONS_COUNTED[self.code] for w, n in counts.items()}

    def ranked(self) -> dict[str, float]:
        """Newer subtitles, with capitals ignored. Zipf's law turns ranks into usage."""
        words = self._zxcvbn_list("commonWords")
        return {w: 70 * ((rank + 10) / 1000) ** -1.4 for rank, w in enumerate(words)}

    def written(self) -> dict[str, float]:
        path = f"*/data/{self.code}_lexeme_prob.json.gz"
        logs = json.loads(self.sources.read("spacy-lookups-data", path))
        return {w: math.exp(p) * 1e6 for w, p in logs.items() if w.isalpha()}

    def combine(self, spoken: dict[str, float], cased: dict[str, float]) -> Usage:
        """Add to a language's counts what is needed to spot names and English words."""
        others = (UsageReader(self.sources, c) for c in RANKED if c != self.code)
        # A name in a film is in the subtitles of every language.
        languages = Counter(word for other in others for word in other.ranked())
        international = {word for word, count in languages.items() if count >= 2}
        lists = ("firstnames", "lastnames") if self.code in RANKED else ()
        names = international.union(*map(self._zxcvbn_list, lists))
        english = UsageReader(self.sources, "en").subtitles()
        return Usage(spoken, cased, english, names, international)

    def _zxcvbn_list(self, name: str) -> list[str]:
        text = self.sources.read(f"zxcvbn-{self.code}", f"src/{name}.json")
        return list(json.loads(text))
