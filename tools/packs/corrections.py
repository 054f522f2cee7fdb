"""Read the corrections."""

import re
from collections.abc import Iterable
from pathlib import Path

from packs.pack import Pack

CORRECTIONS = Path(__file__).resolve().parents[1] / "corrections"


def read_entries(pack: Pack, name: str) -> set[str]:
    path = CORRECTIONS / pack.code / f"{name}.txt"
    if not path.exists():
        return set()
    entries = set(re.sub("#.*", "", path.read_text("utf-8")).split())
    if bad := [e for e in entries if not pack.can_spell(pack.fold(e.strip("*")))]:
        raise SystemExit(f"{path}: not words of this alphabet: {sorted(bad)}")
    return entries


def read_folded(pack: Pack, name: str) -> set[str]:
    return {pack.fold(entry) for entry in read_entries(pack, name)}


def select(entries: set[str], spellings: Iterable[str]) -> set[str]:
    """The plain entries, and the spellings that match one with `*` at either end."""
    plain = {entry for entry in entries if "*" not in entry}
    if plain == entries:
        return plain
    patterns = (
        f"^{e}$".replace("^*", "").replace("*$", "") for e in sorted(entries - plain)
    )
    pattern = re.compile("|".join(patterns).lower())
    return plain | {word for word in spellings if pattern.search(word.lower())}
