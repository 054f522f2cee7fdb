"""Read the corrections and write the generated lists of the English pack."""

import gzip
import re
from collections.abc import Container, Iterable
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[3]
DATA = TOOLS.parent / "data" / "en"


def plain_words(entries: Iterable[str]) -> set[str]:
    return {entry for entry in entries if re.fullmatch("[a-z]{2,}", entry)}


def read_corrections(name: str, among: Container[str] | None = None) -> set[str]:
    path = TOOLS / "corrections" / "en" / f"{name}.txt"
    entries = set(re.sub("#.*", "", path.read_text("utf-8")).split())
    if malformed := entries - plain_words(entries):
        raise SystemExit(f"{path}: not two or more letters a-z: {sorted(malformed)}")
    if among is not None and (unknown := [w for w in entries if w not in among]):
        raise SystemExit(f"{path}: not in the dictionary: {sorted(unknown)}")
    return entries


def read_sense_choices() -> dict[str, tuple[str, int]]:
    """The part of speech and number of the WordNet sense to use for a word."""
    path = TOOLS / "corrections" / "en" / "senses.txt"
    choices = {}
    for entry in re.sub("#.*", "", path.read_text("utf-8")).split():
        match = re.fullmatch(r"([a-z]+):(noun|verb|adj|adv)(\d+)", entry)
        if not match:
            raise SystemExit(f"{path}: not like duck:noun1: {entry}")
        choices[match[1]] = match[2], int(match[3])
    return choices


def write_lines(name: str, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in sorted(lines)).encode()
    with (DATA / name).open("wb") as file:
        if name.endswith(".gz"):
            # No name and no time in the header, so that a rerun gives the same bytes.
            with gzip.GzipFile(filename="", mode="wb", fileobj=file, mtime=0) as packed:
                packed.write(text)
        else:
            file.write(text)
