"""A picture given to -f."""

import json
import shlex
import sys
from pathlib import Path

import drawing
import pytest

import letterbag as library
from letterbag import limits

BOARD = "bats/trpg/veip/nmsi"


@pytest.fixture
def shot(letterbag):
    Path("shot.png").write_bytes(drawing.saved(drawing.drawn(BOARD)))


@pytest.mark.parametrize(
    "line",
    ["grid {}", "grid {} --show pirate", "compare {} -w common", "check pirate {}", "score mum.txt {}"],
)
def test_a_picture_answers_as_its_board_does(letterbag, shot, line):
    typed = line.format(f"--board {BOARD}" if line.startswith(("check", "score")) else BOARD)
    Path("mum.txt").write_text("pirate")
    read = letterbag(line.format("-f shot.png"))
    assert (read.out, read.err) == (letterbag(typed).out, f"Read from the picture: {BOARD}\n")
    assert json.loads(letterbag(line.format("-f shot.png --json")).out) == {
        **json.loads(letterbag(f"{typed} --json").out),
        "unsure": [],
    }


def test_a_picture_comes_through_a_pipe_and_through_python(letterbag, shot):
    assert letterbag("grid", Path("shot.png").read_bytes()).out == letterbag(f"grid {BOARD}").out
    assert json.loads(letterbag("grid -f shot.png --totals").out)["unsure"] == []
    assert "pirate" in library.solve_grid(library.read_picture("shot.png").board).words


def test_doubtful_cells_are_marked_in_a_board_that_can_be_pasted_back(letterbag):
    Path("odd.png").write_bytes(drawing.saved(drawing.drawn("[qu]ats/trжg/veip/nmsi", case=str.title)))
    ran = letterbag("grid -f odd.png --json")
    answer = json.loads(ran.out)
    assert answer.pop("unsure") == [[1, 2]]
    assert "row 2, col 3" in ran.err
    shown = ran.err.splitlines()[0].removeprefix("Read from the picture: ")
    assert [at for at, char in enumerate(shlex.split(shown)[0]) if char.isupper()] == [10]
    assert json.loads(letterbag(f"grid {shown} --json").out) == answer


def test_the_board_is_shown_even_if_the_rest_fails(letterbag, shot):
    ran = letterbag("grid -f shot.png -w missing.txt")
    assert (ran.status, BOARD in ran.err) == (2, True)


def test_a_picture_may_be_larger_than_text(letterbag, shot, monkeypatch):
    monkeypatch.setattr(limits, "PUZZLE_BYTES", 10)
    Path("board.txt").write_text(BOARD)
    assert letterbag("grid -f shot.png").status == 0
    assert "limit of 10 bytes" in letterbag("grid -f board.txt").err


@pytest.mark.parametrize("line", ["rack", "anagram", "play --batch", "grid --batch"])
def test_what_takes_no_picture_says_so(letterbag, shot, line):
    ran = letterbag(f"{line} -f shot.png")
    assert (ran.status, ran.out, "found a picture" in ran.err) == (2, "", True)


def test_without_the_extra(letterbag, shot, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    ran = letterbag("grid -f shot.png")
    assert (ran.status, "pip install" in ran.err, "[picture]" in ran.err) == (2, True, True)
