"""Read WordNet's senses and irregular forms. The manual page wndb(5) has the format."""

import re
from collections import defaultdict
from dataclasses import dataclass

from packs.downloads import Sources

NOUN, VERB, ADJECTIVE, ADVERB = PARTS = ("noun", "verb", "adj", "adv")
PART_BY_DIGIT = {"1": NOUN, "2": VERB, "3": ADJECTIVE, "4": ADVERB, "5": ADJECTIVE}

# The numbers of the files that WordNet sorts senses into.
ANIMAL, FOOD, PLANT = "05", "13", "20"
INSTANCE_OF, USAGE_DOMAIN = "@i", ";u"
# Pointers to the senses that a sense is derived from or pertains to.
RELATIVE = re.compile(r" [+\\] (\d{8}) ")
# The offsets of the usage domains disparagement, ethnic slur and obscenity.
OFFENSIVE_DOMAINS = {"06730109", "06731706", "07139048"}


@dataclass(frozen=True)
class Synset:
    words: list[str]
    gloss: str
    kind: str = ""
    is_instance: bool = False
    is_offensive: bool = False
    offset: str = ""
    relatives: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Sense:
    part: str
    number: int
    # How often the sense occurs in WordNet's tagged texts.
    count: int
    synset: Synset


def parse_synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    domains = re.findall(rf" {USAGE_DOMAIN} (\d+) n", head)
    return Synset(
        # An adjective may carry its position, as in "galore(ip)".
        words=[word.partition("(")[0] for word in words],
        gloss=gloss.strip(),
        kind=fields[1],
        is_instance=INSTANCE_OF in fields,
        is_offensive=not OFFENSIVE_DOMAINS.isdisjoint(domains),
        offset=fields[0],
        relatives=frozenset(RELATIVE.findall(head)),
    )


def read_senses(sources: Sources) -> dict[str, list[Sense]]:
    """The senses of each word, without those in which it is a name."""
    synsets = {
        (part, line[:8]): parse_synset(line)
        for part in PARTS
        for line in sources.read("wordnet", f"dict/data.{part}").splitlines()
        if not line.startswith(" ")
    }
    senses = defaultdict(list)
    for line in sources.read("wordnet", "dict/index.sense").splitlines():
        key, offset, number, count = line.split()
        word, _, kind = key.partition("%")
        part = PART_BY_DIGIT[kind[0]]
        synset = synsets[part, offset]
        if word in synset.words and not synset.is_instance:
            senses[word].append(Sense(part, int(number), int(count), synset))
    return dict(senses)


def read_irregular_forms(sources: Sources) -> dict[str, list[tuple[str, str]]]:
    """Each irregular form's bases, with their parts of speech."""
    forms: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for part in PARTS:
        text = sources.read("wordnet-base", f"usr/share/wordnet/{part}.exc")
        for form, *bases in map(str.split, text.splitlines()):
            forms[form] += [(base, part) for base in bases]
    return dict(forms)
