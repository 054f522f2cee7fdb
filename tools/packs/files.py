"""Write a pack's generated files, and read its words back."""

import gzip
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from os.path import commonprefix
from pathlib import Path

from packs.downloads import read_text
from packs.pack import Pack
from packs.word import RARE, Word


def write_lines(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines).encode()
    with path.open("wb") as file:
        if path.suffix == ".gz":
            # No name and no time in the header, so that a rerun gives the same bytes.
            with gzip.GzipFile(filename="", mode="wb", fileobj=file, mtime=0) as packed:
                packed.write(text)
        else:
            file.write(text)


def write_words(folder: Path, words: dict[str, Word], *, compress: bool) -> None:
    """Write words in the order of their keys, which are their folded forms.

    To compress is to gzip, to replace the letters shared with the previous word by
    their number, and to leave rare inflections unmarked.
    """
    lines, previous = [], ""
    for key in sorted(words):
        for word in (words[key], *words[key].others):
            spelling, level = word.spelling, word.level
            shared = len(commonprefix([previous, spelling[:-1]])) if compress else 0
            marks = "i" * (word.is_inflection and not (compress and level == RARE))
            marks += "u" * word.is_unsuitable
            lines.append(f"{shared or ''}{spelling[shared:]}\t{level}\t{marks}".strip())
            previous = spelling
    write_lines(folder / ("words.txt.gz" if compress else "words.txt"), lines)


def read_lines(folder: Path) -> Iterator[Word]:
    """Every spelling in a pack's list."""
    packed = folder / "words.txt.gz"
    text = read_text(packed if packed.exists() else folder / "words.txt")
    spelling = ""
    for line in text.splitlines():
        coded, level, marks = f"{line}\t".split("\t")[:3]
        rest = coded.lstrip("0123456789")
        spelling = spelling[: int(coded.removesuffix(rest) or 0)] + rest
        yield Word(spelling, int(level), "i" in marks, is_unsuitable="u" in marks)


def read_words(pack: Pack) -> Iterator[Word]:
    """Every word, as its first spelling."""
    lines = read_lines(pack.folder)
    for _, (first, *others) in groupby(lines, lambda word: pack.fold(word.spelling)):
        yield first._replace(others=tuple(others))


def read_levels(pack: Pack) -> dict[str, int]:
    """Each folded word's level."""
    return {pack.fold(word.spelling): word.level for word in read_words(pack)}


def write_definitions(folder: Path, words: dict[str, Word]) -> None:
    if lines := [f"{key}\t{w.definition}" for key, w in words.items() if w.definition]:
        write_lines(folder / "definitions.tsv.gz", sorted(lines))


def write_dice(folder: Path, sets: dict[str, list[str]]) -> None:
    lines = [f"{n} = {json.dumps(sets[n], ensure_ascii=False)}" for n in sets]
    write_lines(folder / "dice.toml", ["qu = true", *lines])


def write_licenses(folder: Path, licenses: dict[str, str]) -> None:
    (folder / "licenses").mkdir(exist_ok=True)
    for name, text in licenses.items():
        (folder / "licenses" / f"{name}.txt").write_bytes(text.encode())
