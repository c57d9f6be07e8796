"""The native engine as Python sees it: its readers, and what `find` answers."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import oracle
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from puzzles import cases

from letterbag import Lexicon, load_game, roll
from letterbag.engines.points import Scoring
from letterbag.engines.python.annealing import SEED_BYTES, Stage, nothing_learnt
from letterbag.puzzle.board import read_board
from letterbag.puzzle.rack import read_rack
from letterbag.puzzle.tiles import Board, Rack, letters_on

pytestmark = pytest.mark.usefixtures("native")

WORDS = Lexicon([*oracle.all_words("aqu", 3), "éia", "ıi", "яσ", "ss"])
SETTINGS = st.sampled_from(
    [("plain", None), ("boggle", None), ("scrabble", None), ("plain", "tr"), ("plain", "fr")]
)
TILE = st.sampled_from([*"aaaquQUIiıéÉяЯσς", "[qu]", "[q]", "[Au]", "ß", "e\u0301"])
ROWS = st.integers(1, 3).flatmap(
    lambda n: st.lists(st.lists(TILE, min_size=n, max_size=n), min_size=1, max_size=3)
)
EVEN = st.builds(lambda rows, gap: gap.join(map("".join, rows)), ROWS, st.sampled_from(["/", ""]))
ANY = st.lists(TILE | st.sampled_from("/[]_?*. \n:"), max_size=10).map("".join)


def engine_for(lexicon, game):
    from letterbag.engines.native.bridge import NativeEngine

    game = load_game(game)
    scoring = Scoring(*(getattr(game, field) for field in Scoring._fields))
    return NativeEngine(lexicon, scoring, game.lone_q_is_qu)


def contents(found):
    return len(found), found.words(), found.scores(), found.plays(found.words())


@pytest.fixture(scope="module")
def common():
    return Lexicon.load("common")


@settings(max_examples=600)
@given(EVEN | ANY, SETTINGS)
@example("qu/aa", ("boggle", None))
@example("qua/aa", ("boggle", None))
@example("aq_?", ("scrabble", None))
def test_the_readers_agree_with_the_parsers(text, setting):
    game, language = load_game(setting[0]), setting[1]
    engine = engine_for(WORDS.in_language(language) if language else WORDS, game)
    for read, parse in [
        (engine.read_rack, lambda: read_rack(text, language)),
        (engine.read_board, lambda: read_board(text, language, game.lone_q_is_qu)),
    ]:
        if (puzzle := read(text)) is not None:
            parsed = parse()
            assert (type(puzzle), puzzle, hash(puzzle)) == (type(parsed), parsed, hash(parsed))
            assert not game.values or set(letters_on(puzzle.tiles)) <= {*game.values, "?"}
            assert contents(engine.find(puzzle)) == contents(engine.find(parsed))


@pytest.mark.parametrize("text", ["aq/ua", "AQUA", "[qu]a/ua", "яa/éσ"])
def test_the_simplest_boards_are_read(text):
    assert engine_for(WORDS, "plain").read_board(text) == read_board(text)


def test_the_simplest_racks_are_read():
    assert engine_for(WORDS, "plain").read_rack("Aя_?*") == Rack(("a", "я", "?", "?", "?"))


@pytest.mark.parametrize("text", [None, 4, b"aqua", list("aqua"), Rack(tuple("aqua")), ""])
def test_only_text_is_read(text):
    engine = engine_for(WORDS, "plain")
    assert (engine.read_rack(text), engine.read_board(text)) == (None, None)
    assert engine.tally_texts([text]) == ([-1], [-1])


@pytest.mark.parametrize(
    "between",
    [
        lambda engine, puzzle: engine.read_rack("qqq"),
        lambda engine, puzzle: engine.read_rack("qq!"),
        lambda engine, puzzle: engine.read_board("qq/q"),
        lambda engine, puzzle: engine.find(Rack(("q",))),
        lambda engine, puzzle: engine.tally_texts(["qqqq"]),
        lambda engine, puzzle: engine.anneal(Stage(puzzle, 1, [0], nothing_learnt(), True, 0.0, b"")),
    ],
)
def test_a_puzzle_that_was_read_is_laid_out_again_after_other_work(between):
    engine = engine_for(WORDS, "plain")
    expected = engine.find(read_board("aq/ua")).words()
    puzzle = engine.read_board("aq/ua")
    between(engine, puzzle)
    assert engine.find(puzzle).words() == expected


@given(cases() | cases(board=True), st.booleans())
def test_what_was_found_is_what_play_gives(case, as_rack):
    engine = engine_for(case.lexicon, case.game)
    puzzle = read_rack(case.rack) if as_rack else read_board(case.board)
    found = engine.find(puzzle)
    words = found.words()
    plays = engine.play(puzzle, words)
    assert contents(found) == (len(words), words, [play.score for play in plays], plays)
    assert found.plays(words[::-2] * 2) == plays[::-2] * 2
    assert found.scores() == sorted(found.scores(), reverse=True)


@pytest.mark.parametrize("game", ["plain", "scrabble", "countdown"])
@pytest.mark.parametrize("size", [3, 10])
def test_what_was_found_outlives_its_engine_and_later_searches(common, game, size):
    engine = engine_for(common, game)
    boards = list(map(read_board, roll(size=size, count=3, seed=1)))
    puzzles = [*boards, *(Rack((*board.tiles[:6], "?")) for board in boards)]
    expected = [contents(engine.find(puzzle)) for puzzle in puzzles]
    founds = list(map(engine.find, puzzles))
    assert [engine.play(puzzle, found.words()) for puzzle, found in zip(puzzles, founds, strict=True)] == [
        plays for *_, plays in expected
    ]
    del engine
    assert list(map(contents, founds)) == expected


def test_what_was_found_cannot_be_changed():
    found = engine_for(Lexicon(["at", "tat"]), "scrabble").find(read_rack("at_"))
    found.words().clear()
    found.scores().clear()
    assert contents(found) == (2, ["tat", "at"], [2, 2], [(2, (2,), ()), (2, (), ())])
    with pytest.raises(AttributeError):
        found.count = 0


@pytest.mark.parametrize("game", ["plain", "scrabble"])
def test_threads_share_an_engine_and_what_it_found(common, game):
    engine, texts = engine_for(common, game), roll(size=4, count=100, seed=2) * 4
    expected = [contents(engine.find(read_board(text))) for text in texts]
    with ThreadPoolExecutor(4) as pool:
        founds = list(pool.map(lambda text: engine.find(engine.read_board(text)), texts))
        for each in pool.map(lambda _: list(map(contents, founds)), range(4)):
            assert each == expected


def test_annealing_may_repeat_a_tile_of_several_letters(common):
    engine, choices = engine_for(common, "plain"), Board(3, ("ing", "s", "t"))
    seeds = Random(1).randbytes(30 * SEED_BYTES)
    tiles, score, _, _ = engine.anneal(Stage(choices, 6, [0] * 36, nothing_learnt(), False, 0.1, seeds))
    assert score == engine.tally(Board(6, tuple(choices.tiles[tile] for tile in tiles))).score > 0
