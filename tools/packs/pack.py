"""A pack's folder, its alphabet, and the rules that fold a spelling into tiles."""

import tomllib
import unicodedata
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"


class FoldTable(dict[int, str]):
    """A table for str.translate that strips the accents of any character it lacks."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFD", chr(code))
        self[code] = "".join(c for c in parts if not unicodedata.combining(c))
        return self[code]


class Pack:
    def __init__(self, code: str, root: Path = DATA) -> None:
        self.code = code
        self.folder = root / code
        settings = tomllib.loads((self.folder / "pack.toml").read_text("utf-8"))
        self.letters: str = settings["letters"]
        self.accents: bool = settings.get("accents", True)
        self.capitals: bool = settings.get("capitals", False)
        folds = settings.get("folds", {}) | {letter: letter for letter in self.letters}
        self._folds = FoldTable({ord(char): tiles for char, tiles in folds.items()})

    def fold(self, spelling: str) -> str:
        return unicodedata.normalize("NFKC", spelling).lower().translate(self._folds)

    def can_spell(self, spelling: str) -> bool:
        tiles = self.fold(spelling) if self.accents else spelling
        return len(tiles) >= 2 and not tiles.strip(self.letters)
