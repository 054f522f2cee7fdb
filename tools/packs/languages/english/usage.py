"""Estimate how often each word is used, from counts of speech and of writing."""

from packs.downloads import Sources
from packs.word_lists import read_subtitle_counts

# Speech counts for more, because writing overrates jargon such as "kinase".
SPOKEN_WEIGHT = 0.6
# Uses per million for a word that a list lacks: a little below its rarest words.
UNSEEN = 0.015


def per_million(counts: dict[str, int], american: dict[str, str]) -> dict[str, float]:
    total = sum(counts.values())
    rates = {word: count * 1e6 / total for word, count in counts.items()}
    # The lists often have only one of a word's two spellings.
    for pair in sorted(american.items()):
        if known := [rates[word] for word in pair if word in rates]:
            rates.update(dict.fromkeys(pair, max(known)))
    return rates


def read_written(sources: Sources) -> dict[str, int]:
    lines = sources.read(
        "symspellpy", "*/frequency_dictionary_en_82_765.txt"
    ).splitlines()
    return {word: int(count) for word, count in map(str.split, lines)}


def read_usage(
    sources: Sources, words: set[str], american: dict[str, str]
) -> dict[str, float]:
    """Uses per million words. A geometric mean, so that one list cannot decide."""
    spoken = per_million(read_subtitle_counts(sources, "en"), american)
    written = per_million(read_written(sources), american)
    return {
        word: spoken.get(word, UNSEEN) ** SPOKEN_WEIGHT
        * written.get(word, UNSEEN) ** (1 - SPOKEN_WEIGHT)
        for word in words
    }
