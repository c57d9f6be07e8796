"""What a teacher needs of the copies for a class, in every kind of puzzle."""

import pytest

from letterbag import Lexicon, OptionError, make, solve_grid, solve_rack

SEA = ["otter", "walrus", "seal", "dolphin", "whale"]
GAMES = ["wordsearch", "boggle", "anagrams", "crossword"]


def tiles_of(puzzle):
    return {tile for row in puzzle.board or [x.letters for x in puzzle.words] for tile in row}


@pytest.mark.parametrize(("game", "clues"), [("anagrams", False), ("wordsearch", True), ("boggle", True)])
def test_each_copy_has_its_own_order(game, clues):
    puzzles = make(SEA[:4], game=game, clues=clues, count=26, seed=1)
    orders = [tuple(answer.word for answer in puzzle.words) for puzzle in puzzles]
    assert orders[0] == tuple(SEA[:4])
    assert len(set(orders[:24])) == 24  # which is all that there are
    assert all(sorted(order) == sorted(SEA[:4]) for order in orders)


def test_a_scramble_has_one_right_answer():
    words = ["stop", "listen", "earth", "otter", "Zork", "Kroz"]
    puzzles = make(words, game="anagrams", count=40, seed=1)
    assert [answer.start for answer in puzzles[0].words] == ["st", "l", "e", "", "z", "k"]
    everyday = Lexicon.load("common")
    for answer in puzzles[0].words[:4]:
        fitting = solve_rack(answer.word, everyday, length=len(answer.word)).words
        assert [word for word in fitting if word.startswith(answer.start)] == [answer.word]
    assert not any("".join(x.letters) in everyday for puzzle in puzzles for x in puzzle.words)
    assert make({"stop": "halt"}, game="anagrams", clues=True).words[0].start == ""
    assert make(["chien"], game="anagrams", language="fr").words[0].start.startswith("chi")


def test_the_start_of_a_scramble_is_shown(letterbag):
    assert letterbag("make earth -g anagrams").out.endswith("\tstarts with E\n")
    assert '"start": "e"' in letterbag("make earth -g anagrams --json").out


@pytest.mark.parametrize(
    ("written", "options", "lengths"),
    [
        ("food chain", {}, "4,5"),
        ("well-known fact", {}, "4-5,4"),
        ("five o'clock", {}, "4,6"),
        ("salt - water", {}, "4,5"),
        ("Große Straße", {}, "6,7"),
        ("leche fría", {"game": "scrabble-es"}, "4,4"),
        ("बाल शिक्षा", {}, "2,2"),
        ("בֵּית־סֵפֶר", {"language": "he"}, "3-3"),
    ],
)
def test_a_phrase_has_the_length_of_each_word(written, options, lengths):
    assert make({written: "?x"}, clues=True, **options).words[0].prompt == f"?x ({lengths})"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format", ["plain", "pretty"])
def test_lower_case_changes_only_the_tiles(letterbag, game, format):
    call = f"make otter walrus -g {game} --seed 1 --format {format}"
    large, small = letterbag(call).out, letterbag(f"{call} --lower-case").out
    assert (large.lower(), "O" in small) == (small.lower(), False)
    assert "O" in large or (game, format) == ("crossword", "pretty")
    with pytest.raises(OptionError, match="lower_case"):
        make(SEA, lower_case="yes")


@pytest.mark.parametrize(
    ("language", "words", "tiles", "found"),
    [
        ("el", ["ήλιος", "προϊόν"], "ηλιοσπρν", ["ηλιος", "προιον"]),
        ("he", ["שָׁלוֹם", "מֶלֶךְ"], "שלומכ", ["מלך", "שלום"]),
    ],
)
def test_greek_and_hebrew_have_plain_tiles(letterbag, engine, language, words, tiles, found):
    puzzle = make(words, language=language, seed=1)
    assert tiles_of(puzzle) == set(tiles)
    solved = solve_grid(puzzle.board, Lexicon(words), game="wordsearch", language=language, engine=engine)
    assert sorted(solved.words) == found
    assert f"--language {language}" in letterbag(f"make {words[0]}").err
    assert letterbag(f"make {words[0]} --language {language}").err == ""


@pytest.mark.parametrize("game", GAMES)
def test_a_conjunct_is_one_tile(engine, game):
    puzzle = make(["क्षमा", "अक्षर"], game=game, seed=1, engine=engine)
    assert tiles_of(puzzle) - {"."} == {"क्ष", "मा", "अ", "र"}


def test_a_word_search_of_conjuncts_reads_back(letterbag, tmp_path):
    words = ["स्त्री", "क्षमा", "राष्ट्र", "जगत्"]
    for seed in range(5):
        (tmp_path / "made.txt").write_text(letterbag(f"make {' '.join(words)} --seed {seed}").out, "utf-8")
        assert sorted(letterbag("grid -g wordsearch -f made.txt").out.split()) == sorted(words)
