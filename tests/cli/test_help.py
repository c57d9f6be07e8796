"""Help, and completion by Tab."""

import re
from pathlib import Path

import click
import pytest
from processes import run

from letterbag import game_names
from letterbag.cli import commands, group
from letterbag.letters import LANGUAGES

CONTEXT = click.Context(group.letterbag)
NAMES = group.letterbag.list_commands(CONTEXT)


def test_every_command_is_in_a_group(letterbag):
    assert sorted(NAMES) == sorted(path.stem for path in Path(commands.__path__[0]).glob("[!_]*.py"))
    assert re.findall(r"(?m)^(\w.*):$", letterbag("--help").out)[: len(group.GROUPS)] == list(group.GROUPS)
    for flag in ("-h", "--help"):
        assert set(NAMES) <= set(letterbag(flag).out.split())


def test_the_help_opens_with_racks_boards_and_crosswords(letterbag):
    assert re.search("rack.*board.*crossword", letterbag("--help").out)


@pytest.mark.parametrize("name", ["", *NAMES])
def test_the_short_help_starts_with_examples_and_the_long_has_everything(letterbag, name):
    short, whole = letterbag(f"{name} -h").out.splitlines(), letterbag(f"{name} --help").out
    assert (short[0], short[1].split()[0]) == ("Examples:", "letterbag")
    assert len(short) <= 30
    assert max(map(len, short)) <= 80
    command = group.letterbag.get_command(CONTEXT, name) or group.letterbag
    options = [x for x in command.params if isinstance(x, click.Option) and not x.hidden]
    assert {option.opts[-1] for option in options} <= set(whole.split())
    assert letterbag(f"help {name}").out == whole


def offers(line, folder, shell="bash"):
    words = f"letterbag {line}"
    word = str(words.count(" ")) if shell == "bash" else words.rpartition(" ")[2]
    env = {"_LETTERBAG_COMPLETE": f"{shell}_complete", "COMP_WORDS": words, "COMP_CWORD": word}
    pairs = [offer.split(",", 1) for offer in run(env=env, cwd=folder).stdout.split()]
    return ["FILES" if kind == "file" else value for kind, value in pairs]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("r", ["rack", "review", "roll"]),
        ("rack -g ", ["FILES", *game_names()]),
        ("make --game wordh", ["FILES", "wordhunt"]),
        ("rack --limit 1 --limit 2 -w eng", ["FILES", "english", "engines.txt"]),
        ("rack --exclude rud", ["FILES", "rude"]),
        ("rack --prefer comm", ["FILES", "common"]),
        ("rack --language ", list(LANGUAGES)),
        ("games ww", ["wwf", "wwf-fast"]),
        *((line, ["FILES"]) for line in ("grid -f ", "review ", "score a ", "make -o ", "compare --plot ")),
    ],
)
def test_tab_offers_names_and_files(tmp_path, line, expected):
    (tmp_path / "engines.txt").touch()
    assert offers(line, tmp_path) == expected


def test_a_shell_that_adds_files_itself_gets_each_once(tmp_path):
    (tmp_path / "engines.txt").touch()
    assert offers("rack -w eng", tmp_path, "fish") == ["FILES", "english"]
