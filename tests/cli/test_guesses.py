"""Lines with no command, and slips in names."""

import shutil
import subprocess
from pathlib import Path

import pytest
from processes import needs_linux, on_terminal

from letterbag import GameError, Lexicon, game_names, game_text, load_game
from letterbag.cli.guesses import as_argument

BOARD = "bats/trpg/veip/nmsi"


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("garden", ["rack garden"]),
        ("garden -g scrabble", ["rack garden -g scrabble"]),
        ("g a r d e n", ["rack g a r d e n"]),
        ("gird", ["grid", "rack gird"]),
        ("rakc garden", ["rack garden"]),
        ("RACK garden", ["rack garden"]),
        ("paly aeinrst --position '8D WINDY'", ['play aeinrst --position "8D WINDY"']),
        ("ana listen", ["anagram listen"]),
        (BOARD, [f"grid {BOARD}"]),
        ("bats trpg veip nmsi", ["grid bats trpg veip nmsi"]),
        ("batstrpgveipnmsi", ["rack batstrpgveipnmsi", "grid batstrpgveipnmsi"]),
        ("lua/sgc/yhk/zop", ["boxed lua/sgc/yhk/zop", "grid lua/sgc/yhk/zop"]),
        ("LUA SGC YHK ZOP", ["boxed LUA SGC YHK ZOP", "grid LUA SGC YHK ZOP"]),
        ("lua/sgc/yhk/zoa", ["grid lua/sgc/yhk/zoa"]),
        ("c_t", ["rack c_t", "match c_t"]),
        ("*ing", ['rack "*ing"', 'match "*ing"']),
        ("shot.png", ["grid -f shot.png"]),
        ("'my shots/1.png'", ['grid -f "my shots/1.png"']),
        ("'$(reboot).png'", ["grid -f ..."]),
        ("game.gcg", ["play -f game.gcg", "review game.gcg"]),
        ("today", ["grid -f today", "rack today"]),
        (f"Word-Hunt {BOARD}", [f"grid {BOARD} --game wordhunt"]),
        (f"solve {BOARD}", [f"grid {BOARD}"]),
        ("solve garden", ["rack garden", "check solve garden", "anagram solve garden"]),
        ("-g scrabble rack garden", ["rack garden -g scrabble"]),
        ("--moves any", ["grid --moves any"]),
        ("123", []),
        ("''", []),
    ],
)
def test_a_line_with_no_command_gets_the_ones_to_paste(letterbag, line, offers):
    Path("today").touch()
    ran = letterbag(line)
    assert (ran.status, ran.out) == (2, "")
    assert [x.removeprefix("  letterbag ") for x in ran.err.splitlines() if x.startswith("  ")] == offers


@needs_linux
@pytest.mark.parametrize(("command", "line"), [("rack", "garden -g scrabble"), ("grid", BOARD)])
def test_a_terminal_solves_bare_letters_and_says_how(command, line):
    answer = on_terminal(f"letterbag {command} {line} -w common --limit 3")
    assert on_terminal(f"letterbag {line} -w common --limit 3").startswith(answer)
    assert f"Taken as: letterbag {command} {line}" in on_terminal(f"letterbag {line} -w common")


@needs_linux
@pytest.mark.parametrize(
    "line", ["gird", "rakc garden", "solve garden", "c_t", "scrabble", "shot.png", "lua/sgc/yhk/zop"]
)
def test_a_terminal_never_solves_what_is_in_doubt(line):
    assert on_terminal(f"letterbag {line}").startswith("Error: No such command")


@needs_linux
@pytest.mark.parametrize("shell", list(filter(shutil.which, ["sh", "bash", "zsh", "fish"])))
def test_what_is_offered_reaches_the_command_as_it_was(shell, tmp_path):
    symbols = [chr(code) for code in range(1, 127)] + list("é“\u202f")
    texts = ["", "कि", *(form.format(x) for x in symbols for form in ("{}", "a{}b", "{}a", "a{}"))]
    offered = [text for text in texts if as_argument(text) != "..."]
    assert {"*", "a b", "a'b", "कि"} < set(offered)
    (tmp_path / "a").touch()  # for a wildcard to find
    script = "printf '%s\\n' " + " ".join(map(as_argument, offered))
    env = {"HOME": str(tmp_path), "LANG": "C.UTF-8"}
    said = subprocess.check_output([shutil.which(shell), "-c", script], cwd=tmp_path, env=env)
    assert said.decode().splitlines() == offered


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("rack at --lenght 3", "Did you mean --length?"),
        ("rack at -game scrabble", "Did you mean --game?"),
        ("--verison", "Did you mean --version?"),
        ("rack at -g scrable", "Did you mean scrabble?"),
        ("rack at -g 'Words With Friends'", "Did you mean wwf?"),
        ("make otter seal -g crosword", "Did you mean crossword?"),
        ("make otter seal -g zzz", "crossplay, crossword, plain"),
        ("games bee", "Did you mean spelling-bee?"),
        ("rack at -w frnech", "Did you mean french?"),
        ("rack at --exclude rood --exclude German", "there is no file 'rood'.\n"),
        ("rack at --prefer German", "Did you mean ngerman?"),
        ("play aeinrst 8D WINDY, 7C GALE", '--position "8D WINDY, 7C GALE"'),
        ("play 'aeinrst 8D WINDY'", '--position "8D WINDY"'),
    ],
)
def test_a_slip_gets_the_nearest_name(letterbag, line, advice):
    ran = letterbag(line)
    assert (ran.status, ran.out) == (2, "")
    assert advice in ran.err


def test_a_value_that_looks_like_a_flag_stays_a_value(letterbag):
    assert "\n-g\n" in letterbag("make otter --title -g --format pretty").out


def test_capitals_and_gaps_do_not_matter_in_a_name():
    for name in game_names():
        assert load_game(name.title().replace("-", " ")) is load_game(name)
    assert (load_game("Word-Hunt").name, game_text("Word_Hunt")) == ("wordhunt", game_text("wordhunt"))
    assert (Lexicon.load("Common").name, Lexicon.load("Common").source.lists[0].bundled) == ("common", True)
    with pytest.raises(GameError):
        load_game("-")


def test_a_file_wins_over_a_name_that_is_only_like_it(letterbag):
    Path("Common").write_text("ta\n")
    Path("Boggle").write_text("format = 1\n")
    assert letterbag("rack at -w Common -g Boggle") == (0, "ta\n", "")
