"""Give each word a one-line definition."""

from packs.corrections import Corrections
from packs.languages.english.circular import circular_roots, explain, is_derived
from packs.languages.english.decency import is_suitable, ordinary_senses
from packs.languages.english.glosses import shorten
from packs.languages.english.inflections import Inflection, Lexicon
from packs.languages.english.senses import WRITTEN, choose_senses
from packs.languages.english.wordnet import ADJECTIVE, Sense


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
    chosen = choose_senses(suitable, lexicon, blocked, corrections)
    # WordNet's counts come from American texts, so a British spelling follows its twin.
    chosen |= {w: chosen[american[w]] for w in suitable if american.get(w) in chosen}

    def meant_sense(word: str, sense: Sense, root: str) -> Sense | None:
        """The sense of a root that a definition means, where that can be told."""
        usual = [s for s in chosen.get(root, []) if s.synset != sense.synset]
        senses = ordinary_senses(suitable.get(root, []))
        linked = [s for s in senses if s.synset.offset in sense.synset.relatives]
        likely = [s for s in usual if s in linked]
        if word.endswith("ly"):
            likely += [s for s in usual if s.part == ADJECTIVE]
        likely += sorted(linked, key=lambda s: (-s.count, s.number))
        if len(senses) <= 2 or is_derived(word, root):
            likely += usual
        return next((s for s in likely if s.synset != sense.synset), None)

    def describe(word: str, sense: Sense) -> str:
        if sense.number == WRITTEN:
            return sense.synset.gloss
        line = shorten(sense.synset.gloss)
        for relative in circular_roots(word, line):
            base = inflections[relative].base if relative in inflections else relative
            for root in (relative, base):
                if meant := meant_sense(word, sense, root):
                    return explain(line, root, shorten(meant.synset.gloss))
        return line

    def define(word: str) -> str | None:
        if word in inflections:
            base, parts = inflections[word].base, inflections[word].parts
            for sense in chosen.get(base, []):
                if sense.part in parts:
                    # A duck is a bird, but "ducked" needs the verb.
                    serves = sense is chosen[base][0] and base not in inflections
                    return f"={base}" if serves else describe(base, sense)
        return describe(word, chosen[word][0]) if word in chosen else None

    return {word: line for word in suitable if (line := define(word))}
