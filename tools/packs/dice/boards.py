"""Roll and solve 4x4 boards, as a round does."""

from collections.abc import Iterable
from random import Random

SIDE = 4
SHORTEST = 4
ENOUGH_COMMON_WORDS = 30
MOST_ROLLS = 40
CELLS = range(SIDE * SIDE)
NEIGHBOURS = [
    [
        b
        for b in CELLS
        if abs(a // SIDE - b // SIDE) < 2 and abs(a % SIDE - b % SIDE) < 2
    ]
    for a in CELLS
]


class Solver:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = {word for word in words if len(word) >= SHORTEST}
        self._starts: set[str] = set()
        for word in self._words:
            start = word
            while start and start not in self._starts:
                self._starts.add(start)
                start = start[:-1]

    def solve(self, board: list[str]) -> tuple[set[str], bool]:
        """A board's words, and whether every tile is in one."""
        found: set[str] = set()
        covered = 0

        def extend(text: str, cells: Iterable[int], used: int) -> None:
            nonlocal covered
            if text in self._words:
                found.add(text)
                covered |= used
            for cell in cells:
                if not used >> cell & 1 and text + board[cell] in self._starts:
                    extend(text + board[cell], NEIGHBOURS[cell], used | 1 << cell)

        extend("", CELLS, 0)
        return found, covered.bit_count() == len(board)


def roll(dice: list[str], qu: bool, random: Random) -> list[str]:
    faces = [random.choice(die) for die in random.sample(dice, len(dice))]
    return ["qu" if qu and face == "q" else face for face in faces]


def good_board(
    dice: list[str], qu: bool, common: Solver, playable: Solver, random: Random
) -> list[str]:
    """Roll until a board has enough common words, and no tile that is in no word."""
    for _ in range(MOST_ROLLS):
        board = roll(dice, qu, random)
        words, covered = common.solve(board)
        if len(words) >= ENOUGH_COMMON_WORDS and (covered or playable.solve(board)[1]):
            break
    return board
