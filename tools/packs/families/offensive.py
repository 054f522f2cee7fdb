"""Find the blocked and the doubtful words."""

import json

from packs.corrections import Corrections
from packs.downloads import Sources
from packs.families.lexicon import Lexicon
from packs.word_lists import CUSS_LIKELY, CUSS_MAYBE, read_cuss

CUSS_FILES = {"es": ["es.js"], "fr": ["fr.js"], "pt": ["pt.js", "pt-pt.js"]}
# An innocent word that is used this often keeps the forms that it shares.
INNOCENT_USAGE = 0.3


def read_listed(sources: Sources, code: str) -> set[str]:
    listed = set(json.loads(sources.read("naughty-words", f"{code}.json")))
    for name in CUSS_FILES.get(code, []):
        listed |= read_cuss(sources, name, CUSS_MAYBE) | read_cuss(
            sources, name, CUSS_LIKELY
        )
    return {word.lower() for word in listed if word.isalpha()}


def with_inflections(lexicon: Lexicon, roots: set[str]) -> set[str]:
    """The folded forms of the roots, but for those that an innocent word has too."""
    if lexicon.pack.capitals:
        roots = roots | {root.capitalize() for root in roots}
    forms = roots.union(*(lexicon.families.get(root, ()) for root in roots))

    def is_innocent(spelling: str) -> bool:
        return spelling not in roots and any(
            base not in forms and lexicon.usage.of(base) >= INNOCENT_USAGE
            for base in lexicon.bases[spelling]
        )

    folded = set(map(lexicon.pack.fold, forms))
    shared = {f for f in folded if any(map(is_innocent, lexicon.spellings.get(f, ())))}
    # The roots were chosen, so only a correction can spare them or their plurals.
    chosen = roots | {root + "s" for root in roots} & forms
    return folded - shared | set(map(lexicon.pack.fold, chosen))


def find_blocked(lexicon: Lexicon) -> set[str]:
    """Most of what the sources list is mild, so a correction names what is not."""
    pack = lexicon.pack
    allowed = Corrections(pack).matching("never-block", lexicon.bases)
    roots = Corrections(pack).matching("also-block", lexicon.bases) - allowed
    blocked = with_inflections(lexicon, roots) - set(map(pack.fold, allowed))
    return {word for word in blocked if len(word) > 2 and word.isalpha()}


def find_doubtful(sources: Sources, lexicon: Lexicon) -> set[str]:
    pack = lexicon.pack
    allowed = Corrections(pack).matching("never-block", lexicon.bases)
    added = Corrections(pack).matching("doubtful", lexicon.bases)
    listed = read_listed(sources, pack.code) - {word.lower() for word in allowed}
    doubtful = with_inflections(lexicon, listed | added - allowed)
    return doubtful - set(map(pack.fold, allowed - added))
