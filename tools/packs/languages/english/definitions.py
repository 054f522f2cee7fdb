"""Choose a one-line definition for each word that WordNet has."""

import re

from packs.corrections import Corrections
from packs.languages.english.glosses import shorten
from packs.languages.english.inflections import Inflection, Lexicon, inflect
from packs.languages.english.wordnet import ADJECTIVE, ADVERB, NOUN, VERB, Sense

# WordNet marks only some offensive senses; others say so in the gloss.
OFFENSIVE_GLOSS = re.compile(
    r"\b(?:offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting"
    r"|contemptuous|abusive)(?: \w+){0,2} (?:terms?|names?|words?|slang"
    r"|reference|epithet)\b|ethnic slur|\bterms? of (?:abuse|disparagement|contempt)"
    r"|\([^)]*\b(?:offensive|derogatory|pejorative|vulgar|obscene)\)"
    r"|(?:considered|now|sometimes) offensive|used (?:disparagingly|pejoratively)"
    r"|mental retardation|mentally (?:irregular|retarded)|than a moron|is effeminate"
    r"|slang (?:terms? )?for (?:sex|a woman)|street names? for"
)


def is_suitable(sense: Sense, blocked: set[str]) -> bool:
    synset = sense.synset
    line = shorten(synset.gloss)
    return (
        bool(line)
        and not synset.is_offensive
        and not OFFENSIVE_GLOSS.search(synset.gloss.partition('"')[0])
        # A blocked synonym or two proves nothing: a donkey is an ass.
        and len(blocked.intersection(synset.words)) < 3
        and blocked.isdisjoint(re.findall("[a-z]+", line.lower()))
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


def best_sense(word: str, senses: list[Sense], lexicon: Lexicon) -> Sense:
    # The tagged texts are small and old, so a count or two must not decide.
    scores = {
        part: weight * (3 + sum(sense.count for sense in senses if sense.part == part))
        for part, weight in part_weights(word, lexicon).items()
    }

    def rank(sense: Sense) -> tuple[float, int, bool, bool, int, str]:
        # Untagged senses come in no useful order. A synset lists its usual word first,
        # and an animal's other senses are mostly its meat, its hide or a nickname.
        leads = sense.count == 0 and sense.synset.words[0] == word
        animal = leads and sense.synset.is_animal
        return scores[sense.part], sense.count, leads, animal, -sense.number, sense.part

    return max(senses, key=rank)


def choose_senses(
    suitable: dict[str, list[Sense]], lexicon: Lexicon, corrections: Corrections
) -> dict[str, Sense]:
    chosen = {w: best_sense(w, s, lexicon) for w, s in suitable.items() if s}
    for entry in corrections.entries("senses"):
        word, _, label = entry.partition(":")
        senses = {f"{s.part}{s.number}": s for s in suitable.get(word, [])}
        if label not in senses:
            raise corrections.error("senses", "no such suitable sense", [entry])
        chosen[word] = senses[label]
    return chosen


def find_definitions(
    lexicon: Lexicon,
    inflections: dict[str, Inflection],
    american: dict[str, str],
    blocked: set[str],
    corrections: Corrections,
) -> dict[str, str]:
    """Each word's definition, or `=base` where its base's definition serves."""
    undefined = corrections.folded("no-definition", among=lexicon.usage)
    suitable = {}
    for word in lexicon.usage.keys() - undefined:
        senses = lexicon.senses.get(american.get(word, "")) or lexicon.senses.get(word)
        suitable[word] = [
            sense for sense in senses or [] if is_suitable(sense, blocked)
        ]
    chosen = choose_senses(suitable, lexicon, corrections)
    # WordNet's counts come from American texts, so a British spelling follows its twin.
    chosen |= {w: chosen[american[w]] for w in suitable if american.get(w) in chosen}

    def define(word: str) -> str | None:
        own = shorten(chosen[word].synset.gloss) if word in chosen else None
        if word not in inflections:
            return own
        base, parts = inflections[word].base, inflections[word].parts
        if base in chosen and base not in inflections and chosen[base].part in parts:
            return f"={base}"
        # A duck is a bird, but "ducked" needs the verb.
        if senses := [sense for sense in suitable.get(base, []) if sense.part in parts]:
            return shorten(best_sense(base, senses, lexicon).synset.gloss)
        return own

    return {word: line for word in suitable if (line := define(word))}
