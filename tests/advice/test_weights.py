"""Leaves are shipped, cached or learnt."""

import os
from dataclasses import replace
from pathlib import Path

import pytest
from advising import adviser_for, parts, shipped_games

from letterbag import Lexicon, game_text, load_game
from letterbag.advice import adviser as notes
from letterbag.advice import learning
from letterbag.advice.weights import SHIPPED, blank_slate, rules_key
from letterbag.engines.values import Outlook
from letterbag.puzzle.crossword.position import Position

WORDS = ["at", "ta", "tat", "cat", "act", "chat", "tach"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """With a quick learner, an empty cache, a list and a game of its own."""
    monkeypatch.setattr(learning, "STEPS", 3_000_000)
    monkeypatch.setenv("LETTERBAG_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    load_game("scrabble")
    Path("words.txt").write_text("\n".join(WORDS))
    rules = 'format = 1\nboard = "scrabble"\nrack_size = 4\n[values]\na = 1\nc = 2\nch = 9\nq = 9\nt = 1\n'
    Path("no-bag.toml").write_text(rules)
    Path("mine.toml").write_text(rules + "[bag]\na = 12\nc = 4\nch = 4\nq = 4\nt = 12\n_ = 2\n")
    return tmp_path


def never(share):
    raise AssertionError("It is learning.")


def worth(adviser, tile):
    game, _, leaves, _ = adviser.terms
    return leaves.worth(Outlook(leaves.bag, 20), game.values, game.rack_size)((tile,)) / 10


def test_each_game_with_a_list_has_weights_for_its_present_rules():
    assert sorted(os.listdir(SHIPPED)) == sorted(f"{name}.txt" for name in shipped_games())
    for name in shipped_games():
        game, lexicon, *_ = parts(name, Lexicon(WORDS), "python")
        key = rules_key(game, lexicon, blank_slate(game, lexicon))
        assert Path(SHIPPED, f"{name}.txt").read_text("utf-8").startswith(f"rules {key}\n")
        adviser = adviser_for(name, Lexicon(WORDS), "python")
        assert worth(adviser, "?") > worth(adviser, "s") > 0 > worth(adviser, "q")


def test_they_serve_another_board_and_a_copy_of_the_game(engine, folder):
    wordfeud = load_game("wordfeud")
    Path("copy.toml").write_text(game_text("wordfeud"), "utf-8")
    games = wordfeud, replace(wordfeud, board=load_game("wwf").board), "copy.toml"
    usual, *others = (adviser_for(x, Lexicon(WORDS), engine, progress=never).terms.leaves for x in games)
    assert others == [usual, usual]


def test_another_game_learns_once(native, folder):
    shares = []
    learnt = adviser_for("mine.toml", Lexicon.load("words.txt"), progress=shares.append)
    assert (shares[0], shares[-1], shares) == (0, 1, sorted(shares))
    assert worth(learnt, learnt.terms.leaves.bag[-17]) > 0 > worth(learnt, "q")  # the CH
    for engine in native, "python":
        again = adviser_for("mine.toml", Lexicon.load("words.txt"), engine, progress=never)
        assert again.terms.leaves == learnt.terms.leaves


def test_another_language_learns_its_own(native, folder):
    shares = []
    adviser_for(replace(load_game("scrabble"), language="fr"), Lexicon(WORDS), progress=shares.append)
    assert shares


def test_a_private_list_leaves_nothing_on_disk_and_learns_the_same(native, folder):
    before = list(folder.rglob("*"))
    lexicon = Lexicon(WORDS)
    first = adviser_for("mine.toml", lexicon).terms.leaves
    assert adviser_for("mine.toml", lexicon, progress=never).terms.leaves == first
    assert adviser_for("mine.toml", Lexicon(WORDS)).terms.leaves == first
    assert list(folder.rglob("*")) == before


def test_the_python_engine_never_learns(folder):
    adviser = adviser_for("mine.toml", Lexicon(WORDS), "python", progress=never)
    advice = adviser.advise(Position.empty((15, 15))._replace(rack=tuple("?cat")))
    assert advice.notes == [notes.NO_WEIGHTS]
    assert [choice.value for choice in advice.choices] == [choice.score for choice in advice.choices]


def test_a_game_with_no_bag(native, folder):
    advice = adviser_for("no-bag.toml", Lexicon(WORDS)).advise(
        Position.empty((15, 15))._replace(rack=tuple("qcat"))
    )
    assert (advice.notes, advice.unseen, advice.best.move.word) == ([notes.NO_BAG], (), "act")


@pytest.mark.parametrize(("rack", "bag"), [(1, "a = 9\nt = 9"), (12, "a = 90\n_ = 10"), (7, "a = 1\nt = 1")])
def test_odd_games_learn_weights_of_a_sane_size(native, folder, rack, bag):
    Path("odd.toml").write_text(
        f'format = 1\nboard = "scrabble"\nrack_size = {rack}\n[points]\n2 = 5\n[bag]\n{bag}'
    )
    adviser = adviser_for("odd.toml", Lexicon([*WORDS, "aa", "aaaa"]))
    assert abs(worth(adviser, "a")) < 50
    assert adviser.advise(Position.empty((15, 15))._replace(rack=("a",) * rack)).best
