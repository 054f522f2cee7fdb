"""Read a language's corrections. docs/words.md says what each file does."""

import re
from collections.abc import Container, Iterable
from itertools import groupby
from pathlib import Path

from packs.pack import Pack

CORRECTIONS = Path(__file__).resolve().parents[1] / "corrections"


def any_of(pieces: set[str]) -> str:
    """A regular expression that branches letter by letter: a flat one is far slower."""
    if "" in pieces:
        return ""
    branches = (
        re.escape(first) + any_of({piece[1:] for piece in group})
        for first, group in groupby(sorted(pieces), lambda piece: piece[0])
    )
    return f"(?:{'|'.join(branches)})"


class Corrections:
    def __init__(self, pack: Pack, root: Path = CORRECTIONS) -> None:
        self._pack = pack
        self._folder = root / pack.code

    def text(self, name: str) -> str:
        """A file without its comments. A missing file is empty."""
        path = self._folder / f"{name}.txt"
        return re.sub("#.*", "", path.read_text("utf-8")) if path.exists() else ""

    def entries(self, name: str) -> list[str]:
        """A file's entries, unchecked."""
        return self.text(name).split()

    def error(self, name: str, problem: str, entries: Iterable[str]) -> SystemExit:
        return SystemExit(f"{self._folder / name}.txt: {problem}: {sorted(entries)}")

    def spellings(self, name: str) -> set[str]:
        entries = set(self.entries(name))
        self._check_spelling(name, entries)
        return entries

    def folded(self, name: str, among: Container[str] | None = None) -> set[str]:
        """A file's words as on tiles. One outside `among` is taken for a typo."""
        words = set(map(self._pack.fold, self.spellings(name)))
        if among is not None and (unknown := [w for w in words if w not in among]):
            raise self.error(name, "not in the dictionary", unknown)
        return words

    def families(self, name: str) -> dict[str, set[str]]:
        """Each base with its other forms, from `pez,peces` or `selfie,-s`."""
        families: dict[str, set[str]] = {}
        for entry in self.entries(name):
            base, *rest = entry.split(",")
            forms = {base + f[1:] if f.startswith("-") else f for f in rest}
            self._check_spelling(name, {base} | forms)
            families.setdefault(base, set()).update(forms - {base})
        return families

    def matching(self, name: str, spellings: Iterable[str]) -> set[str]:
        """A file's words, and the spellings that match one with `*` at either end."""
        entries = set(self.entries(name))
        self._check_spelling(name, {entry.strip("*") for entry in entries})
        plain = {entry for entry in entries if "*" not in entry}
        if plain == entries:
            return plain
        # Each word stands between spaces, so a pattern is a plain piece of text.
        pieces = (f" {entry.lower()} " for entry in entries - plain)
        pieces = (p.removeprefix(" *").removesuffix("* ") for p in pieces)
        pattern = re.compile(any_of(set(pieces)))
        return plain | {w for w in spellings if pattern.search(f" {w.lower()} ")}

    def _check_spelling(self, name: str, entries: set[str]) -> None:
        if bad := [entry for entry in entries if not self._pack.can_spell(entry)]:
            raise self.error(name, "not words of this alphabet", bad)
