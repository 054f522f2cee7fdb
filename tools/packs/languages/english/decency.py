"""Tell which senses may be shown."""

import re

from packs.languages.english.glosses import shorten
from packs.languages.english.wordnet import Sense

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

SEXUAL = (
    r"(?<!a)sexual(?! reproduction)|\bsex\b(?! (?:cell|chromosome))|intercourse|copulat"
    r"|coitus|(?<!con)genital|erotic|orgasm|masturbat|prostitut|brothel|pornograph"
    r"|promiscu|\blewd|lustful|lascivious|lecher|adulter(?:y|er|ess|ous)|seduc|striptease"
    r"|penis|vagina|testicle|semen\b|unchaste|loose woman|extramarital|castrat"
)
DRUGS = (
    r"marijuana|cannabis|cocaine|heroin\b|opium|amphetamine|hallucinogen|\bLSD|narcotic"
    r"|psychedelic|psychoactive|(?:illegal|illicit|recreational|street) drugs?"
    r"|drug (?:addict|user|dealer)|(?:or|take|taking|on|use|inject|sell) drugs"
)
INSULTING = (
    r"\b(?:stupid|foolish|silly|ugly|unattractive|despicable|contemptible|worthless"
    r"|obnoxious|unpleasant|fat|effeminate|dirty|disreputable|insignificant|ignorant)"
    r"(?: \w+){0,3} (?:person|man|woman|girl|boy|fellow|people)\b"
    r"|(?:person|man|woman|someone) (?:who is|regarded as|deemed)(?: \w+){0,4}"
    r" (?:stupid|foolish|despicable|contemptible|ugly|unattractive|not very bright)"
    r"|terms? for (?:a )?(?:\w+ )?(?:wom[ae]n|girl)|subnormal intelligence"
)
COARSE_GLOSS = re.compile(f"{SEXUAL}|{DRUGS}|{INSULTING}")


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


def is_coarse(sense: Sense) -> bool:
    """Whether a sense is about sex or drugs, or is an insult."""
    return bool(COARSE_GLOSS.search(sense.synset.gloss.partition('"')[0]))


def ordinary_senses(senses: list[Sense]) -> list[Sense]:
    """A coarse sense is left only to a word that has no other."""
    return [sense for sense in senses if not is_coarse(sense)] or senses
