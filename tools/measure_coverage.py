#!/usr/bin/env python3
"""Measure how many of each language's most frequent words its pack accepts.

Needs wordfreq 3.1.1, which the build does not use. Of its 5,000 most frequent entries,
the raw figure counts those of two or more letters and nothing else. The other figure
sets aside names and foreign words, by a rule that never looks at the pack: they are
ten times as frequent in another of the six languages, or at least a fifth as frequent
in three of the other five. Local names, abbreviations and blocked words remain misses.
"""

import argparse
import importlib

from packs.files import read_words
from packs.languages import LANGUAGES
from packs.pack import Pack

MOST_FREQUENT = 5000

Frequencies = dict[str, float]


def is_name_or_foreign(word: str, own: Frequencies, others: list[Frequencies]) -> bool:
    ratios = sorted((other.get(word, 0) / own[word] for other in others), reverse=True)
    return ratios[0] >= 10 or ratios[2] >= 1 / 5


def share(words: list[str], missed: set[str]) -> str:
    accepted = sum(word not in missed for word in words)
    return f"{accepted / len(words):.1%} ({accepted:,} of {len(words):,})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the missed words")
    arguments = parser.parse_args()
    # Imported by name, so that type checking works where it is not installed.
    wordfreq = importlib.import_module("wordfreq")
    frequencies = {
        code: wordfreq.get_frequency_dict(code, "small") for code in LANGUAGES
    }

    for code, own in frequencies.items():
        pack = Pack(code)
        accepted = {pack.fold(word.spelling) for word in read_words(pack)}
        top = wordfreq.top_n_list(code, MOST_FREQUENT)
        words = [word for word in top if word.isalpha() and len(word) >= 2]
        others = [other for other in frequencies.values() if other is not own]
        native = [word for word in words if not is_name_or_foreign(word, own, others)]
        missed = {word for word in words if pack.fold(word) not in accepted}
        print(
            f"{code}: raw {share(words, missed)}, "
            f"names and foreign words aside {share(native, missed)}"
        )
        if arguments.misses:
            print(*(word for word in native if word in missed))


if __name__ == "__main__":
    main()
