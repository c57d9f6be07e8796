"""Each game takes its own list, and says what another would have given."""

import json
import re

import pytest

from letterbag import Lexicon, OptionError, check, load_game, match, solve_grid, solve_rack


@pytest.mark.parametrize(
    ("options", "name"),
    [
        *(({"game": game}, "american") for game in ("wwf", "wwf-fast", "crossplay")),
        *(({"game": game}, "familiar") for game in ("spelling-bee", "wordscapes")),
        *(({"game": game}, "english") for game in ("plain", "scrabble", "wordfeud")),
        ({"game": "wwf", "language": "en"}, "american"),
        ({"game": "wwf", "exclude": "rude"}, "american"),
        ({"game": "wwf", "language": "fr"}, "french"),
        ({"game": "wwf", "wordlist": "english"}, "english"),
    ],
)
def test_a_game_takes_its_own_list(options, name):
    assert solve_rack("planets", **options).settings.lexicon.name == name


def test_a_game_file_names_its_list(letterbag, tmp_path):
    (tmp_path / "mine.toml").write_text('format = 1\nwordlist = "french"')
    (tmp_path / "french").write_text("nobody meant this file")
    assert load_game(tmp_path / "mine.toml").wordlist == "french"
    assert letterbag("rack eleve -g mine.toml --length 5") == (0, "eleve\nlevee\n", "")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("play ja -g wwf", None),  # a short word that american lacks is known to be refused
        (
            "play aeinrsv -g wwf --pattern avenirs",
            r"Worth a try: 8. AVENIRS scores \d+, if the game accepts avenirs",
        ),
        ("rack aeinrsv -g wwf --starts av", r"Worth a try: avenirs scores 47,"),
        ("play ajr --sort score", None),
        ("play zo_ --length 2 --sort score", r"The best that North America accepts too is 8. Za, for 20"),
        (
            "rack zoe -g scrabble",
            "The best that North America accepts too is oe, for 2. Use -w american there.",
        ),
        ("rack zoe -g scrabble -w english", None),
        ("rack zoe", None),
        ("rack zoo -g scrabble", None),
        ("rack gamnpil -g spelling-bee", r"The list english has \d+ rarer words, such as [a-z]+\."),
        ("rack cat -g wordscapes", None),
    ],
)
def test_one_line_says_what_the_other_list_would_change(letterbag, line, said):
    out = " ".join(letterbag(f"{line} --format pretty").out.split())
    assert re.search(said, out) if said else not re.search("Worth a try|North America|rarer", out)
    assert not re.search("Worth a try|North America|rarer", "".join(letterbag(line)[1:]))


@pytest.mark.parametrize(
    ("word", "game", "valid", "alone"),
    [
        ("ja", "scrabble", True, True),
        ("ja", "wwf", False, True),
        ("qi", "scrabble", True, False),
        ("qi", "wwf", True, False),
        ("qx", "wwf", False, False),
        ("anestri", "wordscapes", False, True),
        ("ja", "scrabble-fr", False, False),
    ],
)
def test_check_says_what_is_in_english_alone(letterbag, word, game, valid, alone):
    verdict = check(word, game=game)
    assert (verdict.valid, verdict.english_alone) == (valid, alone)
    assert ("english alone" in letterbag(f"check {word} -g {game}").out) == alone


def test_english_words_never_rank_a_french_rack(letterbag):
    ran = letterbag("rack painxq -g scrabble-fr --prefer common")
    assert ran.out == letterbag("rack painxq -g scrabble-fr").out
    assert "preferred list is in another language" in ran.err


@pytest.mark.parametrize(
    "call",
    [
        lambda: match("__[^e]_[^d]", require="ed", without="spe"),
        lambda: match("e____", without="e"),
        lambda: solve_rack("speed", ends="ed", without="E"),
        lambda: solve_rack("spd", through="e", without="e"),
        lambda: solve_rack("eabcdfg", game="spelling-bee", without="e"),
    ],
)
def test_a_letter_that_is_required_and_banned(call):
    with pytest.raises(OptionError, match="e is both required and banned"):
        call()


def test_a_rack_from_a_bag_has_no_total_in_a_pipe_either(letterbag):
    assert re.search(
        r"^\d+ words ·", letterbag("rack tisane_ -g scrabble --length 7 --format pretty").out, re.M
    )
    assert re.search(
        r"^\d+ words, [\d,]+ points", letterbag("rack tisane -g anagrams --format pretty").out, re.M
    )


def test_no_csv_holds_an_escape(letterbag, tmp_path):
    (tmp_path / "mum\x1b[1m.txt").write_text("cat\n\x1b[31mred\n")
    for line in (["score", "--rack", "cat", "mum\x1b[1m.txt"], ["check", "\x1b[31mred"]):
        out = letterbag([*line, "--format", "csv"]).out
        assert ("\x1b" in out, "[31mred" in out) == (False, True)


@pytest.mark.parametrize(
    "line",
    ["grid [q]a/ta", "compare [q]a/ta", "grid --batch --totals", "best --tiles [q]ata --size 2x2 --steps 9"],
)
def test_a_lone_q_reads_back(letterbag, line):
    answer = json.loads(letterbag(f"{line} -g boggle --json", "[q]a/ta\n").out)
    board = answer.get("grid", answer)["board"]
    assert solve_grid(board, Lexicon(["qat"]), game="boggle").words == ["qat"]


def test_a_made_board_with_a_lone_q_reads_back(letterbag):
    line = "make qatar iraq -g boggle --seed 1 --format"
    boards = [
        json.loads(letterbag(f"{line} json").out)["board"],
        letterbag(f"{line} csv").out.split("\n")[1].split(",")[2],
        letterbag(f"{line} plain").out.split("\n\n")[0],
        letterbag(f"{line} pretty").out.split("\n\n")[1],
    ]
    for board in boards:
        assert solve_grid(board, Lexicon(["qatar", "iraq"]), game="boggle").words == ["qatar", "iraq"], board
