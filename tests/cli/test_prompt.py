"""Puzzles typed at a prompt."""

import re
import subprocess

import pytest
from processes import at_keyboard, needs_linux

pytestmark = needs_linux

CTRL_C, CTRL_D, UP, BACKSPACE = "\x03", "\x04", "\x1b[A", "\x7f"
ROWS = ["bats", "trpg", "veip", "nmsi"]

with_and_without_readline = pytest.mark.parametrize(
    "before", ["", "import sys; sys.modules['readline'] = None"]
)


def drawn(screen):
    return ["".join(row.split()).lower() for row in re.findall(r"(?m)^(?:  [A-Z_.]u? ?)+$", screen)]


@with_and_without_readline
def test_it_answers_on_enter_and_survives_a_bad_puzzle(before):
    with at_keyboard("rack", "-w", "common", before=before) as keyboard:
        assert keyboard.type("").endswith("Ctrl-D quits.\nrack> ")
        assert "'1' at position 3" in keyboard.type("ca1\n")
        assert "Error: " in keyboard.type(b"ca\xff\n")
        assert "act  cat" in keyboard.type(f"tax{BACKSPACE}c\n")
        assert keyboard.type("\n") == "\nrack> "
        assert keyboard.type(CTRL_D).strip() == ""
        assert keyboard.process.wait(30) == 0


def test_it_has_history():
    pytest.importorskip("readline")
    with at_keyboard("rack", "-w", "common") as keyboard:
        keyboard.type("")
        keyboard.type("tac\n")
        assert "cast" in keyboard.type(f"{UP}s\n")


@with_and_without_readline
def test_ctrl_c_ends_it_cleanly(before):
    with at_keyboard("grid", "-w", "common", before=before) as keyboard:
        keyboard.type("")
        keyboard.type("bats\n")
        assert keyboard.type(CTRL_C).strip() in ("", "^C")
        assert keyboard.process.wait(30) == 130


def test_ctrl_c_during_an_answer_stops_only_that():
    with at_keyboard("anagram", "--format", "plain", "-w", "common") as keyboard:
        keyboard.type("")
        keyboard.type("williamshakespeareofstratford\n", until=None)
        assert keyboard.type(CTRL_C).endswith("phrase> ")
        assert "silent" in keyboard.type("listen\n")


def test_enter_gives_the_rest_of_an_answer_that_was_cut():
    with at_keyboard("rack", "-w", "common") as keyboard:
        keyboard.type("")
        assert "For all of it, press Enter." in keyboard.type("aeinrs_\n")
        assert "\n2 letters" in keyboard.type("\n")
        assert keyboard.type("\n") == "\nrack> "


@with_and_without_readline
def test_a_board_is_answered_as_soon_as_it_is_whole(before):
    with at_keyboard("grid", "-w", "common", before=before) as keyboard:
        keyboard.type("")
        for lines, board in [
            (ROWS, ROWS),
            (["/".join(ROWS)], ROWS),
            ([" ".join(ROWS)], ROWS),
            (["".join(ROWS)], ROWS),
            ([" ".join(row) for row in ROWS], ROWS),
            (["quats", *ROWS[1:]], ["quats", *ROWS[1:]]),
            (["bats", "trp", "trp1", *ROWS[1:]], ROWS),  # a row with a slip is asked for again
            (["5x4", *ROWS, "abcd"], [*ROWS, "abcd"]),
            (["2x4", "batstrpg"], ROWS[:2]),
            (["bats", "trpg", ""], ROWS[:2]),
            (["\ta", "t\ts"], [".a", "ts"]),
        ]:
            *waits, answer = [keyboard.type(f"{line}\n") for line in lines]
            assert all(re.search(r"\nrow \d> $", shown) for shown in waits), lines
            assert (drawn(answer), answer.endswith("board> ")) == (board, True)


@with_and_without_readline
def test_what_is_pasted_is_read_as_a_file_is(before):
    with at_keyboard("grid", "-w", "common", before=before) as keyboard:
        keyboard.type("")
        tall, wide = [*ROWS, "abcd"], ["".join(ROWS)] * 2
        assert drawn(keyboard.type("\n".join(["Daily puzzle", "", *tall, ""]), "board> ")) == tall
        assert keyboard.type("\n".join([*wide, ""])).endswith("row 3> ")
        assert drawn(keyboard.type(CTRL_D)) == wide


def test_each_word_search_brings_its_own_words():
    with at_keyboard("grid", "-g", "wordsearch", "-w", "common") as keyboard:
        keyboard.type("")
        for bank, missing in [("cat, dog, emu", "emu"), ("cat, dog, yak", "yak")]:
            keyboard.type(f"C A T\nD O G\nX X X\n\n{bank}\n", "...... ")
            assert f"Not on the board\n  {missing}\n" in keyboard.type("\n")


@pytest.mark.parametrize(
    ("command", "typed", "answer"),
    [
        ("match", "c_t", "cat  cot  cut"),
        ("check --rack tac", "cat, dog", "1 of 2 words valid"),
        ("compare", "ca/ts", "The board keeps"),
        ("rack --json", "tac", '"count": 3'),
    ],
)
def test_other_commands_ask_too(command, typed, answer):
    with at_keyboard(*command.split(), "-w", "common") as keyboard:
        keyboard.type("")
        assert [answer in keyboard.type(f"{typed}\n") for _ in range(2)] == [True, True]


def test_a_bad_option_is_refused_before_anything_is_typed():
    with at_keyboard("rack", "-g", "nonsense") as keyboard:
        assert keyboard.type("").startswith("Error: There is no game")


def test_with_output_to_a_pipe_there_is_no_prompt_and_one_ctrl_d_is_enough():
    with at_keyboard("rack", "-w", "common", stdout=subprocess.PIPE) as keyboard:
        keyboard.type("", "new line.\r\n")
        keyboard.type(f"tac\n{CTRL_D}")
        assert keyboard.process.communicate(timeout=30)[0] == b"act\ncat\nat\n"
