"""Parse a hunspell dictionary, and apply its affixes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from packs.downloads import Sources


class Entry(NamedTuple):
    stem: str
    flags: list[str]
    tags: str


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: list[str]


class Hunspell:
    def __init__(self, affixes: str, stems: str) -> None:
        self._stems = stems
        self._flag_width = 2 if "\nFLAG long" in affixes else 1
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._fitting: dict[tuple[str, str], list[Affix]] = {}
        for line in affixes.splitlines():
            fields = line.split()
            if len(fields) >= 5 and fields[0] in ("PFX", "SFX"):
                self._add_affix(*fields[:5])

    def _add_affix(self, kind: str, flag: str, strip: str, add: str, when: str) -> None:
        add, _, flags = add.partition("/")
        strip, add = strip.replace("0", ""), add.replace("0", "")
        # Forms with a hyphen or an apostrophe are never played, and run to millions.
        if add and not add.isalpha():
            return
        rules = self._prefixes if kind == "PFX" else self._suffixes
        condition = re.compile(f"^{when}" if kind == "PFX" else f"{when}$")
        rules[flag].append(Affix(strip, add, condition, self._split_flags(flags)))

    def _split_flags(self, flags: str) -> list[str]:
        width = self._flag_width
        return [flags[i : i + width] for i in range(0, len(flags), width)]

    def entries(self, *, capitalised: bool = False) -> Iterator[Entry]:
        """The entries that are plain words, and not names or abbreviations."""
        for line in self._stems.splitlines()[1:]:
            word, _, tags = line.partition(" po:")
            stem, _, flags = word.strip().partition("/")
            if stem.isalpha() and (stem.islower() or (capitalised and stem.istitle())):
                yield Entry(stem, self._split_flags(flags), tags)

    def suffixed(self, stem: str, flag: str) -> Iterator[tuple[str, list[str]]]:
        """Each form that a flag makes, with the flags that the form may take next."""
        # A flag has up to 900 rules, and few of them fit a given ending.
        key = flag, stem[-4:]
        if key not in self._fitting:
            rules = self._suffixes.get(flag, [])
            self._fitting[key] = [r for r in rules if key[1].endswith(r.strip[-4:])]
        for rule in self._fitting[key]:
            if stem.endswith(rule.strip) and rule.condition.search(stem):
                yield stem.removesuffix(rule.strip) + rule.add, rule.flags

    def inflected(self, stem: str, flag: str) -> set[str]:
        forms = set()
        for form, flags in self.suffixed(stem, flag):
            forms.add(form)
            for second in self._suffixes.keys() & flags:
                forms.update(twice for twice, _ in self.suffixed(form, second))
        return forms

    def forms(self, entry: Entry, flags: set[str]) -> set[str]:
        """The forms that an entry gets from those of `flags` that it has."""
        wanted = flags.intersection(entry.flags)
        return {form for flag in wanted for form in self.inflected(entry.stem, flag)}

    def prefixed(self, entry: Entry, forms: set[str]) -> Iterator[tuple[str, set[str]]]:
        """The entry's stem and `forms` with each prefix that the entry takes."""
        for flag in entry.flags:
            for strip, add, condition, _ in self._prefixes.get(flag, []):
                if condition.search(entry.stem):
                    fitting = (form for form in forms if form.startswith(strip))
                    base = add + entry.stem.removeprefix(strip)
                    yield base, {add + form.removeprefix(strip) for form in fitting}


def read_hunspell(sources: Sources, package: str, name: str) -> Hunspell:
    path = f"usr/share/hunspell/{name}"
    affixes, stems = (sources.read(package, f"{path}.{end}") for end in ("aff", "dic"))
    return Hunspell(affixes, stems)
