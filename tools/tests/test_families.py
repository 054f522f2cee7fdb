import pytest

from packs.families.guessing import guess_families
from packs.families.hunspell import Hunspell
from packs.families.lexicon import Lexicon
from packs.families.offensive import with_inflections
from packs.families.usage import Usage
from packs.languages import LANGUAGES, dutch, french, german, spanish
from packs.offensive import find_blocked
from packs.pack import Pack
from packs.pipeline import choose_words
from packs.word import COMMON, EVERYDAY, RARE, Word


def usage_of(counts, **others):
    return Usage({word.lower(): n for word, n in counts.items()}, counts, **others)


def families_of(text):
    """Commas separate families, and each starts with its base."""
    return {family.split()[0]: set(family.split()) for family in text.split(",")}


@pytest.fixture
def describe(make_corrections):
    def run(code, families, usage, emoji="", **texts):
        class Inline(LANGUAGES[code]):
            def read_usage(self, reader):
                return usage

            def read_families(self, usage):
                return families_of(families)

            def listed_as_common(self):
                return set(emoji.split())

            def listed_as_unsuitable(self):
                return set()

        language = Inline(Pack(code), None, make_corrections(code, **texts))
        return choose_words(language, find_blocked(language))

    return run


def test_usage_is_a_geometric_mean_that_names_cannot_inflate():
    usage = Usage({"oeuf": 16, "jack": 900}, {"oeuf": 4, "jack": 1})
    assert (usage.of("œuf"), usage.of("jack"), usage.of("rien")) == (8, 5, 0)
    usage.international.add("jack")
    assert usage.of("jack") == 2


def test_abbreviations_numerals_and_very_long_words_are_left_out():
    families = families_of(f"km, xiv, vi, mère, ᵉʳ, a, {'a' * 21}")
    assert Lexicon(Pack("fr"), families, usage_of({})).spellings.keys() == {
        "vi",
        "mere",
    }


def test_the_commoner_of_two_spellings_is_shown(describe):
    words = describe("es", "papa papas, papá papás", usage_of({"papa": 5, "papá": 9}))
    assert words["papa"].spelling == "papá"


def test_a_common_base_form_comes_before_a_commoner_inflection(describe):
    usage = usage_of({"hacer": 99, "hacía": 50, "hacia": 20})
    word = describe("es", "hacer hacía, hacia", usage)["hacia"]
    assert word == Word("hacia", EVERYDAY, others=(Word("hacía", RARE),))


def test_a_base_form_that_is_mostly_a_typo_does_not_come_first(describe):
    usage = usage_of({"tener": 99, "tenía": 50, "tenia": 5})
    assert describe("es", "tener tenía, tenia", usage)["tenia"].spelling == "tenía"


def test_a_correction_chooses_the_first_spelling(describe):
    usage = usage_of({"papa": 5, "papá": 9})
    words = describe("es", "papa, papá", usage, make_common="papa")
    assert words["papa"].spelling == "papa"


def test_an_offensive_spelling_taints_its_twin_unless_that_is_cleared(describe):
    pack = "pt", "coco, cocô", usage_of({"coco": 2, "cocô": 9})
    assert describe(*pack, unsuitable="cocô")["coco"].is_unsuitable
    word = describe(*pack, unsuitable="cocô", never_block="coco")["coco"]
    assert word == Word("coco", COMMON, others=(Word("cocô", 3, is_unsuitable=True),))
    assert not describe(*pack, also_block="cocô")
    for texts in ({"also_block": "cocô", "never_block": "coco"}, {"remove": "cocô"}):
        assert describe(*pack, **texts) == {"coco": Word("coco", COMMON)}


def test_a_stem_is_blocked_but_for_innocent_words(describe):
    families = "tonto tontos tonta, tontito, retonto, tontina tontinas"
    texts = {"also_block": "*tont*", "never_block": "tontina*"}
    words = describe("es", families, usage_of({}), **texts)
    assert words.keys() == {"tontina", "tontinas"}


@pytest.mark.parametrize("how", ["make_common", "emoji"])
def test_a_word_becomes_common_with_its_ordinary_forms(describe, how):
    families = "tamal tamales tamalito tamalísimo"
    words = describe("es", families, usage_of({"tamalito": 0.2}), **{how: "tamal"})
    assert [words[w].level for w in ("tamal", "tamalito")] == [COMMON, COMMON]
    assert words["tamales"] == Word("tamales", COMMON, True)
    assert words["tamalisimo"].level == RARE


def test_the_singular_of_a_common_plural_is_common(describe):
    pack = "es", "lenteja lentejas", usage_of({"lenteja": 0.2, "lentejas": 2})
    assert describe(*pack)["lenteja"] == Word("lenteja", COMMON)
    assert describe(*pack, make_rare="lentejas")["lenteja"].level == RARE


def test_corrections_mark_and_unmark_inflections(describe):
    usage = usage_of({"gafa": 9, "gafas": 9, "dame": 9})
    texts = {"stand_alone": "gafas", "inflected": "dame", "add": "boli,-s"}
    words = describe("es", "gafa gafas, dame", usage, **texts)
    assert {w for w in words if words[w].is_inflection} == {"dame", "bolis"}


def test_short_words_need_more_usage_and_forms_of_everyday_words_less(describe):
    counts = {"comer": 4, "comimos": 0.4, "ventana": 0.8, "alfeizar": 0.4, "res": 0.8}
    words = describe("es", "comer comimos, ventana, alfeizar, res", usage_of(counts))
    assert [words[w].level for w in counts] == [EVERYDAY, COMMON, COMMON, RARE, RARE]
    assert words["comimos"].is_inflection and not words["comer"].is_inflection


def test_an_english_word_is_rare_unless_its_forms_are_in_use(describe):
    counts = {"love": 5, "loves": 1, "mange": 5, "manger": 5}
    usage = usage_of(counts, english={"love": 999, "mange": 999})
    words = describe("fr", "love loves, manger mange", usage)
    assert (words["love"].level, words["mange"].level) == (RARE, EVERYDAY)


def test_a_word_that_mostly_has_a_capital_is_rare(describe):
    usage = Usage({"pedro": 50}, {"pedro": 5, "Pedro": 50})
    assert describe("es", "pedro", usage)["pedro"].level == RARE


def test_a_form_that_an_innocent_word_shares_is_not_offensive():
    families = families_of("mear meo mea meas, mesa mea")
    lexicon = Lexicon(Pack("es"), families, usage_of({"mesa": 9}))
    assert with_inflections(lexicon, {"mear"}) == {"mear", "meo", "meas"}


def test_hunspell_applies_conditions_second_suffixes_and_prefixes():
    affixes = "SFX G o a/S o\nSFX S 0 s [ao]\nSFX S 0 es r\nSFX S 0 -lo .\nPFX p 0 re g"
    hunspell = Hunspell(affixes, "2\nMadrid\ngato/GSp")
    [entry] = hunspell.entries()
    assert hunspell.forms(entry, {"G", "S"}) == {"gata", "gatas", "gatos"}
    assert list(hunspell.prefixed(entry, {"gatos"})) == [("regato", {"regatos"})]


def test_spanish_pronouns_need_the_right_accent():
    families = {"decir": {"decir", "diciendo", *"abcdefghijklmnopqrst"}}
    seen = {"decirlo", "decírselo", "diciéndolo", "decirselo", "diciendolo", "decirxo"}
    spanish.add_pronouns(families, seen)
    assert families["decir"] & seen == {"decirlo", "decírselo", "diciéndolo"}


def test_spanish_degrees_are_added_only_if_seen():
    hunspell = Hunspell("SFX S 0 s o", "1\nrico/S")
    families = spanish.expand(hunspell, {"riquísimo", "ricamente"})
    assert families == families_of("rico ricos riquísimo, ricamente")


def test_spanish_irregular_forms_are_inflections(describe):
    words = describe("es", "tuvo, lunes", usage_of({"tuvo": 9, "lunes": 9}))
    assert words["tuvo"].is_inflection and not words["lunes"].is_inflection


def test_french_skips_names_and_symbols_and_gives_units_plurals():
    stems = "3\nmètre/Um po:nom\nkg/|| po:nom\nvan po:patr"
    hunspell = Hunspell("\nFLAG long\nSFX S. 0 s .", stems)
    assert french.expand(hunspell, set()) == families_of("mètre mètres")


@pytest.mark.parametrize(
    ("module", "base", "form", "others"),
    [
        (german, "Haus", "Häuser", ""),
        (german, "klein", "kleinste", "kleinem"),
        (german, "aufmachen", "aufgemacht", "aufmachend"),
        (dutch, "huis", "huizen", ""),
        (dutch, "boom", "bomen", ""),
        (dutch, "kat", "katten", ""),
        (dutch, "waarheid", "waarheden", ""),
        (dutch, "maken", "gemaakt", "maakt"),
    ],
)
def test_bases_are_guessed(module, base, form, others):
    words = {base, form, *others.split()}
    usage = usage_of(dict.fromkeys(words, 1))
    assert form in guess_families(words, usage, module.guess_bases, [])[base]


def test_a_strong_verb_form_is_not_its_own_base():
    words = {"gingen", "Hund"}
    usage = usage_of(dict.fromkeys(words, 1))
    families = guess_families(words, usage, german.guess_bases, ["ging"])
    assert families == {"ging-": {"gingen"}, "Hund": {"Hund"}}
