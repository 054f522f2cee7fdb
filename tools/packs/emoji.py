"""Read the names of emoji: everyday things, which film subtitles seldom mention."""

import json

from packs.downloads import Sources

# Animals and nature, food and drink, travel and places, activities, and objects.
GROUPS = range(3, 8)
NOTICE = """\
The names of emoji help to choose which words are common, and fill the themes.
They come from
emojibase-data, which takes them from the Unicode Consortium's CLDR.

"""


def read_emoji_names(sources: Sources, code: str) -> set[str]:
    """Only names of one word: longer ones and keywords bring in places and jargon."""
    emoji = json.loads(sources.read("emojibase", f"{code}/compact.json"))
    names = (entry["label"] for entry in emoji if entry.get("group") in GROUPS)
    return {name for name in names if name.isalpha()}


def emoji_license(sources: Sources) -> str:
    return NOTICE + sources.read("emojibase", "LICENSE")
