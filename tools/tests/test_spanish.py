import pytest

from packs.families.hunspell import Hunspell
from packs.families.usage import Usage
from packs.languages import spanish
from packs.offensive import find_blocked
from packs.pack import Pack
from packs.pipeline import choose_words
from packs.word import RARE

AFFIXES = "SFX S 0 s [ao]\nSFX G o a o\nSFX G o as o"


def usage_of(**counts):
    return Usage({word.lower(): n for word, n in counts.items()}, counts)


def verb(base, *forms):
    """A family that is as large as a verb's."""
    return {base: {base, *forms, *(base + c for c in "bcdfghjklmnpqrtvwxyz")}}


@pytest.fixture
def describe(make_corrections):
    def run(families, usage, **texts):
        class Inline(spanish.Spanish):
            def read_usage(self, reader):
                return usage

            def read_families(self, usage):
                return families

            def listed_as_common(self):
                return set()

            def listed_as_unsuitable(self):
                return set()

        language = Inline(Pack("es"), None, make_corrections("es", **texts))
        return choose_words(language, find_blocked(language))

    return run


def test_headwords_in_use_are_added_but_not_names_or_wrong_accents():
    families = {"reír": {"reír"}}
    headwords = {"limeño", "limeña", "palta", "reir", "francia", "zafre"}
    usage = usage_of(limeño=1, limeña=1, palta=1, reir=1, francia=1, Francia=50)
    spanish.add_headwords(families, headwords, Hunspell(AFFIXES, "0"), usage)
    assert families == {
        "reír": {"reír"},
        "limeño": {"limeño", "limeña", "limeños", "limeñas"},
        "palta": {"palta", "paltas"},
    }


def test_a_verb_gives_a_noun_only_if_that_is_in_use():
    families = verb("devaluar") | verb("cantar")
    spanish.add_verbal_nouns(families, usage_of(devaluación=1))
    assert families["devaluación"] == {"devaluación", "devaluaciones"}
    assert "cantación" not in families


def test_diminutives_of_words_in_a_consonant_or_e_are_added_if_seen():
    families = {"pobre": {"pobre", "pobres"}, "árbol": {"árbol", "árboles"}}
    spanish.add_degrees(families, {"pobrecito", "arbolito"})
    assert families["pobre"] == {"pobre", "pobres", "pobrecito"}
    assert "arbolito" in families["árbol"]


def test_a_common_word_raises_a_plural_that_changes_its_stem(describe):
    families = {"lápiz": {"lápiz", "lápices"}} | verb("cocinar", "cocinares")
    words = describe(families, usage_of(), make_common="lápiz cocinar")
    assert words["lapices"].level < RARE
    assert words["cocinares"].level == RARE


def test_a_feminine_with_its_own_entry_is_an_inflection(describe):
    families = {"bueno": {"bueno", "buena"}, "buena": {"buena", "buenas"}}
    words = describe(families, usage_of(bueno=5, buena=9))
    assert words["buena"].is_inflection and not words["bueno"].is_inflection


def test_a_plural_in_use_tells_a_noun_from_a_verb_form(describe):
    families = verb("pagar", "pago") | verb("dejar", "dejo")
    families |= {"pago": {"pago", "pagos"}, "dejo": {"dejo", "dejos"}}
    words = describe(families, usage_of(pagar=50, pago=9, pagos=3, dejar=50, dejo=9))
    assert words["dejo"].is_inflection and not words["pago"].is_inflection


def test_an_adverb_with_an_accent_is_no_verb_with_a_pronoun(describe):
    words = describe({"fácilmente": {"fácilmente"}}, usage_of(fácilmente=9))
    assert not words["facilmente"].is_inflection


def test_common_forms_raise_their_verb_unless_they_are_participles(describe):
    families = verb("atrever", "atreve", "atrevo") | verb(
        "espadar", "espada", "espadas"
    )
    words = describe(families, usage_of(atreve=5, atrevo=5, espada=5, espadas=5))
    assert words["atrever"].level < RARE
    assert words["espadar"].level == RARE
