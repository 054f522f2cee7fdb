"""Estimate how often each word is used, from counts of speech and of writing."""

import gzip
import json
from pathlib import Path

SPOKEN = "pyspellchecker/spellchecker/resources/en.json.gz"
WRITTEN = "symspellpy/symspellpy/frequency_dictionary_en_82_765.txt"

# Speech counts for more, because writing overrates jargon such as "kinase".
SPOKEN_WEIGHT = 0.6
# Uses per million for a word that a list lacks: a little below its rarest words.
UNSEEN = 0.015
# pyspellchecker gives this count to every word that it saw less often, or never.
PADDED_COUNT = 50


def per_million(counts: dict[str, int], american: dict[str, str]) -> dict[str, float]:
    total = sum(counts.values())
    rates = {word: count * 1e6 / total for word, count in counts.items()}
    # The lists often have only one of a word's two spellings.
    for pair in sorted(american.items()):
        if known := [rates[word] for word in pair if word in rates]:
            rates.update(dict.fromkeys(pair, max(known)))
    return rates


def read_spoken(sources: Path) -> dict[str, int]:
    counts = json.loads(gzip.decompress((sources / SPOKEN).read_bytes()))
    return {word: count for word, count in counts.items() if count > PADDED_COUNT}


def read_written(sources: Path) -> dict[str, int]:
    lines = (sources / WRITTEN).read_text("utf-8-sig").splitlines()
    return {word: int(count) for word, count in map(str.split, lines)}


def read_usage(
    sources: Path, words: set[str], american: dict[str, str]
) -> dict[str, float]:
    """Uses per million words. A geometric mean, so that one list cannot decide."""
    spoken = per_million(read_spoken(sources), american)
    written = per_million(read_written(sources), american)
    return {
        word: spoken.get(word, UNSEEN) ** SPOKEN_WEIGHT
        * written.get(word, UNSEEN) ** (1 - SPOKEN_WEIGHT)
        for word in words
    }
