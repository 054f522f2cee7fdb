"""Read and write a pack's front-coded word list."""

import gzip
from collections.abc import Iterable, Iterator
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

EVERYDAY, COMMON, RARE = 1, 2, 3


class Word(NamedTuple):
    spelling: str
    level: int
    inflection: bool


def write_words(folder: Path, words: dict[str, Word]) -> None:
    """The keys of `words` are the folded forms, which give the order."""
    lines, previous = [], ""
    for _, (spelling, level, inflection) in sorted(words.items()):
        shared = min(len(commonprefix([previous, spelling])), len(spelling) - 1)
        mark = "\ti" if inflection and level < RARE else ""
        lines.append(f"{shared or ''}{spelling[shared:]}\t{level}{mark}\n")
        previous = spelling
    # No name and no time in the header, so that a rerun gives the same bytes.
    with (
        (folder / "words.txt.gz").open("wb") as file,
        gzip.GzipFile(filename="", mode="wb", fileobj=file, mtime=0) as packed,
    ):
        packed.write("".join(lines).encode())


def read_words(folder: Path) -> Iterator[Word]:
    packed = folder / "words.txt.gz"
    if packed.exists():
        text = gzip.decompress(packed.read_bytes())
    else:
        text = (folder / "words.txt").read_bytes()
    spelling = ""
    for line in text.decode().splitlines():
        coded, level, *marks = line.split("\t")
        rest = coded.lstrip("0123456789")
        spelling = spelling[: int(coded.removesuffix(rest) or 0)] + rest
        yield Word(spelling, int(level), bool(marks))


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())
