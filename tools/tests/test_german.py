import pytest

from packs.families.guessing import guess_families
from packs.families.usage import Usage
from packs.languages.german import German, guess_bases
from packs.languages.german_compounds import find_compounds
from packs.offensive import find_blocked
from packs.pack import Pack
from packs.pipeline import choose_words
from packs.word import COMMON, RARE


def usage_of(counts, **others):
    return Usage({word.lower(): n for word, n in counts.items()}, counts, **others)


def bases_of(form, others):
    words = {form, *others.split()}
    usage = usage_of(dict.fromkeys(words, 1))
    return set(guess_bases(form, words, usage)) & words - {form}


@pytest.fixture
def describe(make_corrections):
    def run(counts, unseen="", unlisted=None, names=(), **texts):
        class Inline(German):
            def read_usage(self, reader):
                return usage_of(counts | (unlisted or {}), names=set(names))

            def read_families(self, usage):
                words = {*counts, *unseen.split()}
                return guess_families(words, usage, guess_bases, ["glich", "lag"])

            def listed_as_common(self):
                return set()

            def listed_as_unsuitable(self):
                return set()

        language = Inline(Pack("de"), None, make_corrections("de", **texts))
        return choose_words(language, find_blocked(language))

    return run


@pytest.mark.parametrize(
    ("form", "base", "others"),
    [
        ("Zentren", "Zentrum", ""),
        ("Mütter", "Mutter", ""),
        ("edle", "edel", "edlem"),
        ("sammle", "sammeln", "sammelnd"),
        ("zurückzugeben", "zurückgeben", ""),
        ("zuzuhören", "zuhören", ""),
        ("zusammengestellt", "zusammenstellen", "zusammenstellend"),
    ],
)
def test_forms_find_their_base(form, base, others):
    assert bases_of(form, f"{base} {others}") == {base}


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("Haus", "Hau Hauses"),
        ("Person", "Perso"),
        ("Bär", "Bar"),
        ("Norden", "Nord Nordens"),
        ("Saunen", "Sau"),
        ("Psychose", "Psycho"),
    ],
)
def test_nouns_that_only_look_like_forms_have_no_base(word, others):
    assert not bases_of(word, others)


def test_words_that_only_end_like_a_strong_verb_are_base_forms(describe):
    words = describe({"schlagen": 9, "täglich": 9, "lagen": 9}, "schlagend täglichem")
    assert [key for key, word in words.items() if word.is_inflection] == ["lagen"]


def test_an_infinitive_that_is_mostly_an_adjective_is_an_inflection(describe):
    counts = {"blauen": 9, "blaue": 9, "kürzen": 9, "kürzt": 9, "kürze": 9}
    words = describe(counts, "blauend blauem kürzend kürzem")
    assert words["blauen"].is_inflection
    assert not words["kuerzen"].is_inflection


def test_people_of_a_town_are_rare_but_not_those_of_a_country(describe):
    counts = {"Aachener": 2, "Japaner": 2, "japanisch": 2}
    words = describe(counts, unlisted={"Aachen": 9, "Japan": 9})
    assert (words["aachener"].level, words["japaner"].level) == (RARE, COMMON)


def test_the_genitive_of_a_name_is_rare(describe):
    words = describe({"Weber": 9, "Webers": 2}, names=["weber"])
    assert words["webers"].level == RARE


def test_a_common_noun_brings_only_its_plural(describe):
    counts = {"Bach": 0.2, "Bäche": 0.2, "Bachs": 0.3}
    words = describe(counts, "Bachen", make_common="Bach")
    assert {w.spelling for w in words.values() if w.level < RARE} == {"Bach", "Bäche"}


def test_a_common_declined_adjective_raises_its_base(describe):
    words = describe({"örtlichen": 2, "örtlich": 0.2}, "örtlichem")
    assert words["oertlich"].level == COMMON


def test_compounds_in_use_are_found_with_their_forms():
    words = {"Regen", "Jacke", "Jacken", "trinken", "trinkend", "Flasche", "Stein"}
    found = {"Regenjacke": 1, "Regenjacken": 0.05, "Trinkflasche": 1}
    left = {"Regenstein": 1, "Regenflasche": 0.05, "Zorgjacke": 1}
    usage = Usage({}, dict.fromkeys(words, 9) | found | left)
    assert find_compounds(words, usage) == found.keys()
