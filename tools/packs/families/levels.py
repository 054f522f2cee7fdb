"""Sort the words into everyday, common and rare."""

from packs.families.lexicon import Lexicon
from packs.word import COMMON, EVERYDAY, RARE

EVERYDAY_USAGE = 4.0
# The shorter a word, the more of its count is typos, abbreviations and noise.
USAGE_BY_LENGTH = {2: 20.0, 3: 2.5, 4: 1.0, 5: 0.7}
# Whoever knows a word knows its forms, if they are in use at all.
INFLECTION_USAGE = 0.3
# A word that is made common brings with it the forms that are used this often.
ORDINARY_FORM_USAGE = 0.15
# A base form with less of its word's usage is mostly a typo, as "tenia" for "tenía".
BASE_SHARE = 0.3
# A cognate is about as common in English; a stray English word is far commoner there.
COMMONER_IN_ENGLISH = 12
# A real word is seldom this much commoner than all its other forms.
COMMONER_THAN_OTHER_FORMS = 25


def may_be_name_or_english(lexicon: Lexicon, spelling: str) -> bool:
    usage, lower = lexicon.usage, spelling.lower()
    if usage.english.get(lower, 0) > COMMONER_IN_ENGLISH * usage.of(spelling):
        return True
    if not lexicon.pack.capitals:
        return usage.is_mostly_capitalised(spelling)
    # Only a noun with a capital shares its count with a name.
    return spelling != lower and lower in usage.names


def trusted_usage(lexicon: Lexicon, spelling: str) -> float:
    """A spelling's usage, or 0 if it seems to come from a name or from English."""
    usage = lexicon.usage.of(spelling)
    if not usage or not may_be_name_or_english(lexicon, spelling):
        return usage
    forms = {f for base in lexicon.bases[spelling] for f in lexicon.families[base]}
    # An added "s" proves nothing: names have genitives, and English words plurals.
    forms -= {spelling, spelling + "s"}
    trusted = (form for form in forms if not may_be_name_or_english(lexicon, form))
    best = max(map(lexicon.usage.of, trusted), default=0.0)
    return usage if usage <= COMMONER_THAN_OTHER_FORMS * best else 0.0


def has_everyday_base(lexicon: Lexicon, spelling: str) -> bool:
    bases = (base for base in lexicon.bases[spelling] if base != spelling)
    return any(lexicon.usage.of(base) >= EVERYDAY_USAGE for base in bases)


def needed_usage(word: str, common_usage: float) -> float:
    return max(common_usage, USAGE_BY_LENGTH.get(len(word), 0))


def level_of(usage: float, needed: float) -> int:
    if usage < needed:
        return RARE
    return EVERYDAY if usage >= EVERYDAY_USAGE else COMMON
