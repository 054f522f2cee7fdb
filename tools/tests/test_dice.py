import tomllib
from random import Random

import pytest

from packs import files
from packs.dice.boards import Solver, roll
from packs.dice.deal import deal_dice, share_faces
from packs.dice.estimate import Estimator
from packs.dice.search import neighbour, search
from packs.dice.spelling import EverydayWords, as_tiles
from packs.languages import LANGUAGES
from packs.pack import Pack
from packs.word import EVERYDAY

LETTERS = "abcdefghijklmnñopqrstuvwxyz"
WORDS = ["queso", "tren", "cantar", "sol", "casa", "mesa", "libro"]


def test_every_letter_gets_a_face_and_q_only_one():
    assert "".join(share_faces({"q": 99, "s": 30, "t": 10, "z": 0}, 10)) == "qssssssttz"


def test_dealt_dice_have_every_letter_and_keep_vowels_apart(tmp_path):
    dice = deal_dice(LETTERS, WORDS, 25)
    files.write_dice(tmp_path, {"five": dice})
    written = tomllib.loads((tmp_path / "dice.toml").read_text("utf-8"))
    assert written == {"qu": True, "five": dice}
    assert [len(die) for die in dice] == [6] * 25
    assert set("".join(dice)) == set(LETTERS)
    assert all(sum(c in "aeiou" for c in die) in (0, 6) for die in dice)


@pytest.mark.parametrize(
    ("word", "share"), [("abcd", 0), ("abbd", 1), ("quabc", 0), ("qabc", 1)]
)
def test_each_tile_needs_a_die_of_its_own(word, share):
    words = EverydayWords([as_tiles(word)])
    assert words.unspellable_share(["ab", "ac", "cd", "dq"]) == share


def test_the_estimate_is_exact_for_letters_that_share_no_die():
    dice = [letter * 6 for letter in "abcdefghijklmnop"]
    estimator = Estimator("abcdefghijklmnop", ["face", "cafe", "deed"], ["jamb"])
    chance = 1764 / (16 * 15 * 14 * 13)
    assert estimator.common_words == [0, 2, 1]
    assert estimator.chances(dice) == pytest.approx([chance, chance, 0])


def test_a_step_keeps_every_letter_and_a_single_q():
    dice, random = deal_dice(LETTERS, WORDS, 16), Random(1)
    for _ in range(2000):
        dice = neighbour(dice, random)
    assert [len(die) for die in dice] == [6] * 16
    assert set("".join(dice)) == set(LETTERS)
    assert "".join(dice).count("q") == 1


def test_the_search_is_repeatable_and_spells_more_words():
    start, everyday = deal_dice(LETTERS, WORDS, 16), EverydayWords(["jazz", "kiwi"])
    estimator = Estimator(LETTERS, WORDS, [])
    dice = search(start, estimator, everyday, steps=1000)
    assert dice == search(start, estimator, everyday, steps=1000)
    assert everyday.unspellable_share(dice) < everyday.unspellable_share(start)


def test_the_solver_uses_touching_tiles_once_each():
    board = ["qu", *"itexxxsxxxxxxxx"]
    solver = Solver(["quit", "quite", "quiet", "test", "its"])
    assert solver.solve(board) == ({"quit", "quite"}, False)
    assert roll(["q"], True, Random(1)) == ["qu"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_committed_dice_spell_nearly_every_everyday_word(code):
    pack = Pack(code)
    dice = tomllib.loads((pack.folder / "dice.toml").read_text("utf-8"))["four"]
    words = (w.spelling for w in files.read_words(pack) if w.level == EVERYDAY)
    everyday = EverydayWords(as_tiles(pack.fold(word)) for word in words)
    assert everyday.unspellable_share(dice) <= 0.02
    assert set("".join(dice)) == set(pack.letters)
