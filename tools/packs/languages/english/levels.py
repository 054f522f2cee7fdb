"""Sort the words into everyday, common and rare."""

from packs.word import COMMON, EVERYDAY, RARE

# Uses per million that make a word common. The rarer SCOWL thinks a word, the likelier
# it is that its count comes from names, typos or jargon, so the more it needs.
COMMON_USAGE_BY_TIER = {35: 0.07, 40: 0.15, 50: 0.3, 60: 0.6}
EVERYDAY_USAGE = 2.0
# The counts ignore capitals, so a word that is also a name needs SCOWL's support.
EVERYDAY_NAME_TIER = 20
COMMON_NAME_TIER = 35
# A singular up to this tier is common if its plural is.
ORDINARY_TIER = 50
# A word that is made common brings with it the forms that are used this often.
FORM_USAGE_BY_ENDING = {"s": 0.025, "ed": 0.1, "ing": 0.1}


def measured_level(usage: float, tier: int, is_name: bool) -> int:
    if is_name and tier > COMMON_NAME_TIER:
        return RARE
    if not any(tier <= t and usage >= u for t, u in COMMON_USAGE_BY_TIER.items()):
        return RARE
    if is_name and tier > EVERYDAY_NAME_TIER:
        return COMMON
    return EVERYDAY if usage >= EVERYDAY_USAGE else COMMON
