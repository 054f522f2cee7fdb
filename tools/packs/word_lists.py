"""Read the word counts and offensive words that several languages draw on."""

import json
import re

from packs.downloads import Sources

# pyspellchecker gives this count to every word that it saw less often, or never.
PLACEHOLDER_COUNT = 50
# cuss rates how likely a word is to be meant offensively.
CUSS_MAYBE, CUSS_LIKELY = 1, 2


def read_subtitle_counts(sources: Sources, code: str) -> dict[str, int]:
    text = sources.read("pyspellchecker", f"spellchecker/resources/{code}.json.gz")
    return {w: n for w, n in json.loads(text).items() if n != PLACEHOLDER_COUNT}


def read_cuss(sources: Sources, file: str, rating: int) -> set[str]:
    script = sources.read("cuss", file)
    return set(re.findall(rf"^  (\w+): {rating},?$", script, re.MULTILINE))
