"""Guess which of a word's senses is the usual one."""

import re

from packs.languages.english.glosses import shorten
from packs.languages.english.inflections import Lexicon, inflect
from packs.languages.english.wordnet import (
    ADJECTIVE,
    ADVERB,
    ANIMAL,
    FOOD,
    NOUN,
    PLANT,
    VERB,
    Sense,
)

# A dated or slangy sense loses a tie.
NARROW_GLOSS = re.compile(r"\b(?:archaic|obsolete|old-fashioned|informal terms?)\b")
SIDE_GLOSS = re.compile(
    r"^(?:the )?quantity (?:contained in|that can be held|.* will hold)"
    r"|^as much as .* will hold|^(?:the )?(?:[\w-]+ ){0,7}wood of "
)


def part_weights(word: str, lexicon: Lexicon) -> dict[str, float]:
    """Judge a word's part of speech by how much its inflections are used today."""

    def share(*endings: str) -> float:
        forms = sorted(form for ending in endings for form in inflect(word, ending))
        return sum(lexicon.usage.get(form, 0) for form in forms) / lexicon.usage[word]

    return {
        NOUN: 1.0,
        # A verb's tagged count takes in its inflections, so it needs a handicap.
        VERB: 1.5 if share("ed", "ing") > 1 else 0.4,
        # "Barren" is hardly ever plural, so it is hardly ever the noun.
        ADJECTIVE: 1.3 if share("s") < 0.1 else 0.95,
        ADVERB: 0.9,
    }


def without_side_senses(senses: list[Sense]) -> list[Sense]:
    """A mug is not a mugful, an oak is not its wood, and a mango is not its tree."""
    edible = any(sense.synset.kind == FOOD for sense in senses)
    return [
        sense
        for sense in senses
        if not SIDE_GLOSS.search(shorten(sense.synset.gloss))
        and not (edible and sense.synset.kind == PLANT and sense.count == 0)
    ] or senses


def best_sense(word: str, senses: list[Sense], lexicon: Lexicon) -> Sense:
    # The tagged texts are small and old, so a count or two must not decide.
    scores = {
        part: weight * (3 + sum(sense.count for sense in senses if sense.part == part))
        for part, weight in part_weights(word, lexicon).items()
    }

    def rank(sense: Sense) -> tuple[float, int, bool, bool, bool, int, str]:
        # Untagged senses come in no useful order. A synset lists its usual word first,
        # and an animal's other senses are mostly its meat, its hide or a nickname.
        plain = not NARROW_GLOSS.search(shorten(sense.synset.gloss))
        leads = sense.count == 0 and sense.synset.words[0] == word
        animal = leads and sense.synset.kind == ANIMAL
        part = sense.part
        return scores[part], sense.count, plain, leads, animal, -sense.number, part

    return max(without_side_senses(senses), key=rank)
