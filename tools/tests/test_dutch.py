"""Dutch base forms, from a tiny word list and its hunspell flags."""

import json

import pytest

from packs.languages.dutch import Dutch
from packs.offensive import find_blocked
from packs.pipeline import choose_words

AFFIXES = """
FLAG long
SFX Zb 0 en .
SFX Yb 0 je .
SFX Aa 0 e .
SFX V3 0 t .
SFX Vi 0 d .
SFX Ve 0 e .
"""
STEMS = """0
boek/ZbYb boek/V3 boeken/Vi werk/Zb werk/V3 werken/Vi klooi/V3 klooien/Vi
avond/Zb taart/Zb gebouw/Zb ĳzig/Aa opgeraapt/Ve Frans/Aa Jan/PN rotzak/Yb
"""
USAGE = {
    "boek": 90,
    "boeken": 40,
    "boekt": 1,
    "werk": 90,
    "werken": 60,
    "werkt": 50,
    "klooi": 1,
    "klooien": 2,
    "avond": 50,
    "vond": 50,
    "uitvond": 2,
    "opgeraapt": 1,
    "ijzig": 0.2,
    "ijzige": 1,
    "taart": 0.2,
}
UNSEEN = "taarten taarts Frans Franse Jan rotzak rotzakje"
NO_RANKS = {f"src/{n}.json": "[]" for n in ("commonWords", "firstnames", "lastnames")}
COUNTS = json.dumps({word: int(400 * usage) for word, usage in USAGE.items()})
PACKAGES = {
    "wdutch": {"usr/share/dict/dutch": "\n".join([*USAGE, *UNSEEN.split()])},
    "hunspell-nl": {
        "usr/share/hunspell/nl.aff": AFFIXES,
        "usr/share/hunspell/nl.dic": "\n".join(STEMS.split()),
    },
    "pyspellchecker": {
        "spellchecker/resources/en.json.gz": "{}",
        "spellchecker/resources/nl.json.gz": COUNTS,
    },
    "emojibase": {"nl/compact.json": "[]"},
    "naughty-words": {"nl.json": "[]"},
} | {f"zxcvbn-{code}": NO_RANKS for code in ("de", "es", "fr", "nl", "pt")}


@pytest.fixture
def words(make_pack, make_sources, make_corrections):
    texts = {"strong_stems": "vond", "make_common": "taart", "also_block": "rotzak"}
    corrections = make_corrections("nl", **texts)
    language = Dutch(make_pack("nl"), make_sources(PACKAGES), corrections)
    return choose_words(language, find_blocked(language))


@pytest.mark.parametrize("word", ["boek", "werk", "werken", "klooien", "avond"])
def test_nouns_and_infinitives_are_base_forms(words, word):
    assert not words[word].is_inflection


@pytest.mark.parametrize(
    "word", ["boeken", "werkt", "klooi", "vond", "uitvond", "opgeraapt", "ijzige"]
)
def test_plurals_verb_forms_and_declined_adjectives_are_inflections(words, word):
    assert words[word].is_inflection


def test_an_adjective_with_a_capital_is_a_word_but_a_name_is_not(words):
    assert words["franse"].spelling == "Franse" and "jan" not in words


def test_only_the_real_plural_is_raised_with_a_noun(words):
    assert (words["taarten"].level, words["taarts"].level) == (2, 3)


def test_a_common_declined_adjective_raises_its_base(words):
    assert words["ijzig"].level == 2


def test_an_unseen_diminutive_is_blocked_with_its_base(words):
    assert "rotzakje" not in words
