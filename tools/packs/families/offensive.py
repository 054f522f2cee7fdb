"""Find the forms of offensive words, sparing those that innocent words share."""

from packs.families.lexicon import Lexicon

# An innocent word that is used this often keeps the forms that it shares.
INNOCENT_USAGE = 0.3


def with_capitals(lexicon: Lexicon, roots: set[str]) -> set[str]:
    return roots | {root.capitalize() for root in roots if lexicon.pack.capitals}


def all_forms(lexicon: Lexicon, roots: set[str]) -> set[str]:
    return roots.union(*(lexicon.families.get(root, ()) for root in roots))


def has_innocent_base(lexicon: Lexicon, spelling: str, forms: set[str]) -> bool:
    return any(
        base not in forms and lexicon.usage.of(base) >= INNOCENT_USAGE
        for base in lexicon.bases.get(spelling, ())
    )


def offensive_spellings(lexicon: Lexicon, roots: set[str]) -> set[str]:
    """The roots, and their forms but for those that an innocent word has too."""
    roots = with_capitals(lexicon, roots)
    forms = all_forms(lexicon, roots)
    return roots | {f for f in forms if not has_innocent_base(lexicon, f, forms)}


def with_inflections(lexicon: Lexicon, roots: set[str]) -> set[str]:
    """The folded forms of the roots, but for those that an innocent word has too."""
    roots = with_capitals(lexicon, roots)
    forms = all_forms(lexicon, roots)

    def is_innocent(spelling: str) -> bool:
        return spelling not in roots and has_innocent_base(lexicon, spelling, forms)

    folded = set(map(lexicon.pack.fold, forms))
    shared = {f for f in folded if any(map(is_innocent, lexicon.spellings.get(f, ())))}
    # A listed word and its plural count even if an innocent word has the same form.
    listed = roots | ({root + "s" for root in roots} & forms)
    return (folded - shared) | set(map(lexicon.pack.fold, listed))
