"""A crossword game's picture, or a board with badges, given to -f."""

import json
import re
import shlex
from pathlib import Path

import drawing
import pytest
from screens import GAME, rows_in, rows_of, screenshot, shuffled

from letterbag import load_game, solve_position

RACK = "AEIORST"
RANDOM = shuffled(load_game("wordfeud").board.marks, 1)


@pytest.fixture
def play(letterbag):
    def run(picture, options=""):
        picture.save("shot.png", compress_level=1)
        return letterbag(f"play -f shot.png --json --limit 30 {options}")

    return run


def test_a_screenshot_is_the_whole_job_and_can_be_given_back(letterbag, play):
    ran = play(screenshot(GAME, RACK))
    answer = json.loads(ran.out)
    assert (rows_in(answer["position"]), answer["game"], answer.pop("unsure")) == (GAME, "wwf", [])
    [again] = re.findall("^letterbag (.*)", ran.err, re.MULTILINE)
    assert json.loads(letterbag(f"{again} --json --limit 30").out) == answer


def test_a_random_board_is_given_back_as_rows(letterbag, play):
    ran = play(screenshot(GAME, RACK, "wordfeud", "dark", marks=RANDOM))
    answer = json.loads(ran.out)
    Path("FILE").write_text(rows := "\n".join(answer.pop("rows")))
    assert rows in ran.err
    again = letterbag([*shlex.split(re.findall("run: letterbag (.*)", ran.err)[0]), "--json", "--limit", 30])
    assert json.loads(again.out) | {"unsure": []} == answer
    assert "theirs are used" in again.err
    assert answer["score"] != solve_position(answer["position"], rack=RACK, game="wordfeud").score


def test_another_game_gives_only_its_tiles(play):
    ran = play(screenshot(GAME, RACK), "-g scrabble")
    assert "The picture's board is that of wwf, and not scrabble's." in ran.err
    assert json.loads(ran.out)["game"] == "scrabble"
    ran = play(screenshot(GAME, RACK), "-g wwf-fast")
    assert (ran.status, "Use -g wwf." in ran.err) == (2, True)


def test_a_board_of_no_game_asks_for_one(play):
    picture = screenshot(GAME, RACK, marks=f"{RANDOM[:112]}.{RANDOM[111::-1]}")
    ran = play(picture)
    assert (ran.status, "as in -g scrabble" in ran.err) == (2, True)
    assert "rows" in json.loads(play(picture, "-g scrabble").out)


def test_no_rack_asks_for_one(play):
    ran = play(screenshot(GAME, ""))
    assert (ran.status, "The picture shows no rack." in ran.err) == (2, True)
    assert json.loads(play(screenshot(GAME, "ÑE"), "cat").out)["letters"] == list("cat")


def test_doubts_are_named_and_another_language_is_told(play):
    picture = screenshot(rows_of([("SEÑALES", 7, 5, 0), ("CAMINAR", 6, 8, 1)]), "AÑO", "scrabble")
    ran = play(picture)
    assert json.loads(ran.out)["unsure"] == [[7, 7], [-1, 1]]
    assert "Unsure: N at H8; N at tile 2 of the rack." in ran.err
    assert "may be in another language. Then the tiles' values differ too." in ran.err
    ran = play(picture, "--language es")
    assert (json.loads(ran.out)["game"], "Ñ at H8" in ran.err) == ("scrabble-es", True)
    assert "language" not in ran.err
    Path("mine.txt").write_text("senales\ncaminar\nano\n")
    assert "scrabble has the English tiles' values" in play(picture, "-w mine.txt").err


def test_rows_with_one_sign_for_every_gap_keep_the_games_squares():
    plain = solve_position(GAME, rack=RACK)
    for sign in "-='":
        assert solve_position([row.replace(".", sign) for row in GAME], rack=RACK).score == plain.score
    assert solve_position(["-" + GAME[0][1:], *GAME[1:]], rack=RACK).score == plain.score


def test_badges_count_only_in_a_game_with_values(letterbag):
    drawing.badged("bats/trpg/veip/nmsi", {(0, 0): "TW", (2, 1): "??"}).save("shot.png")
    ran = letterbag("grid -f shot.png -g ruzzle --json")
    answer = json.loads(ran.out)
    assert (answer["board"][0][0], answer["unsure"]) == ("b:tw", [[2, 1]])
    assert "A badge could not be read." in ran.err
    ran = letterbag("grid -f shot.png -g wordhunt --json")
    assert (json.loads(ran.out)["board"][0][0], json.loads(ran.out)["unsure"]) == ("b", [])
    assert re.search("The picture has bonuses.* use -g ruzzle", ran.err)
