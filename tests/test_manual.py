"""The examples in the README, the manual and --help all run, and show what they say."""

import doctest
import re
from pathlib import Path

import click
import pytest
from processes import needs_linux, on_terminal

from letterbag import Lexicon, game_names, roll, score_grids
from letterbag.cli import group

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "wordlists" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PLAYERS_PAGES = [ROOT / "docs" / f"{name}.md" for name in ("crosswords", "boards", "racks", "daily")]
CONTEXT = click.Context(group.letterbag)
COMMANDS = [group.letterbag.get_command(CONTEXT, name) for name in group.letterbag.list_commands(CONTEXT)]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@needs_linux
@pytest.mark.usefixtures("native")
@pages_with("console")
def test_console_examples(page, tmp_path):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        shown = on_terminal(command, {"NO_COLOR": "1"}, cwd=tmp_path)
        assert re.fullmatch(re.escape(expected).replace(re.escape("...\n"), "(?s:.*)"), shown), (
            f"{command}\n{shown}"
        )


@needs_linux
@pytest.mark.usefixtures("native")
def test_the_readmes_first_table_runs(tmp_path):
    from drawing import drawn
    from screens import GAME, screenshot

    drawn("bats/trpg/veip/nmsi").save(tmp_path / "shot.png")
    screenshot(GAME, "AEIORST").save(tmp_path / "game.png")
    (tmp_path / "puzzle.txt").write_text("catx\nxxox\nxxxw\n\nWords: cat, cow\n")
    (tmp_path / "mine.txt").write_text("danger\nrange\n")
    table = (ROOT / "README.md").read_text("utf-8").partition("\n## ")[0]
    *commands, serve = re.findall(r"`(letterbag .*)`", table)
    assert (len(commands) > 5, serve) == (True, "letterbag serve")
    for command in commands:
        assert "status 0" in on_terminal(f"{command}; echo status $?", cwd=tmp_path), command


@pytest.mark.usefixtures("native")
@pages_with("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.usefixtures("native")
def test_the_dask_example_needs_no_file_and_no_cache(tmp_path, monkeypatch):
    from dask.distributed import Client, LocalCluster

    (tmp_path / "words.txt").write_text("\n".join(list(Lexicon.load("common"))[::2]))
    lexicon = Lexicon.load(tmp_path / "words.txt")
    (tmp_path / "words.txt").unlink()
    monkeypatch.setenv("LETTERBAG_CACHE_DIR", str(tmp_path / "empty"))
    example = {"__name__": "__main__"}
    exec(blocks(ROOT / "docs" / "python.md", "python")[0], example)
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster, Client(cluster) as client:
        found = example["study"](client, lexicon)
    boards = [board for seed in range(8) for board in roll(game="boggle", count=1000, seed=seed)]
    assert found == (
        max(score_grids(boards, lexicon, game="boggle")),
        max(example["search"](seed, lexicon) for seed in range(8)),
    )
    assert any((tmp_path / "empty").iterdir())  # the workers packed the words afresh


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize("command", [group.letterbag, *COMMANDS], ids=lambda command: command.name)
def test_help_ends_with_examples_that_run(letterbag, monkeypatch, command):
    for player in ("mum.txt", "dad.txt"):
        Path(player).write_text("pirates\n")
    monkeypatch.setattr(
        "letterbag.cli.commands.serve.serve.callback", lambda **_: print("it would serve for ever")
    )
    Path("game.gcg").write_text(">ann: DINNVWY 8D WINDY +32 32\n")
    ending = letterbag([*[command.name] * (command is not group.letterbag), "--help"]).out.partition(
        "Examples:\n"
    )[2]
    examples = [line.strip().removeprefix("letterbag ") for line in ending.splitlines()]
    assert examples
    for example in examples:
        ran = letterbag(example)
        assert (ran.status, bool(ran.out), ran.err) == (0, True, ""), example


def test_the_manual_covers_every_option():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    options = {
        name for command in COMMANDS for param in command.params for name in param.opts if name[0] == "-"
    }
    assert {option for option in options - {"--file"} if not re.search(rf"{option}\b", manual)} == set()


def test_every_game_is_on_a_players_page():
    text = "".join(page.read_text("utf-8") for page in PLAYERS_PAGES)
    assert [name for name in game_names() if f"`{name}`" not in text] == []


def test_the_readme_leads_to_every_page():
    linked = re.findall(r"\]\(([^)#:]+)", PAGES[0].read_text("utf-8"))
    assert set(PAGES[1:]) - {ROOT / target for target in linked} == set()


def test_the_pages_that_the_source_names_exist():
    files = [*(ROOT / "src").rglob("*.py"), *(ROOT / "tests" / "training").glob("*.py")]
    named = {name for file in files for name in re.findall(r"docs/\w+\.md", file.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
