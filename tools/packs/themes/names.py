"""Look up what a theme's members are called in a language."""

import json
from typing import NamedTuple

from packs.downloads import Sources

# The other themes are made of emoji.
CLDR_TABLES = {"countries": "territories", "languages": "languages"}
NOTICE = """\
The lists in themes/ are chosen and adapted from the Unicode Consortium's CLDR: the
names of countries and languages from cldr-localenames-full, and the names and keywords
of emoji from emojibase-data, whose own licence is in emojibase.txt.

"""


class Names(NamedTuple):
    # These are entries unless a correction drops them.
    usual: set[str]
    # Phrases from which a correction may pick an entry.
    others: set[str]


def cldr_names(sources: Sources, code: str, table: str, members: list[str]) -> Names:
    locale = json.loads(sources.read("cldr", f"main/{code}/{table}.json"))["main"][code]
    names = locale["localeDisplayNames"][table]
    if unknown := set(members) - names.keys():
        raise SystemExit(f"CLDR has no such {table}: {sorted(unknown)}")
    others = {name for key, name in names.items() if key.split("-alt-")[0] in members}
    return Names({names[member] for member in members}, others)


def emoji_names(sources: Sources, code: str, members: list[str]) -> Names:
    """A name of several words mostly describes the picture, as "dog face" does."""
    english = json.loads(sources.read("emojibase", "en/compact.json"))
    hexcodes = {emoji["label"]: emoji["hexcode"] for emoji in english}
    if unknown := set(members) - hexcodes.keys():
        raise SystemExit(f"Emojibase has no such emoji: {sorted(unknown)}")
    wanted = {hexcodes[member] for member in members}
    local = json.loads(sources.read("emojibase", f"{code}/compact.json"))
    chosen = [emoji for emoji in local if emoji["hexcode"] in wanted]
    labels = {emoji["label"] for emoji in chosen}
    keywords = {tag for emoji in chosen for tag in emoji.get("tags", ())}
    return Names(
        {label for label in labels if len(label.split()) == 1}, labels | keywords
    )


def read_names(sources: Sources, code: str, theme: str, members: list[str]) -> Names:
    if theme in CLDR_TABLES:
        names = cldr_names(sources, code, CLDR_TABLES[theme], members)
    else:
        names = emoji_names(sources, code, members)
    # Players type the straight apostrophe.
    return Names(*({name.replace("’", "'") for name in part} for part in names))


def cldr_license(sources: Sources) -> str:
    return NOTICE + sources.read("cldr", "LICENSE")
