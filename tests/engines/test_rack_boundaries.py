"""Racks at the edges of the native search: its batches, its counts of a byte, and its 31 common letters."""

from collections import Counter

import oracle
import pytest
from puzzles import game_with, plays

from letterbag import Lexicon, limits, solve_rack

LETTERS = [chr(0x4E00 + number) for number in range(300)]
VALUED = game_with(
    min_length=1,
    values={letter: 1 + number % 7 for number, letter in enumerate(LETTERS)},
    rack_size=3,
    full_rack_bonus=50,
)


def assert_as_brute_force(tiles, lexicon, game, engine):
    singles = [(tile,) for tile in tiles]
    words = list(map(tuple, lexicon))
    counted = [word for word in words if len(word) >= game.min_length]
    expected = oracle.in_order({word: oracle.rack_play(word, singles, game) for word in counted})
    result = solve_rack("".join(tiles), lexicon, game=game, engine=engine)
    assert plays(result) == expected
    total = sum(score for _, score, _ in expected)
    assert result.score == result.kind.tally(result.puzzle).score == total
    spelt = [prefix for prefix in oracle.prefixes(words) if oracle.rack_play(prefix, singles, game)]
    assert result.prefixes() == len(spelt)


@pytest.mark.parametrize("game", [game_with(), VALUED], ids=["plain", "valued"])
@pytest.mark.parametrize("count", [127, 128, 129, 256, 257])
def test_prefixes_that_just_fill_a_batch(engine, game, count):
    pairs = [one + other for one in LETTERS[:17] for other in LETTERS[:17]][:count]
    lexicon = Lexicon([*pairs, *(pair + letter for pair in pairs for letter in LETTERS[:2])])
    assert_as_brute_force([LETTERS[1], "?", "?"], lexicon, game, engine)


@pytest.mark.parametrize("rare_last", [True, False])
@pytest.mark.parametrize("size", [31, 32, 33, 31 + 128, 300])
def test_letters_on_either_side_of_the_common_ones(engine, size, rare_last):
    """With the rare letters last, the trie is in code point order, though they are searched apart."""
    letters = LETTERS[:size] if rare_last else LETTERS[:size][::-1]
    first, last_common, last = letters[0], letters[30], letters[-1]
    words = [*letters, *oracle.all_words({first, last_common, last}, 3), *(x + first for x in letters)]
    lexicon = Lexicon([*words, *(letter * 40 for letter in letters[:31])])  # so that they are common
    for tiles in [last, last, first], [last, last_common, "?"], [last, "?", "?"]:
        assert_as_brute_force(tiles, lexicon, VALUED, engine)


@pytest.mark.parametrize(
    ("copies", "blanks"), [(99, 0), (100, 0), (257, 0), (0, 99), (0, 257), (60, 39), (60, 40), (500, 500)]
)
def test_many_copies_of_the_dearest_tile(engine, copies, blanks):
    game = game_with(points=(0,) * 101, values={"a": limits.GAME_POINTS})
    lexicon = Lexicon(["a" * length for length in range(1, 101)])
    result = solve_rack("a" * copies + "?" * blanks, lexicon, game=game, engine=engine)
    lengths = range(min(copies + blanks, 100), 1, -1)
    assert plays(result) == [
        ("a" * n, min(n, copies) * limits.GAME_POINTS, tuple(range(copies, n))) for n in lengths
    ]
    assert result.score == sum(find.score for find in result)


def test_a_rack_keeps_nothing_of_the_one_before(engine):
    lexicon = Lexicon(oracle.all_words("abc", 4))
    for rack in ("abc?", "ab", "z", "aabc", "c"):
        fits = [word for word in lexicon if (Counter(word) - Counter(rack)).total() <= rack.count("?")]
        expected = sorted((word for word in fits if len(word) > 1), key=lambda word: (-len(word), word))
        assert solve_rack(rack, lexicon, engine=engine).words == expected
