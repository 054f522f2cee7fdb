"""Find the blocked words, and the doubtful ones, which are playable but rare."""

from packs.language import Language


def listed_in(language: Language, name: str) -> set[str]:
    return language.corrections.matching(name, language.spellings)


def find_blocked(language: Language) -> set[str]:
    allowed = listed_in(language, "never-block")
    if language.doubtful_unblocks:
        allowed |= listed_in(language, "doubtful")
    roots = (language.listed_as_blocked() | listed_in(language, "also-block")) - allowed
    return language.blocked_forms(roots) - set(map(language.pack.fold, allowed))


def find_doubtful(language: Language) -> set[str]:
    allowed = listed_in(language, "never-block")
    added = listed_in(language, "doubtful")
    listed = language.listed_as_doubtful() - {word.lower() for word in allowed}
    doubtful = language.with_inflections(listed | (added - allowed))
    return doubtful - set(map(language.pack.fold, allowed - added))
