"""Choose each word's senses, from the ranking and the corrections."""

import re

from packs.corrections import Corrections
from packs.languages.english.decency import ordinary_senses
from packs.languages.english.glosses import LONGEST
from packs.languages.english.inflections import Lexicon
from packs.languages.english.ranking import best_sense
from packs.languages.english.wordnet import PARTS, Sense, Synset

WRITTEN = 0


def read_choices(
    suitable: dict[str, list[Sense]], corrections: Corrections
) -> dict[str, Sense]:
    """Entries such as `bank:noun2`."""
    choices = {}
    for entry in corrections.entries("senses"):
        word, _, label = entry.partition(":")
        senses = {f"{s.part}{s.number}": s for s in suitable.get(word, [])}
        if label not in senses:
            raise corrections.error("senses", "no such suitable sense", [entry])
        choices[word] = senses[label]
    return choices


def read_written(
    name: str, lexicon: Lexicon, blocked: set[str], corrections: Corrections
) -> dict[str, Sense]:
    """Lines such as `selfie noun a photograph taken of oneself`."""
    written = {}
    for line in filter(None, map(str.strip, corrections.text(name).splitlines())):
        word, _, rest = line.partition(" ")
        part, _, gloss = rest.partition(" ")
        if (
            word not in lexicon.usage
            or word in written
            or part not in PARTS
            or not 0 < len(gloss) <= LONGEST
            or blocked.intersection(re.findall("[a-z]+", gloss.lower()))
        ):
            raise corrections.error(name, "not a usable definition", [line])
        written[word] = Sense(part, WRITTEN, 0, Synset([word], gloss))
    return written


def choose_senses(
    suitable: dict[str, list[Sense]],
    lexicon: Lexicon,
    blocked: set[str],
    corrections: Corrections,
) -> dict[str, list[Sense]]:
    """A sense for each of a word's parts of speech, with the usual one first."""
    usual = read_choices(suitable, corrections)
    usual |= read_written("definitions", lexicon, blocked, corrections)
    for_forms = read_written("form-definitions", lexicon, blocked, corrections)
    chosen = {}
    for word, all_senses in suitable.items():
        senses = [usual[word]] if word in usual else []
        others = ordinary_senses(all_senses)
        while others := [s for s in others if all(s.part != t.part for t in senses)]:
            senses.append(best_sense(word, others, lexicon))
        by_part = {sense.part: sense for sense in senses}
        if word in for_forms:
            by_part[for_forms[word].part] = for_forms[word]
        if by_part:
            chosen[word] = list(by_part.values())
    return chosen
