"""Write the generated lists of the English pack."""

import gzip
import re
from collections.abc import Iterable
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[3]
DATA = TOOLS.parent / "data" / "en"


def plain_words(entries: Iterable[str]) -> set[str]:
    return {entry for entry in entries if re.fullmatch("[a-z]{2,}", entry)}


def write_lines(name: str, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in sorted(lines)).encode()
    with (DATA / name).open("wb") as file:
        if name.endswith(".gz"):
            # No name and no time in the header, so that a rerun gives the same bytes.
            with gzip.GzipFile(filename="", mode="wb", fileobj=file, mtime=0) as packed:
                packed.write(text)
        else:
            file.write(text)
