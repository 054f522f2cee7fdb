import gzip

import pytest

from packs import files
from packs.word import Word

WORDS = {
    "casas": Word("casas", 1, True),
    "casa": Word("casa", 1),
    "casonas": Word("casonas", 3, True),
    "arbol": Word("árbol", 2),
}


def test_a_plain_list_is_in_folded_order_and_marks_every_inflection(tmp_path):
    files.write_words(tmp_path, WORDS, compress=False)
    text = (tmp_path / "words.txt").read_text("utf-8")
    assert text == "árbol\t2\ncasa\t1\ncasas\t1\ti\ncasonas\t3\ti\n"
    assert set(files.read_lines(tmp_path)) == set(WORDS.values())


def test_a_compressed_list_counts_shared_letters(tmp_path):
    files.write_words(tmp_path, WORDS, compress=True)
    text = gzip.decompress((tmp_path / "words.txt.gz").read_bytes()).decode()
    assert text == "árbol\t2\ncasa\t1\n4s\t1\ti\n3onas\t3\n"
    spellings = [word.spelling for word in files.read_lines(tmp_path)]
    assert spellings == ["árbol", "casa", "casas", "casonas"]


def test_spellings_that_fold_alike_follow_the_first_with_their_marks(make_pack):
    pack = make_pack("pt")
    words = {
        "coco": Word("coco", 2, others=(Word("cocô", 3, is_unsuitable=True),)),
        "peidos": Word("peidos", 3, True, is_unsuitable=True),
    }
    files.write_words(pack.folder, words, compress=False)
    text = (pack.folder / "words.txt").read_text("utf-8")
    assert text == "coco\t2\ncocô\t3\tu\npeidos\t3\tiu\n"
    assert list(files.read_words(pack)) == list(words.values())


def test_gzip_headers_have_no_name_or_time(tmp_path):
    files.write_lines(tmp_path / "list.gz", ["word"])
    assert (tmp_path / "list.gz").read_bytes()[3:8] == bytes(5)


def test_sources_are_unzipped_and_lose_their_bom_and_crlf(make_sources):
    sources = make_sources({"cuss": {"a.gz": gzip.compress(b"\xef\xbb\xbfa\r\nb")}})
    assert sources.read("cuss", "*.gz") == "a\nb"
    with pytest.raises(SystemExit, match="cuss has no file b"):
        sources.read("cuss", "b")


def test_a_package_is_downloaded_once(make_sources):
    packages = {"cuss": {"a": "first"}}
    sources = make_sources(packages)
    sources.read("cuss", "a")
    packages.clear()
    assert sources.read("cuss", "a") == "first"
