import pytest

from packs.families.hunspell import Hunspell
from packs.families.usage import Usage
from packs.languages.french import French, expand, find_listed_forms
from packs.offensive import find_blocked
from packs.pack import Pack
from packs.pipeline import choose_words
from packs.word import COMMON, RARE


@pytest.fixture
def describe(make_corrections):
    """Commas separate families, and each starts with its base."""

    def run(families, counts, listed=(), **texts):
        class Inline(French):
            listed_forms = listed

            def read_usage(self, reader):
                return Usage(counts, counts)

            def read_families(self, usage):
                return {f.split()[0]: set(f.split()) for f in families.split(",")}

            def listed_as_common(self):
                return set()

            def listed_as_unsuitable(self):
                return set()

        language = Inline(Pack("fr"), None, make_corrections("fr", **texts))
        return choose_words(language, find_blocked(language))

    return run


def test_entries_that_are_only_plurals_or_feminines_are_inflections(describe):
    stems = """6
yeux po:nom is:mas is:pl
cette po:mg po:detdem is:fem is:sg
porte po:nom is:fem
deux po:nb is:epi is:pl
ciseau po:nom is:mas is:pl
ciseau po:nom is:mas"""
    listed = find_listed_forms(Hunspell("", stems))
    assert listed == {"yeux", "cette"}
    words = describe("yeux, deux", {"yeux": 9, "deux": 9}, listed)
    assert words["yeux"].is_inflection and not words["deux"].is_inflection


def test_a_present_participle_that_agrees_is_a_word_of_its_own(describe):
    families = "gagner gagnant, gagnant gagnante, parler parlant, parlant parlante"
    counts = {"gagner": 90, "gagnant": 9, "gagnante": 2}
    counts |= {"parler": 90, "parlant": 9, "parlante": 0.2}
    words = describe(families, counts)
    assert not words["gagnant"].is_inflection and words["parlant"].is_inflection


def test_a_common_form_raises_its_only_base_if_that_is_in_use(describe):
    counts = {"ronfle": 2, "ronfler": 0.2, "tondeuse": 2}
    words = describe("ronfler ronfle, tondeur tondeuse", counts)
    assert words["ronfler"].level == COMMON and not words["ronfler"].is_inflection
    assert words["tondeur"].level == RARE


def test_plurals_in_aux_and_of_feminine_nouns_follow_their_singular(describe):
    families = "vitrail vitraux, tondeur tondeurs tondeuse tondeuses"
    words = describe(families, {}, make_common="vitrail tondeuse")
    assert words["vitraux"].level == words["tondeuses"].level == COMMON
    assert words["tondeurs"].level == RARE


def test_forms_that_need_je_are_left_out():
    affixes = "SFX A er e er\nSFX A er é er\nSFX A er è er\nSFX B ouvoir uissé ouvoir"
    hunspell = Hunspell(affixes, "2\nparler/A\npouvoir/B")
    assert expand(hunspell, set()) == {
        "parler": {"parler", "parle", "parlé"},
        "pouvoir": {"pouvoir"},
    }
