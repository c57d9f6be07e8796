import json

import pytest
from puzzles import FEW, plays

import letterbag
from letterbag import Lexicon, LimitError, OptionError, PuzzleError, roll, solve_grid, solve_rack
from letterbag.kinds.board import BoardKind


def test_scrabble(engine):
    options = {"game": "scrabble", "engine": engine}
    assert plays(solve_rack("pu_", FEW, **options)) == [("pup", 4, (2,)), ("up", 4, ())]
    words = Lexicon(["retains", "gantries", "grain", "g"])
    assert plays(solve_rack("aeinrs_", words, **options))[0] == ("retains", 56, (2,))
    assert plays(solve_rack("aeinrst", words, through="*g*", **options)) == [
        ("gantries", 59, ()),
        ("grain", 6, ()),
    ]
    assert solve_rack("aeinrstx", words, **options)["retains"].score == 7


def test_only_a_blank_plays_a_letter_without_a_tile(engine):
    words = Lexicon(["kilo"])
    assert plays(solve_rack("_ilo", words, game="scrabble-it", engine=engine)) == [("kilo", 5, (0,))]
    with pytest.raises(PuzzleError, match="no tile 'k'"):
        solve_rack("kilo", words, game="scrabble-it", engine=engine)


def test_spelling_bee(engine):
    words = Lexicon(["tact", "attic", "tactical", "call", "tat"])
    assert plays(solve_rack("tacil", words, game="spelling-bee", engine=engine)) == [
        ("tactical", 15, ()),
        ("attic", 5, ()),
        ("tact", 1, ()),
    ]
    with pytest.raises(OptionError, match="for racks"):
        solve_grid("ta/ct", words, game="spelling-bee")


def test_reused_tiles_earn_the_full_rack_bonus(engine, tmp_path):
    game = tmp_path / "mine.toml"
    game.write_text("format = 1\nreuse = true\nrack_size = 3\nfull_rack_bonus = 50\n[points]\n1 = 1\n")
    result = solve_rack("cat", Lexicon(["at", "cat", "tat", "tact"]), game=game, engine=engine)
    assert plays(result) == [("cat", 51, ()), ("tat", 51, ()), ("tact", 1, ()), ("at", 1, ())]


def test_a_word_takes_its_best_path_and_a_score_has_a_limit(engine):
    find = solve_grid("at[a:tl]/..[t:dw]", FEW, game="ruzzle", engine=engine)["at"]
    assert (find.score, find.path) == (8, ((0, 2), (1, 2)))
    with pytest.raises(LimitError, match="may score"):
        solve_grid("[a:tw]" * 30 + "/", Lexicon(["a" * 30]), game="ruzzle", engine=engine)


def test_match():
    assert plays(letterbag.match("a_", FEW, game="scrabble")) == [("ax", 9, ()), ("at", 2, ())]
    assert letterbag.match("*a" * 40 + "*b", Lexicon(["a" * 100])).words == []
    assert letterbag.match("प*", Lexicon(["पानी", "पल"])).words == ["पल"]


def test_score_grids_keeps_order_and_names_a_bad_board(engine):
    boards = ["ba/ts", ["p_", "u."], "x", "b a t s"] * 30
    expected = [solve_grid(board, FEW).score for board in boards]
    assert letterbag.score_grids(iter(boards), FEW, threads=3, engine=engine) == expected
    with pytest.raises(PuzzleError, match="Board 2"):
        letterbag.score_grids(["ab/cd", "abc"], FEW, engine=engine)


def test_through_takes_bare_letters():
    words = Lexicon(["gain", "grain", "raging", "ring"])
    assert [solve_rack("aginr", words, through=x).words for x in ("g", " NG ")] == [
        ["raging", "grain", "gain", "ring"],
        ["raging", "ring"],
    ]


def test_a_game_that_lacks_an_accented_tile_offers_the_bare_one():
    with pytest.raises(PuzzleError, match=r"no tile 'é'.* Did you mean e\?"):
        solve_rack("gardén", game="ruzzle")


def test_a_list_may_be_given_by_name_or_file_wherever_a_lexicon_may(tmp_path):
    calls = [
        lambda words: solve_rack("garden", words).words,
        lambda words: solve_grid("ca/ts", words).words,
        lambda words: letterbag.match("c_t", words).words,
        lambda words: letterbag.compare("ca/et/se", words).to_dict(),
        lambda words: letterbag.check("aa", words).valid,
        lambda words: list(letterbag.anagrams("garden", words)),
        lambda words: letterbag.score_grids(["ca/ts"], words),
        lambda words: letterbag.solve_position(None, words, rack="garden").count,
        lambda words: letterbag.score({"mum": ["aa"]}, words, rack="aa").to_dict(),
        lambda words: letterbag.survey(3, words, seed=1).to_dict(),
        lambda words: letterbag.roll(words, min_words=60, seed=1),
        lambda words: letterbag.best(words, size="2x2", steps=200, seed=1).score,
    ]
    assert [call("common") for call in calls] == [call(Lexicon.load("common")) for call in calls]
    for text in ("ranged", "danger"):  # it is read at each call
        (file := tmp_path / "mine.txt").write_text(text)
        assert solve_rack("garden", file).words == solve_rack("garden", str(file)).words == [text]
    assert solve_rack("garden", "common", exclude=file).words[0] == "gander"
    with pytest.raises(OptionError, match="second in wordlist="):
        solve_rack("garden", "common", wordlist="english")


def test_a_batch_takes_the_short_cut_for_every_rolled_board_and_gets_the_same_json(native):
    kind = BoardKind.of(None, {"game": "boggle", "engine": native})
    lines = [*roll(game="boggle", count=100, seed=1), "[Qu]a/[th]e", "[Q]a/te"]
    assert sum("[qu]" in line for line in lines) > 5
    slow = [json.dumps(kind.totals(kind.read(line))) for line in lines]
    assert kind.quick_totals(lines, json.dumps, 1) == [*slow[:-1], ""]
