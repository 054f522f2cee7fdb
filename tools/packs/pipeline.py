"""The steps that build a pack, in any language."""

from collections import Counter

from packs import files
from packs.dice import make_dice
from packs.language import Language
from packs.offensive import find_blocked, find_doubtful
from packs.word import COMMON, EVERYDAY, RARE, Word


def choose_words(language: Language, blocked: set[str]) -> dict[str, Word]:
    corrections = language.corrections
    playable = set(language.words) - blocked - corrections.folded("remove")
    made_common = corrections.folded("make-common", among=playable)
    made_rare = corrections.folded("make-rare", among=playable)
    words = language.describe(playable, made_common, blocked)
    for word in made_rare | (find_doubtful(language) & playable):
        words[word] = words[word]._replace(level=RARE)
    return words


def build_pack(language: Language) -> str:
    """Write a pack's generated files, and return a summary of them."""
    pack = language.pack
    blocked = find_blocked(language)
    words = choose_words(language, blocked)
    licenses = language.licenses()

    files.write_words(pack.folder, words, compress=language.compress_words)
    files.write_definitions(pack.folder, words)
    files.write_lines(pack.folder / "blocked.txt", sorted(blocked))
    files.write_licenses(pack.folder, licenses)
    if language.dice:
        common = [folded for folded, word in words.items() if word.level < RARE]
        files.write_dice(pack.folder, make_dice(pack.letters, common, language.dice))

    levels = Counter(word.level for word in words.values())
    defined = sum(bool(word.definition) for word in words.values())
    return (
        f"{pack.code}: {len(words):,} words, {levels[EVERYDAY]:,} everyday, "
        f"{levels[COMMON]:,} common, {levels[RARE]:,} rare, {defined:,} defined, "
        f"{len(blocked):,} blocked"
    )
