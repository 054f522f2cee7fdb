import pytest

from packs.languages.english.circular import circular_roots, explain
from packs.languages.english.definitions import find_definitions
from packs.languages.english.inflections import Lexicon, find_inflections
from packs.languages.english.offensive import suffixed
from packs.languages.english.wordnet import FOOD, PLANT, Sense, Synset, parse_synset


def sense(part, gloss, count=0, number=1, **details):
    return Sense(part, number, count, Synset(["word"], gloss, **details))


@pytest.fixture
def define(make_corrections):
    def find(senses, forms="", blocked=(), **texts):
        lexicon = Lexicon(dict.fromkeys([*senses, *forms.split()], 1), senses)
        corrections = make_corrections("en", **texts)
        inflections = find_inflections(lexicon, {}, corrections)
        return find_definitions(lexicon, inflections, {}, set(blocked), corrections)

    return find


@pytest.mark.parametrize(
    "coarse",
    ["have sexual intercourse with", "a cigarette of marijuana", "a stupid person"],
)
def test_a_coarse_sense_is_left_only_to_a_word_with_no_other(define, coarse):
    senses = [sense("noun", coarse, count=99), sense("noun", "a tool", number=2)]
    assert define({"spade": senses}) == {"spade": "a tool"}
    assert define({"spade": senses[:1]}) == {"spade": coarse}


def test_an_inflection_does_not_fall_back_on_a_coarse_sense(define):
    senses = [sense("noun", "a toy"), sense("verb", "have sexual intercourse with")]
    assert define({"ball": senses}, "balled") == {"ball": "a toy"}


@pytest.mark.parametrize(
    ("side", "usual"),
    [
        (sense("noun", "the quantity contained in a keg"), "a small barrel"),
        (sense("noun", "the hard durable wood of any oak"), "a tree with acorns"),
        (sense("noun", "a tropical tree", kind=PLANT), "a sweet fruit"),
        (sense("noun", "informal terms for money"), "a curly cabbage"),
    ],
)
def test_a_side_sense_gives_way(define, side, usual):
    senses = [side, sense("noun", usual, number=2, kind=FOOD)]
    assert define({"kale": senses}) == {"kale": usual}


@pytest.mark.parametrize(
    ("word", "line", "roots"),
    [
        ("carol", "sing carols", ["carols"]),
        ("briskly", "in a brisk manner", ["brisk"]),
        ("unwise", "not wise", ["wise"]),
        ("briskly", "in a brisk manner; quickly", []),
        ("guitarist", "a musician who plays the guitar", []),
    ],
)
def test_a_definition_is_circular_if_it_says_little_else(word, line, roots):
    assert circular_roots(word, line) == roots


def test_a_circular_definition_gets_the_sense_that_wordnet_links_to(define):
    senses = [
        sense("noun", "a dance in a ring", count=9),
        sense("noun", "a joyful song", number=2, offset="2"),
        sense("verb", "sing carols", relatives=frozenset({"2"})),
    ]
    found = define({"carol": senses}, "carols caroled")
    assert found["caroled"] == "sing carols (carol: a joyful song)"


def test_a_compound_is_not_explained_by_a_guess(define):
    match = [sense("noun", f"a contest {n}", number=n) for n in (1, 2, 3)]
    found = define({"match": match, "matchbox": [sense("noun", "a box for a match")]})
    assert found["matchbox"] == "a box for a match"


def test_an_explanation_keeps_to_one_line():
    assert len(explain("in a brisk manner", "brisk", "very quick " * 20)) <= 100
    assert explain("word " * 15, "brisk", "quick") == "word " * 15


def test_written_definitions_serve_a_word_and_its_forms(define):
    senses = {"bark": [sense("noun", "a ship"), sense("verb", "tan a hide")]}
    found = define(
        senses,
        "barks barked selfie",
        definitions="bark noun a tree's skin\nselfie noun a photo # new\n",
        form_definitions="bark verb cry like a dog",
    )
    assert found == {
        "bark": "a tree's skin",
        "barks": "=bark",
        "barked": "cry like a dog",
        "selfie": "a photo",
    }


@pytest.mark.parametrize(
    "text",
    [
        "brak noun a skin",
        "bark thing a skin",
        "bark noun",
        "bark noun a rude word",
        "bark noun " + "long " * 21,
        "bark noun a skin\nbark noun a ship",
    ],
)
def test_a_written_definition_must_be_usable(define, text):
    with pytest.raises(SystemExit, match="definitions.txt"):
        define({"bark": []}, blocked=["rude"], definitions=text)


def test_a_synset_knows_what_it_is_derived_from():
    line = r"1 02 r 01 briskly 0 002 \ 00000002 a 0101 ! 00000003 r 0101 | fast"
    assert parse_synset(line).relatives == {"00000002"}


def test_what_is_built_on_an_offensive_word_goes_with_it():
    assert {"sleazily", "sleaziness"} <= suffixed("sleazy")
    assert "holy" not in suffixed("ho")
