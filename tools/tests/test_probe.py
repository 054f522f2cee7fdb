import pytest

from measure_probe import measure, read_probe


def test_a_probe_counts_words_by_their_first_spelling(make_pack, tmp_path):
    pack, probe = make_pack("pt"), tmp_path / "pt.txt"
    (pack.folder / "words.txt").write_text("avó\t1\navô\t3\ncaju\t3\n", "utf-8")
    probe.write_text("# Family\navó avô\n# Food\ncaju açaí", "utf-8")
    result = measure(pack, read_probe(probe, pack))
    assert (result.refused, result.rare) == (["açaí"], ["caju"])
    assert result.summary() == "4 words, 3 accepted (75.0%), 2 common (50.0%)"


@pytest.mark.parametrize("text", ["# Food", "caju caju", "guarda-chuva"])
def test_a_faulty_probe_is_refused(make_pack, tmp_path, text):
    (tmp_path / "pt.txt").write_text(text)
    with pytest.raises(SystemExit, match="pt.txt"):
        read_probe(tmp_path / "pt.txt", make_pack("pt"))
