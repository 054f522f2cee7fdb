"""Estimate how often a spelling is used, in uses per million words."""

import json
import math
from collections import Counter

from packs.downloads import Sources
from packs.pack import Pack
from packs.word_lists import read_subtitle_counts

# pyspellchecker omits words that its dictionaries lack, so summing it falls short.
MILLIONS_COUNTED = {"de": 170, "en": 1650, "es": 1000, "fr": 400, "nl": 400, "pt": 420}
RANKED = ("de", "es", "fr", "pt")
# What a word that one source lacks is taken to have there.
UNSEEN = 0.1
# A word written with a capital this many times as often as without is a name.
NAME_CAPITALS = 6
COMMONER_IN_PORTUGAL = 5
OFTEN, SELDOM = 8.0, 2.0


def read_subtitle_usage(sources: Sources, code: str) -> dict[str, float]:
    """Only lower-case uses were counted, so names add little to a word's usage."""
    counts = read_subtitle_counts(sources, code)
    return {word: count / MILLIONS_COUNTED[code] for word, count in counts.items()}


def read_subtitle_ranks(sources: Sources, code: str) -> dict[str, float]:
    """Newer subtitles, with capitals ignored. Zipf's law turns a rank into a count."""
    words = json.loads(sources.read(f"zxcvbn-{code}", "src/commonWords.json"))
    return {word: 70 * ((rank + 10) / 1000) ** -1.4 for rank, word in enumerate(words)}


def read_written_counts(sources: Sources, code: str) -> dict[str, float]:
    text = sources.read("spacy-lookups-data", f"*/data/{code}_lexeme_prob.json.gz")
    return {w: math.exp(p) * 1e6 for w, p in json.loads(text).items() if w.isalpha()}


def read_names(sources: Sources, code: str) -> set[str]:
    if code not in RANKED:
        return set()
    files = ("src/firstnames.json", "src/lastnames.json")
    return {n for f in files for n in json.loads(sources.read(f"zxcvbn-{code}", f))}


class Usage:
    def __init__(self, sources: Sources, pack: Pack) -> None:
        ranks = {code: read_subtitle_ranks(sources, code) for code in RANKED}
        counts = read_subtitle_usage(sources, pack.code)
        self.english = read_subtitle_usage(sources, "en")
        self._spoken = ranks.pop(pack.code, counts)
        # A name in a film is in the subtitles of every language.
        abroad = Counter(word for words in ranks.values() for word in words)
        self.international = {word for word, n in abroad.items() if n >= 2}
        self.names = self.international | read_names(sources, pack.code)
        self._cased = counts
        if pack.code in ("de", "es"):
            self._spoken = counts | self._spoken
            self._cased = read_written_counts(sources, pack.code)
        if pack.code == "es":
            # The written counts split some words in two, as "al" and "consigo".
            for word, usage in counts.items():
                if self._cased.get(word, 0) < usage / 200:
                    self._cased[word] = usage
        if pack.code == "pt":
            # The counts are of Portugal's spellings, so they miss "ônibus" and "mamãe".
            for word, usage in self._spoken.items():
                if usage > SELDOM and word not in self.names:
                    counts[word] = max(counts.get(word, 0), usage / 4)
        if pack.code == "nl":
            # The Dutch counts miss the words with an accent or that start with "aa".
            for word, usage in read_subtitle_ranks(sources, "nl").items():
                if word.startswith("aa") or not word.isascii():
                    counts.setdefault(word, usage)

    def seen(self) -> set[str]:
        return self._cased.keys() | self._spoken.keys()

    def is_mostly_capitalised(self, spelling: str) -> bool:
        capitalised = self._cased.get(spelling.capitalize(), 0)
        # "Bonjour" mostly starts a sentence, but no name is often in lower case.
        if spelling in self.names and self._cased.get(spelling, 0) < OFTEN:
            capitalised = max(capitalised, self._spoken.get(spelling, 0))
        return capitalised > NAME_CAPITALS * self._cased.get(spelling, 0)

    def is_european_portuguese(self, spelling: str) -> bool:
        """The subtitle counts are mostly from Portugal, and the ranks from Brazil."""
        brazilian = self._spoken.get(spelling, 2 * UNSEEN)
        european = self._cased.get(spelling, 0)
        return brazilian < SELDOM and european > COMMONER_IN_PORTUGAL * brazilian

    def of(self, spelling: str) -> float:
        # Subtitles are mostly typed without the ligature.
        typed = spelling.replace("œ", "oe")
        cased = self._cased.get(typed, 0.0)
        spoken = self._spoken.get(typed.lower(), 0.0)
        if not spoken:
            return min(cased, math.sqrt(cased * UNSEEN * 2))
        usage = math.sqrt(spoken * (cased or UNSEEN))
        if typed.lower() in self.international:
            return min(usage, 2 * cased)
        # Only the cased counts tell "weg" from "Weg", or a word from a local name.
        return min(usage, 5 * cased) if cased else min(usage, 1.0)
