import pytest

from packs.corrections import CORRECTIONS, Corrections
from packs.pack import Pack
from packs.themes.lists import read_fixes, read_members


@pytest.mark.parametrize(
    ("code", "spelling", "tiles"),
    [("es", "Añadí", "añadi"), ("fr", "cœur", "coeur"), ("de", "Größe", "groesse")],
)
def test_words_fold_by_their_packs_rules(make_corrections, code, spelling, tiles):
    corrections = make_corrections(code, add=spelling)
    assert corrections.spellings("add") == {spelling}
    assert corrections.folded("add") == {tiles}


def test_comments_and_missing_files_hold_no_entries(make_corrections):
    corrections = make_corrections("en", add="# zero\none two # three\n\nfour")
    assert corrections.entries("add") == ["one", "two", "four"]
    assert corrections.folded("remove") == set()


@pytest.mark.parametrize(
    ("code", "entry"),
    [("en", "café"), ("en", "Word"), ("es", "a"), ("es", "a-b"), ("es", "casa*")],
)
def test_a_malformed_entry_stops_the_build(make_corrections, code, entry):
    with pytest.raises(SystemExit, match="add.txt: not words of this alphabet"):
        make_corrections(code, add=entry).spellings("add")


def test_a_star_matches_at_either_end_whatever_the_case(make_corrections):
    corrections = make_corrections("de", unsuitable="mist* *kopf *dumm* doof")
    spellings = ["Mistkerl", "Chemist", "Holzkopf", "Kopfweh", "verdummt", "doofe"]
    matches = corrections.matching("unsuitable", spellings)
    assert matches == {"Mistkerl", "Holzkopf", "verdummt", "doof"}


def test_patterns_that_begin_alike_all_match(make_corrections):
    corrections = make_corrections("en", unsuitable="ab* abc* *ab *abd *cat* *cats")
    spellings = ["ab", "abz", "cab", "cabd", "cabs", "scatter", "ca"]
    matches = corrections.matching("unsuitable", spellings)
    assert matches == {"ab", "abz", "cab", "cabd", "scatter"}


@pytest.mark.parametrize("entry", ["*", "a*", "mi*st"])
def test_a_star_needs_letters_on_one_side_only(make_corrections, entry):
    with pytest.raises(SystemExit):
        make_corrections("de", unsuitable=entry).matching("unsuitable", [])


def test_the_committed_corrections_are_well_formed():
    not_lists = ("senses", "definitions", "form-definitions")
    paths = [path for path in CORRECTIONS.glob("*/*.txt") if path.stem not in not_lists]
    assert paths
    for path in paths:
        corrections = Corrections(Pack(path.parent.name))
        if path.stem == "add":
            assert corrections.families("add")
        elif path.stem == "themes":
            assert any(read_fixes(corrections, list(read_members())).values())
        else:
            corrections.matching(path.stem, [])


def test_a_word_is_added_with_whole_forms_or_endings(make_corrections):
    families = make_corrections("es", add="pez,peces boli,-s yoga").families("add")
    assert families == {"pez": {"peces"}, "boli": {"bolis"}, "yoga": set()}
    with pytest.raises(SystemExit, match="not words of this alphabet"):
        make_corrections("es", add="pez,").families("add")
