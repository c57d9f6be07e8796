import json

import pytest

from letterbag import LetterbagError, score, solve_grid

BOARD = "bats/trpg/veip/nmsi"
ANSWERS = {"mum": ["Pirates", "bat", "BAT", "zqx", "grit"], "dad": ["bat", "stripe", "zqx", "at"]}


def marks(player):
    return [(verdict.word, verdict.reason, verdict.score) for verdict in player.words]


def test_shared_words_score_for_neither(engine):
    round = score(ANSWERS, board=BOARD, game="boggle", engine=engine)
    assert list(map(marks, round.players)) == [
        [
            ("pirates", None, 5),
            ("bat", "shared", 0),
            ("bat", "shared", 0),
            ("zqx", "not_a_word", 0),
            ("grit", "no_path", 0),
        ],
        [("bat", "shared", 0), ("stripe", None, 3), ("zqx", "not_a_word", 0), ("at", "too_short", 0)],
    ]
    assert round.winners == ("mum",)
    result = solve_grid(BOARD, game="boggle")
    assert sorted(round.missed) == sorted(set(result.words) - {"pirates", "bat", "stripe"})
    scores = [result[word].score for word in round.missed]
    assert scores == sorted(scores, reverse=True)
    assert [find.word for find in round.best_missed][:2] == ["starves", "stripes"]


def test_a_word_written_twice_is_not_shared_and_other_games_cancel_nothing():
    assert score({"a": ["bat", "bat"], "b": []}, board=BOARD, game="boggle").players[0].score == 1
    assert score({"a": ["bat"], "b": ["BAT"]}, rack="tab").winners == ("a", "b")
    assert score({"a": []}, rack="tab").winners == ()


@pytest.mark.parametrize(
    ("answers", "puzzle"),
    [(ANSWERS, {}), ({}, {"rack": "a"}), (["bat"], {"rack": "a"}), ({"a": "bat"}, {"rack": "a"})],
)
def test_refusals(answers, puzzle):
    with pytest.raises(LetterbagError, match="Expected"):
        score(answers, **puzzle)


def test_each_format(letterbag, tmp_path):
    (tmp_path / "mum.txt").write_text("Pirates, bat\nBAT\n\nzqx,grit\n")
    (tmp_path / "dad.txt").write_text("bat\nstripe\nzqx\nat")
    (tmp_path / "baby.txt").write_text("")
    command = f"score --board {BOARD} -g boggle"
    answer = json.loads(letterbag(f"{command} mum.txt dad.txt --json").out)
    assert answer == score(ANSWERS, board=BOARD, game="boggle").to_dict()
    assert "\ndad,bat,false,shared," in letterbag(f"{command} mum.txt dad.txt --format csv").out
    ran = letterbag(f"{command} mum.txt dad.txt baby.txt")
    assert ["mum", "dad", "baby"] in map(str.split, ran.out.splitlines())
    assert (ran.status, "mum wins, with 5 points." in ran.out) == (0, True)
    assert letterbag(f"{command} baby.txt").status == 1
    assert letterbag(f"{command} mum.txt ./mum.txt").status == letterbag(f"{command} nobody.txt").status == 2
