"""Build tiny themes from their sources, and check the committed ones."""

import json

import pytest

from packs.downloads import read_text
from packs.languages import LANGUAGES
from packs.pack import Pack
from packs.themes.entries import is_well_formed
from packs.themes.lists import read_members
from packs.themes.pipeline import build_themes

MEMBERS = {"food": ["coconut", "red apple", "egg"], "countries": ["CI", "AT"]}
ENGLISH = ["coconut", "red apple", "egg", "dog"]
FRENCH = ["coco", "pomme rouge", "œuf", "chien"]
TERRITORIES = {
    "AT": "Autriche",
    "CI": "Côte d’Ivoire",
    "AT-alt-variant": "République d’Autriche",
    "HM": "Îles Heard-et-MacDonald",
}


def emoji(labels):
    return json.dumps(
        [{"hexcode": n, "label": x, "tags": ["fruit"]} for n, x in enumerate(labels)]
    )


PACKAGES = {
    "emojibase": {"en/compact.json": emoji(ENGLISH), "fr/compact.json": emoji(FRENCH)},
    "cldr": {
        "LICENSE": "Terms\n",
        "main/fr/territories.json": json.dumps(
            {"main": {"fr": {"localeDisplayNames": {"territories": TERRITORIES}}}}
        ),
    },
}


@pytest.fixture
def built(make_pack, make_sources, make_corrections):
    """Build the French themes, and return their entries."""

    def run(fixes="", words="", blocked="", members=MEMBERS):
        pack = make_pack("fr")
        (pack.folder / "words.txt").write_text(words, "utf-8")
        (pack.folder / "blocked.txt").write_text(blocked, "utf-8")
        corrections = make_corrections("fr", themes=fixes)
        build_themes(pack, make_sources(PACKAGES), corrections, members)
        paths = (pack.folder / "themes").iterdir()
        return {path.stem: read_text(path).splitlines() for path in paths}

    return run


def test_a_theme_has_its_countries_or_its_emoji_names_of_one_word(built, tmp_path):
    assert built() == {
        "food": ["coco", "œuf"],
        "countries": ["Autriche", "Côte d'Ivoire"],
    }
    assert read_text(tmp_path / "data/fr/licenses/cldr.txt").endswith("Terms\n")


def test_corrections_drop_pick_and_add_and_accents_do_not_upset_the_order(built):
    fixes = "[food drop]\ncoco\n[food pick]\npomme, fruit\n[food add]\népi de maïs"
    assert built(fixes)["food"] == ["épi de maïs", "fruit", "œuf", "pomme"]


def test_offensive_words_are_left_out_even_within_a_phrase(built):
    themes = built(words="œuf\t3\tu\n", blocked="cote\n")
    assert themes == {"food": ["coco"], "countries": ["Autriche"]}


def test_an_unsuitable_spelling_spares_an_innocent_one_that_folds_alike(built):
    assert "coco" in built(words="coco\t2\ncocô\t3\tu\n")["food"]
    assert "coco" not in built(words="cocô\t2\ncoco\t3\tu\n")["food"]


@pytest.mark.parametrize(
    ("fixes", "problem"),
    [
        ("coco", "under no heading"),
        ("[fod drop]\ncoco", "unknown heading"),
        ("[food drop]\nchien", "nothing to drop"),
        ("[food pick]\npom", "not in the source"),
        ("[food pick]\nchien", "not in the source"),
        ("[food add]\nsel - poivre", "not an entry"),
        ("[food add]\nsel=poivre", "not an entry"),
        (f"[food add]\n{'a' * 41}", "not an entry"),
        ("[food add]\nOeuf", "the same as another"),
    ],
)
def test_a_faulty_correction_stops_the_build(built, fixes, problem, tmp_path):
    with pytest.raises(SystemExit, match=problem):
        built(fixes)
    assert not (tmp_path / "data/fr/themes").exists()


@pytest.mark.parametrize("theme", ["food", "countries"])
def test_an_unknown_member_stops_the_build(built, theme):
    with pytest.raises(SystemExit, match="has no such"):
        built(members={theme: ["typo"]})


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_pack_has_every_theme_with_enough_entries(code):
    pack = Pack(code)
    paths = list((pack.folder / "themes").iterdir())
    assert {path.stem for path in paths} == read_members().keys()
    for path in paths:
        entries = read_text(path).splitlines()
        folded = list(map(pack.fold, entries))
        assert len(entries) >= 40 and folded == sorted(set(folded))
        assert all(is_well_formed(pack, entry) for entry in entries)
