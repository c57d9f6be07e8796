"""Random lexicons, games and puzzles, small enough for the oracle."""

from dataclasses import replace
from typing import NamedTuple

from hypothesis import strategies as st
from oracle import BLANK

from letterbag import Game, Lexicon, load_game

# Few letters, so that words are found. Some have combining marks; with some, code point order is not
# letter order; and under a long tail of other words, they become rare letters of a large alphabet.
ALPHABETS = [
    ("a", "b", "c"),
    ("a", "q", "u"),
    ("é", "e", "я"),
    ("प", "पा", "न"),
    ("а", "а́", "б"),
    ("a", "字", "𐐨"),
]
TAIL = [chr(0x4E00 + number) * 30 for number in range(70)]

FEW = Lexicon(["a", "at", "tab", "bat", "bats", "stab", "tabs", "ax", "pup", "up"])


def plays(result):
    return [(find.word, find.score, find.blanks) for find in result]


class Case(NamedTuple):
    words: list
    lexicon: Lexicon
    game: Game
    tiles: list
    bonuses: list
    columns: int

    @property
    def rack(self):
        return "".join(f"[{''.join(tile)}]" for tile in self.tiles if tile)

    @property
    def board(self):
        cells = [
            f"[{''.join(tile)}{':' * bool(bonus)}{bonus}]" if tile else "."
            for tile, bonus in zip(self.tiles, self.bonuses, strict=True)
        ]
        return "".join(
            "".join(cells[at : at + self.columns]) + "/" for at in range(0, len(cells), self.columns)
        )

    @property
    def counted(self):
        return [word for word in self.words if self.game.min_length <= len(word) <= self.game.max_length]


def game_with(**rules):
    return replace(load_game("plain"), **rules)


@st.composite
def cases(draw, board=False, house_rules=False):
    alphabet = draw(st.sampled_from(ALPHABETS))
    letter = st.sampled_from(alphabet)
    words = draw(
        st.lists(st.lists(letter, min_size=1, max_size=5).map(tuple), min_size=8, max_size=40, unique=True)
    )
    tail = draw(st.sampled_from([[], [], TAIL[:29], TAIL]))
    single = letter.map(lambda x: (x,))
    kinds = [single] * 5 + [st.just(BLANK), st.lists(letter, min_size=2, max_size=3).map(tuple)]
    kinds = draw(st.sampled_from([kinds, kinds[:1], [*kinds[:5], kinds[-1]]])) + [st.none()] * board
    rows, columns = (
        (draw(st.integers(1, 3)), draw(st.integers(1, 4))) if board else (1, draw(st.integers(1, 6)))
    )
    tile = st.sampled_from(kinds).flatmap(lambda kind: kind)
    tiles = draw(st.lists(tile, min_size=rows * columns, max_size=rows * columns).filter(any))
    marks = st.sampled_from(
        draw(st.sampled_from([[""], ["", "", "dl", "tl", "dw", "tw"]])) if board else [""]
    )
    points = draw(st.sampled_from([range(101), [0] * 101, [0, 5, 1, 300, 1, *[2] * 96]]))
    game = game_with(
        min_length=draw(st.integers(1, 2)),
        max_length=draw(st.sampled_from([4, 100])),
        points=tuple(points),
        values=draw(st.just({}) | st.fixed_dictionaries(dict.fromkeys(alphabet, st.integers(0, 9)))),
        rack_size=draw(st.integers(2, 4)),
        full_rack_bonus=draw(st.sampled_from([0, 50])),
        reuse=house_rules and draw(st.booleans()),
        centre=house_rules and tiles[0] != BLANK and draw(st.booleans()),
        pangram_bonus=7 * (house_rules and draw(st.booleans())),
    )
    lexicon = Lexicon([*map("".join, words), *tail])
    return Case([*words, *map(tuple, tail)], lexicon, game, tiles, [draw(marks) for _ in tiles], columns)
