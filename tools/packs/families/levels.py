"""Sort the words into everyday, common and rare."""

from math import fsum

from packs.corrections import Corrections
from packs.families.lexicon import Lexicon
from packs.files import COMMON, EVERYDAY, RARE, Word

EVERYDAY_USAGE = 4.0
COMMON_USAGE = {"de": 0.8, "es": 0.75, "fr": 0.45, "nl": 0.4, "pt": 0.5}
# The shorter a word, the more of its count is typos, abbreviations and noise.
USAGE_BY_LENGTH = {2: 20.0, 3: 2.5, 4: 1.0, 5: 0.7}
# Whoever knows a word knows its forms, if they are in use at all.
INFLECTION_USAGE = 0.3
# A cognate is about as common in English; a stray English word is far commoner there.
COMMONER_IN_ENGLISH = 12
# A real word is seldom this much commoner than all its other forms.
COMMONER_THAN_KIN = 25


def is_suspect(lexicon: Lexicon, spelling: str) -> bool:
    """Whether the word may owe its count to English or to a name."""
    usage, lower = lexicon.usage, spelling.lower()
    if usage.english.get(lower, 0) > COMMONER_IN_ENGLISH * usage.of(spelling):
        return True
    if not lexicon.pack.capitals:
        return usage.is_mostly_capitalised(spelling)
    # Only a noun with a capital shares its count with a name.
    return spelling != lower and lower in usage.names


def trusted_usage(lexicon: Lexicon, spelling: str) -> float:
    usage = lexicon.usage.of(spelling)
    if lexicon.pack.code == "pt" and lexicon.usage.is_european_portuguese(spelling):
        return 0.0
    if not usage or not is_suspect(lexicon, spelling):
        return usage
    kin = {form for base in lexicon.bases[spelling] for form in lexicon.families[base]}
    # A name has a genitive, and an English word a plural.
    kin -= {spelling, spelling + "s"}
    support = [lexicon.usage.of(form) for form in kin if not is_suspect(lexicon, form)]
    best = max(support, default=0.0)
    return usage if usage <= COMMONER_THAN_KIN * best else 0.0


def inflects_everyday_word(lexicon: Lexicon, folded: str) -> bool:
    spelling = lexicon.best_spelling(folded)
    bases = (base for base in lexicon.bases[spelling] if base != spelling)
    everyday = any(lexicon.usage.of(base) >= EVERYDAY_USAGE for base in bases)
    return everyday and lexicon.is_inflection(spelling)


def measured_level(lexicon: Lexicon, folded: str, vouched_for: bool) -> int:
    spellings = lexicon.spellings[folded]
    # An exact sum, since the order of the spellings differs from run to run.
    if vouched_for:
        usage = fsum(map(lexicon.usage.of, spellings))
        return EVERYDAY if usage >= EVERYDAY_USAGE else COMMON
    usage = fsum(trusted_usage(lexicon, spelling) for spelling in spellings)
    needed = max(COMMON_USAGE[lexicon.pack.code], USAGE_BY_LENGTH.get(len(folded), 0))
    if usage and len(folded) > 3 and inflects_everyday_word(lexicon, folded):
        needed = INFLECTION_USAGE
    if usage < needed:
        return RARE
    return EVERYDAY if usage >= EVERYDAY_USAGE else COMMON


def grade(lexicon: Lexicon, blocked: set[str], doubtful: set[str]) -> dict[str, Word]:
    raised = Corrections(lexicon.pack).folded("make-common")
    lowered = Corrections(lexicon.pack).folded("make-rare") | doubtful
    if unknown := raised - lexicon.spellings.keys():
        raise SystemExit(f"make-common.txt: not in the dictionary: {sorted(unknown)}")
    words = {}
    for folded in lexicon.spellings.keys() - blocked:
        level = RARE
        if folded not in lowered:
            level = measured_level(lexicon, folded, folded in raised)
        spelling = lexicon.best_spelling(folded)
        inflection = level < RARE and lexicon.is_inflection(spelling)
        words[folded] = Word(spelling, level, inflection)
    return words
