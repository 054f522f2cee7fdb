"""The steps that build a pack, in any language."""

from collections import Counter

from packs import files
from packs.common import raise_forms, raise_singulars
from packs.language import Language
from packs.offensive import Offensive, find_blocked, find_unsuitable
from packs.word import COMMON, EVERYDAY, RARE, Word

# The spellings of each word.
Spellings = dict[str, list[str]]


def find_playable(language: Language, blocked: Offensive) -> Spellings:
    gone = blocked.spellings | language.corrections.spellings("remove")
    return {
        word: spellings
        for word in language.words
        if word not in blocked.words
        and (spellings := [s for s in language.spellings_of(word) if s not in gone])
    }


def find_showable(
    language: Language, playable: Spellings, unsuitable: Offensive
) -> Spellings:
    """The spellings that may come first: suitable ones, as the corrections have them."""
    named = language.corrections.spellings("make-common")
    named |= language.corrections.spellings("stand-alone")
    showable = {}
    for word, spellings in playable.items():
        suitable = [s for s in spellings if s not in unsuitable.spellings] or spellings
        shown = spellings if word in unsuitable.words else suitable
        showable[word] = [s for s in shown if s in named] or shown
    return showable


def mark_inflections(language: Language, words: dict[str, Word]) -> None:
    corrections = language.corrections
    added = set().union(*corrections.families("add").values())
    inflected = set(map(language.pack.fold, added)) & words.keys()
    inflected |= corrections.folded("inflected", among=words)
    stand_alone = corrections.folded("stand-alone", among=words)
    for word in inflected | stand_alone:
        words[word] = words[word]._replace(is_inflection=word not in stand_alone)


def mark_unsuitable(
    words: dict[str, Word], playable: Spellings, unsuitable: Offensive
) -> None:
    """Mark each word, and give it its other spellings with their own marks."""
    for key, word in words.items():
        whole = key in unsuitable.words or word.spelling in unsuitable.spellings
        if whole:
            words[key] = word._replace(level=RARE, is_unsuitable=True)
        if len(playable[key]) > 1:
            others = tuple(
                Word(other, RARE, is_unsuitable=whole or other in unsuitable.spellings)
                for other in sorted(playable[key])
                if other != word.spelling
            )
            words[key] = words[key]._replace(others=others)


def choose_words(language: Language, blocked: Offensive) -> dict[str, Word]:
    corrections, fold = language.corrections, language.pack.fold
    playable = find_playable(language, blocked)
    unsuitable = find_unsuitable(language)
    made_rare = corrections.folded("make-rare", among=playable)
    listed = {
        spelling
        for spelling in language.listed_as_common()
        if spelling in playable.get(fold(spelling), ())
        and fold(spelling) not in made_rare
    }
    made_common = corrections.folded("make-common", among=playable)
    made_common.update(map(fold, listed))

    showable = find_showable(language, playable, unsuitable)
    words = language.describe(showable, made_common, blocked.words)
    raise_forms(language, words, listed | corrections.spellings("make-common"))
    # Taken out first, so that a name which looks like a plural raises nothing.
    rare = {word: words.pop(word)._replace(level=RARE) for word in made_rare}
    raise_singulars(language, words)
    words |= rare
    mark_inflections(language, words)
    mark_unsuitable(words, playable, unsuitable)
    return words


def build_pack(language: Language) -> str:
    """Write a pack's generated files, and return a summary of them."""
    pack = language.pack
    blocked = find_blocked(language)
    words = choose_words(language, blocked)
    licenses = language.licenses()

    files.write_words(pack.folder, words, compress=language.compress_words)
    files.write_definitions(pack.folder, words)
    files.write_lines(pack.folder / "blocked.txt", sorted(blocked.words))
    files.write_licenses(pack.folder, licenses)

    levels = Counter(word.level for word in words.values())
    defined = sum(bool(word.definition) for word in words.values())
    return (
        f"{pack.code}: {len(words):,} words, {levels[EVERYDAY]:,} everyday, "
        f"{levels[COMMON]:,} common, {levels[RARE]:,} rare, {defined:,} defined, "
        f"{sum(word.is_unsuitable for word in words.values()):,} unsuitable, "
        f"{sum(len(word.others) for word in words.values()):,} other spellings, "
        f"{len(blocked.words):,} blocked"
    )
