import pytest

from packs.families.hunspell import Hunspell
from packs.families.usage import Usage
from packs.languages.portuguese import natura, vero
from packs.languages.portuguese.language import Portuguese
from packs.offensive import find_blocked
from packs.pack import Pack
from packs.pipeline import choose_words
from packs.word import COMMON, RARE


def families_of(text):
    """Commas separate families, and each starts with its base."""
    return {family.split()[0]: set(family.split()) for family in text.split(",")}


@pytest.fixture
def describe(make_corrections):
    def run(families, counts, listed="", portugal="", **texts):
        class Inline(Portuguese):
            headwords = frozenset(listed.split())
            only_in_portugal = frozenset(portugal.split())

            def read_usage(self, reader):
                return counts if isinstance(counts, Usage) else Usage(counts, counts)

            def read_families(self, usage):
                return families_of(families)

            def listed_as_common(self):
                return set()

            def listed_as_unsuitable(self):
                return set()

        language = Inline(Pack("pt"), None, make_corrections("pt", **texts))
        return choose_words(language, find_blocked(language))

    return run


def pool(words):
    common = (word for word in words.values() if word.level < RARE)
    return {word.spelling for word in common if not word.is_inflection}


def test_long_words_and_diminutives_are_kept_only_if_seen():
    affixes = "SFX B 0 s o\nSFX E o inho o"
    hunspell = Hunspell(affixes, "4\ngato/BE\nrato/BE\nestafiloco/B\nbrasileiro/B")
    families = vero.expand(hunspell, {"gatinho", "brasileiros"})
    assert families == families_of(
        "gato gatos gatinho, rato ratos, brasileiro brasileiros"
    )


@pytest.mark.parametrize(
    ("verb", "forms", "stems"),
    [
        ("falar", "falo falamos falará", "falamo falá"),
        ("comer", "como comemos", "comemo comê"),
        ("dar", "dá dás", ""),
        ("pôr", "pôs pomos", "pomo"),
    ],
)
def test_stems_that_need_a_pronoun_are_not_words(verb, forms, stems):
    assert vero.pronoun_stems(verb, set(f"{forms} {stems}".split())) == set(
        stems.split()
    )


def test_natura_gives_families_and_headwords():
    affixes = "SFX p 0 s o\nSFX d 0 idade l\nSFX d 0 idades l"
    stems = """5
golo/p\t[CAT=nc,G=m,N=s]
atual/d\t[CAT=adj,N=s]
juízes\t[$juiz$CAT=nc,G=m,N=s$N=p]
prof\t[$professor$CAT=nc,G=m,N=s$ABR=1]
desassossegar\t[CAT=v,T=inf]"""
    families, headwords = natura.expand(natura.parse(affixes, stems), {"atual"})
    assert families == families_of(
        "golo golos, atual, atualidade atualidades, juiz juízes"
    )
    assert {"golo", "atualidade"} <= headwords and "juízes" not in headwords


def test_words_of_portugal_are_common(describe):
    usage = Usage({}, {"autocarro": 30})
    assert describe("autocarro", usage)["autocarro"].level == COMMON


def test_the_spelling_of_brazil_comes_first(describe):
    words = describe("econômico, económico", {"económico": 3}, portugal="económico")
    assert pool(words) == {"econômico"}


def test_a_verb_form_with_a_plural_is_a_noun(describe):
    counts = {"castigar": 9, "castigo": 9, "castigos": 1, "castiga": 9}
    words = describe("castigar castigo castiga", counts)
    assert pool(words) == {"castigar", "castigo"}


def test_a_headword_is_a_base_unless_its_verb_outweighs_it(describe):
    counts = {"ter": 90, "tinha": 50, "casar": 9, "casa": 50}
    words = describe("ter tinha, tinha, casar casa, casa", counts, "tinha casa")
    assert pool(words) == {"ter", "casar", "casa"}


def test_a_participle_far_commoner_than_its_verb_is_an_adjective(describe):
    counts = {"cansar": 2, "cansado": 9, "falar": 9, "falado": 2}
    words = describe("cansar cansado, falar falado", counts)
    assert pool(words) == {"cansar", "cansado", "falar"}


def test_an_irregular_plural_becomes_common_with_its_base(describe):
    words = describe("mamão mamões", {}, make_common="mamão")
    assert words["mamoes"].level == COMMON and pool(words) == {"mamão"}
