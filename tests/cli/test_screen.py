"""On a terminal, an answer fits the screen."""

import re

import pytest
from processes import needs_linux, on_terminal
from wcwidth import wcswidth

from letterbag import roll, solve_rack
from letterbag.cli.views.style import _NARROW, width_of

BOARD = "bats/trpg/veip/nmsi"
CUT = "Cut to fit the screen."
LONG = [
    "rack aeinrs_ -g scrabble",
    "rack aeinrs_ --define",
    "rack aeinrs_é --sort alpha",  # with hints
    "rack gamnpil -g spelling-bee",
    f"grid {BOARD}",
    f"grid {roll(size=20, seed=1)[0]}",
    f"grid {roll(size=15, seed=1)[0]} -g wordsearch",
    "match re*ing",
    "anagram astronomer",
    "play aeinrs_ --position '8D WINDY'",
    "play aeinrst --define",
    f"compare {BOARD}",
]


@pytest.fixture
def shown(letterbag, monkeypatch):
    """Run a command in this process, as if on a terminal of that size."""
    monkeypatch.setattr("letterbag.cli.terminal.is_terminal", lambda: True)
    monkeypatch.setenv("NO_COLOR", "1")

    def run(line, lines=24, columns=80):
        monkeypatch.setattr("letterbag.cli.terminal.screen.messages", set())
        monkeypatch.setenv("LINES", str(lines))
        monkeypatch.setenv("COLUMNS", str(columns))
        ran = letterbag(line)
        return ran.out + ran.err

    return run


def words_in(screen):
    listed = [
        line for line in screen.partition("Best")[0].partition(" letters ")[2].splitlines() if line[:1] == " "
    ]
    return re.findall("[a-z]+", " ".join(listed[1:]).lower())


@pytest.mark.parametrize("line", LONG, ids=lambda line: line[:30])
@pytest.mark.parametrize(("lines", "columns"), [(16, 80), (24, 50), (24, 80), (31, 132)])
def test_a_long_answer_fits_and_says_how_to_get_the_rest(shown, line, lines, columns):
    screen = shown(line, lines, columns)
    rows = sum(-(-len(row) // columns) or 1 for row in screen.splitlines())
    assert lines // 2 <= rows <= lines - 2
    assert re.search(r"For all of it, add --(format pretty|limit \d+)\.", " ".join(screen.split()))


@pytest.mark.parametrize("line", [x for x in LONG if "anagram" not in x], ids=lambda line: line[:30])
def test_the_way_to_the_rest_gives_all_of_it(shown, line):
    way = re.search(r"For all of it, add (.*)\.", screen := shown(line))[1]
    whole = shown(f"{line} {way}")
    assert len(whole.splitlines()) > len(screen.splitlines())
    assert not re.search(f"{CUT}| listed", whole)


@needs_linux
@pytest.mark.parametrize("lines", [15, 40])
def test_it_goes_by_the_terminals_own_height(lines):
    screen = on_terminal("letterbag rack aeinrs_ -g scrabble", lines=lines)
    assert lines - 4 <= len(screen.splitlines()) <= lines - 2


@pytest.mark.parametrize("sort", ["score", "length", "alpha"])
def test_the_words_that_stay_are_the_best(shown, sort):
    scores = {find.word: find.score for find in solve_rack("zaxeq_i", game="scrabble")}
    screen = shown(f"rack zaxeq_i -g scrabble --sort {sort}")
    kept = words_in(screen)
    assert f"the best {len(kept)} listed" in screen
    assert min(map(scores.get, kept)) >= max(scores[word] for word in scores.keys() - kept)


def test_a_group_that_is_cut_says_how_large_it_is(shown):
    size = sum(len(word) == 6 for word in solve_rack("aeinrs_").words)
    assert re.search(rf"6 letters  \d+ of {size} words", shown("rack aeinrs_"))


def test_a_limit_or_a_format_or_a_word_bank_is_never_cut(shown):
    assert len(words_in(shown("rack aeinrs_ --limit 500"))) == 500
    assert len(shown("rack aeinrs_ --format plain").split()) == solve_rack("aeinrs_").count
    assert len(shown("anagram dormitory -w common --max-words 3 --format pretty", lines=6).splitlines()) > 9
    bank = ",".join(solve_rack("garden").words)
    assert CUT not in shown(f"grid gar/ned --find {bank}", lines=10)


def test_an_answer_that_fits_is_whole(shown):
    assert len(words_in(screen := shown("rack garden"))) == solve_rack("garden").count
    assert CUT not in screen + shown("anagram cat -w common") + shown("play vvv --sort score") + shown(
        "games"
    )
    assert len(shown("games").splitlines()) <= 22


def test_plays_go_beside_the_board_where_there_is_no_room_below(shown):
    assert re.search(r"(?m)^  1  = .* 8. [A-Z]{7} +66 +[\d.]+$", shown("play aeinrst"))
    assert re.search(r"(?m)^   8. [A-Z]{7} +66 +[\d.]+$", shown("play aeinrst", lines=50))


@pytest.mark.parametrize(
    ("line", "has_total"),
    [
        ("rack tacs", False),
        ("rack tacs -g scrabble", False),
        ("rack tacs -g countdown", False),
        ("match c_t", False),
        ("rack gamnpil -g spelling-bee", True),
        ("rack tacs -g anagrams", True),
        ("grid ca/ts -g boggle", True),
    ],
)
def test_only_a_total_that_a_player_could_score_is_given(shown, line, has_total):
    assert bool(re.search(r"\d words, [\d,]+ points", shown(line))) == has_total


def test_best_is_given_only_where_it_adds_something(shown):
    assert "Best" not in shown("rack garden", lines=60) + shown("rack garden --limit 20")
    assert "Best\n  zax" in shown("rack zaxetqi -g scrabble")  # not the longest word
    assert "Best" in shown("rack aeinrs_ --format pretty")  # the top of the list has scrolled away
    assert shown(f"grid {BOARD} --limit 3").count("pirates") == 1


def test_a_pipe_gets_everything_whatever_the_screen(letterbag, monkeypatch):
    monkeypatch.setenv("LINES", "10")
    out = letterbag("rack garden --format pretty").out
    assert (len(words_in(out)), "\nBest\n" in out, "\n105 words" in out) == (105, True, True)
    assert len(letterbag(f"compare {BOARD}").out.splitlines()) > 40


def test_what_is_taken_for_one_column_is_one():
    assert {wcswidth(char) for char in _NARROW} == {1}
    assert [width_of(text) for text in ("é · ↘", "日 · a", "e\u0301")] == [5, 6, 1]
