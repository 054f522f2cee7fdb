"""Read what each theme holds in every language, and one language's corrections."""

import re
from pathlib import Path

from packs.corrections import Corrections

MEMBERS = Path(__file__).resolve().parents[2] / "themes"
ACTIONS = ("drop", "pick", "add")

# The entries under each heading, such as `[animals drop]`, by theme and action.
Fixes = dict[tuple[str, str], set[str]]


def split_entries(text: str) -> list[str]:
    """Commas and line ends separate the entries, which may contain spaces."""
    pieces = re.split("[,\n]", re.sub("#.*", "", text))
    return [piece.strip() for piece in pieces if piece.strip()]


def read_members(folder: Path = MEMBERS) -> dict[str, list[str]]:
    """Each theme's emoji, territories or languages."""
    paths = sorted(folder.glob("*.txt"))
    return {path.stem: split_entries(path.read_text("utf-8")) for path in paths}


def read_fixes(corrections: Corrections, themes: list[str]) -> Fixes:
    fixes: Fixes = {(theme, action): set() for theme in themes for action in ACTIONS}
    stray, *sections = corrections.text("themes").split("[")
    if entries := split_entries(stray):
        raise corrections.error("themes", "under no heading", entries)
    for section in sections:
        heading, _, body = section.partition("]")
        theme, _, action = heading.partition(" ")
        if (theme, action) not in fixes:
            raise corrections.error("themes", "unknown heading", [heading])
        fixes[theme, action].update(split_entries(body))
    return fixes
