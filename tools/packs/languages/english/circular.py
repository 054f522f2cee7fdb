"""Mend a definition that only repeats its word, as "sing carols" does for "carol"."""

import re
from os.path import commonprefix

from packs.languages.english.glosses import LONGEST, cut

# The words of a frame such as "in a ... manner", which say nothing of the meaning.
FRAME = re.compile(
    r"an?|the|of|or|and|in|on|to|by|with|for|from|into|as|at|like|who|that|which|is|are"
    r"|be|being|been|has|have|having|not|no|without|lack(?:ing)?|some\w*|one|person|way"
    r"|manner|fashion|degree|extent|act|action|activity|process|state|quality|condition"
    r"|property|trait|result|instance|feeling|relat(?:ing|ed)|pertaining|involving"
    r"|resembling|character(?:istic|ized)|marked|capable|able|make|makes|made|become"
    r"|caus(?:e|es|ing)|more|again|anew|showing|full|used|use|using|especially|usually"
    r"|provide|put|give|take|go|engage|respect|regard|can|it|its|etc|very|if|up|out|s"
)
PREFIX = re.compile("^(?:un|in|im|il|ir|non|dis|mis|re|de|en|em|over|under|out)")
SUFFIX = re.compile("(?:ly|less|ful|[ai]ble|en|i[sz]e|ness|ity|ous|ive|ish)$")
# A definition needs this many words of its own to stand without its root's.
FEWEST_WORDS = 2
SHORTEST_EXPLANATION = 28


def is_relative(word: str, other: str) -> bool:
    """Whether two words differ only in their endings, or by a prefix."""
    for form in (word, PREFIX.sub("", word)):
        shared, shorter = len(commonprefix([form, other])), min(len(form), len(other))
        if shared >= max(min(4, shorter), shorter - 2, 3) or shared >= 6:
            return True
    return False


def is_derived(word: str, root: str) -> bool:
    """Unlike a compound, a word with an affix keeps its root's usual sense."""
    return PREFIX.sub("", word) == root or bool(SUFFIX.search(word))


def split_words(word: str, line: str) -> tuple[list[str], list[str]]:
    """A definition's relatives of its word, and the other words that mean something."""
    words = [w for w in re.findall("[a-z]+", line.lower()) if not FRAME.fullmatch(w)]
    relatives = [w for w in words if is_relative(word, w)]
    return relatives, [w for w in words if w not in relatives]


def circular_roots(word: str, line: str) -> list[str]:
    """The relatives that a definition leans on, if it says little else."""
    relatives, others = split_words(word, line)
    # One clause without a relative explains the word: "in a brisk way; quickly".
    parts = (split_words(word, clause) for clause in line.split("; "))
    if len(others) >= FEWEST_WORDS or any(own and not kin for kin, own in parts):
        return []
    return relatives


def explain(line: str, root: str, meaning: str) -> str:
    """Add the meaning of its root to a circular definition, if that fits and helps."""
    room = LONGEST - len(f"{line} ({root}: )")
    if room < SHORTEST_EXPLANATION:
        return line
    clause = cut(re.sub(r" ?\([^()]*\)", "", meaning).strip(), room)
    _, own_words = split_words(root, clause)
    return f"{line} ({root}: {clause})" if own_words else line
