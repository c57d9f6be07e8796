import dataclasses
import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from letterbag import LetterbagError, Lexicon, OptionError, PuzzleError, make, roll, solve_grid

SEA = ["otter", "walrus", "seal", "dolphin", "whale", "shark", "octopus", "lobster"]
AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def readings(board):
    """Every run of cells in a line, with what it spells."""
    cells = {(r, c): tile.strip("[]") for r, row in enumerate(board) for c, tile in enumerate(row)}
    for start in cells:
        for down, across in AROUND:
            run, at = [], start
            while at in cells:
                run.append(at)
                yield "".join(cells[cell] for cell in run), frozenset(run)
                at = at[0] + down, at[1] + across


def steps(answer):
    return {(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(answer.path)}


def assert_paths_spell(puzzle):
    for answer in puzzle.words:
        assert "".join(puzzle.board[r][c].strip("[]") for r, c in answer.path) == answer.word
        assert len(set(answer.path)) == len(answer.path)
        assert steps(answer) <= set(AROUND)


@pytest.mark.parametrize(
    "words",
    [
        SEA,
        ["cat", "catalog", "star", "rats", "level", "a", "i"],
        ["sass", "this", "tilt", "fig", "hits", "mucus", "assist"],  # their letters easily spell rude words
        ["ab"],
        ["aa", "aaa"],
        ["学生", "老师", "学校"],
        ["पानी", "किताब"],
    ],
)
def test_a_word_search_holds_each_word_once_and_nothing_rude(words):
    unwanted = {*words, *Lexicon.load("rude")}
    for puzzle in make(words, count=8, seed=1):
        assert [answer.word for answer in puzzle.words] == words
        assert_paths_spell(puzzle)
        assert all(len(steps(answer)) <= 1 for answer in puzzle.words)
        laid = [set(answer.path) for answer in puzzle.words]
        assert not any(one <= other for at, one in enumerate(laid) for other in laid[:at] + laid[at + 1 :])
        for text, cells in readings(puzzle.board):
            assert text not in unwanted or any(cells <= path for path in laid), text


def rude_traced(puzzle, moves=AROUND):
    """By brute force, less those that lie inside one of the puzzle's words."""
    cells = {(r, c): tile.strip("[]") for r, row in enumerate(puzzle.board) for c, tile in enumerate(row)}
    own = " ".join(answer.word for answer in puzzle.words)

    def goes_on(rest, path):
        near = [(path[-1][0] + down, path[-1][1] + across) for down, across in moves] if path else cells
        fitting = (at for at in near if at in cells and at not in path and rest.startswith(cells[at]))
        return not rest or any(goes_on(rest[len(cells[at]) :], [*path, at]) for at in fitting)

    return [x for x in Lexicon.load("rude") if x not in own and x not in own[::-1] and goes_on(x, [])]


@pytest.mark.parametrize("size", [None, 9])
@pytest.mark.parametrize(
    "words",
    [SEA[:3], SEA, ["this", "hits", "tilt", "fig", "mucus"], ["class", "star"], ["quit", "mime", "Iraq"]],
)
def test_no_rude_word_can_be_traced_on_a_board(words, size):
    for puzzle in make(words, game="boggle", size=size, count=5, seed=1):
        assert_paths_spell(puzzle)
        assert rude_traced(puzzle) == []


def test_a_size_that_must_spell_a_rude_word_is_refused():
    with pytest.raises(PuzzleError, match=r"without spelling a rude word.*3x3"):
        make(["hits"], game="boggle", size=2, seed=1)
    assert rude_traced(make(["hits"], game="boggle", moves="orthogonal", size="1x4", seed=1)) == []


def test_a_scramble_is_not_rude_even_where_nearly_every_order_is():
    assert "ass" not in "".join(make(["sa" * 40], game="anagrams", seed=1).words[0].letters)


@pytest.mark.parametrize(("game", "module"), [("wordsearch", "wordsearch"), ("boggle", "winding")])
def test_words_that_fit_no_board_are_refused_after_one_try(game, module, monkeypatch):
    rng, tries = Random(1), []
    words = ["".join(rng.choices("bdefghjklmnopqrvwxyz", k=100)) for _ in range(500)]
    monkeypatch.setattr(f"letterbag.making.{module}.check_wanted", lambda: tries.append(1))
    with pytest.raises(LetterbagError, match="fit no board"):
        make(words, game=game, seed=1)
    assert 0 < len(tries) <= 2 * len(words)


def test_directions_are_mixed_or_as_asked_and_the_filler_is_the_lists_own():
    for puzzle in make(SEA, count=5, seed=1):
        assert len({step for answer in puzzle.words for step in steps(answer)}) >= 7
        assert {tile for row in puzzle.board for tile in row} <= set("".join(SEA))
    puzzle = make(SEA, directions="right, down-left", seed=1)
    assert {step for answer in puzzle.words for step in steps(answer)} == {(0, 1), (1, -1)}


def test_tight_lists_fit():
    common = [word for word in Lexicon.load("common") if 5 <= len(word) <= 9]
    for seed, board in enumerate(roll(game="boggle", count=3, min_words=200, seed=1)):
        assert_paths_spell(make(Random(seed).sample(common, 18), size=12, seed=seed))
        words = Random(seed).sample(solve_grid(board, game="boggle", min_length=5).words, 8)
        assert_paths_spell(make(words, game="boggle", size="4x4", seed=seed))


def test_a_board_follows_its_game(engine):
    puzzle = make(["queen", "Iraq", "ox"], game="boggle", moves="orthogonal", seed=1, engine=engine)
    assert_paths_spell(puzzle)
    assert [len(answer.path) for answer in puzzle.words] == [4, 4, 2]
    assert all(0 in step for answer in puzzle.words for step in steps(answer))
    assert_paths_spell(make(SEA * 2 + ["jellyfish", "turtle", "penguin"], game="boggle", seed=1))


@pytest.mark.parametrize(("game", "size"), [("wordsearch", "6x6"), ("boggle", "3x3")])
def test_words_left_over_are_named_with_a_size_that_does(game, size):
    with pytest.raises(PuzzleError, match=r"dolphin|octopus") as refusal:
        make(SEA, game=game, size=size, seed=1)
    assert_paths_spell(make(SEA, game=game, size=str(refusal.value).split('"')[1], seed=1))


def test_a_scramble_gives_nothing_away_where_it_need_not():
    for seed in range(20):
        words = make(
            ["act", "cat", "tac", "atc", "cta", "aa", "on", "no", "sas"], game="anagrams", seed=seed
        ).words
        assert ["".join(answer.letters) for answer in words] == [*["tca"] * 5, "aa", "no", "on", "ssa"]
    assert Counter(make(["chico"], game="scrabble-es").to_dict()["words"][0]["letters"]) == Counter(
        ["ch", *"ico"]
    )


@pytest.mark.parametrize("game", ["wordsearch", "boggle", "anagrams"])
def test_puzzles_differ_and_a_seed_repeats_them(game):
    puzzles = make(SEA[:4], game=game, count=30, seed=7)
    assert len(set(puzzles)) == 30
    assert puzzles[0] == make(SEA[:4], game=game, seed=7) != make(SEA[:4], game=game, seed=8)
    with pytest.raises(dataclasses.FrozenInstanceError):
        puzzles[0].board = None


def test_more_puzzles_than_exist_are_refused():
    with pytest.raises(OptionError, match="only 2 different puzzles"):
        make(["ab"], size="1x2", count=3, seed=1)


def test_a_list_keeps_its_order_spellings_and_glosses(tmp_path):
    (tmp_path / "week.txt").write_text(
        "Week 3\n\nICE CREAM\tcold\nélève\tpupil\no'clock\thour\nélève\tlearner\n", "utf-8"
    )
    puzzle = make(tmp_path / "week.txt", language="fr")
    assert puzzle.title == "Week 3"
    assert [(x.word, x.written, x.gloss) for x in puzzle.words] == [
        ("icecream", "ICE CREAM", "cold"),
        ("eleve", "élève", "pupil; learner"),
        ("oclock", "o'clock", "hour"),
    ]


@pytest.mark.parametrize(
    ("word", "gloss", "clue"),
    [
        ("cat", "Cats purr; a CAT is no bobcat", "____ purr; a ____ is no bobcat"),
        ("teacher", "one who teaches", "one who ____"),
        ("ice cream", "frozen cream", "frozen ____"),
        ("abandon", "[əˈbændən] vt.放弃abandon", "vt.放弃____"),
        ("学生", "大学生 student", "大____ student"),
        ("hôtel", "hotel", "h _ _ _ _"),
        ("Zork", None, "Z _ _ _"),
    ],
)
def test_a_clue_does_not_give_its_answer_away(word, gloss, clue):
    assert make({word: gloss}, clues=True).words[0].clue == clue


def test_a_definition_is_a_clue_without_its_stem():
    clue = make(["geese"], clues=True).words[0].clue
    assert "bird" in clue
    assert clue.endswith("(plural)")
    assert "goose" not in clue


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ([], {}, "found none"),
        ("otter", {}, "found one str"),
        (["mp3"], {}, "'mp3'"),
        (["grey/gray"], {}, "'grey/gray'"),
        ({"word,meaning": None}, {}, "'word,meaning'"),
        (["a" * 101], {}, "100 letters"),
        (SEA, {"size": 101}, "10,000 cells"),
        (SEA, {"count": 0}, "count="),
        (SEA, {"directions": "sideways"}, "'sideways'"),
        (SEA, {"game": "boggle", "directions": "up"}, "for word searches"),
        (SEA, {"game": "anagrams", "size": 4}, "for boards"),
        (SEA, {"sort": "alpha"}, "sort= is not an option"),
    ],
)
def test_refusals(words, options, cause):
    with pytest.raises(LetterbagError, match=cause):
        make(words, **options)


def test_each_format(letterbag):
    expected = [puzzle.to_dict() for puzzle in make(SEA, count=2, seed=1)]
    command = f"make {' '.join(SEA)} --seed 1"
    assert list(map(json.loads, letterbag(f"{command} --count 2 --json").out.splitlines())) == expected
    assert len(letterbag(f"{command} --count 2 --format csv").out.splitlines()) == 1 + 2 * len(SEA)
    assert "seed 1" in letterbag(f"{command} --format pretty").out
    solved = json.loads(letterbag("grid -g wordsearch --json", letterbag(command).out).out)
    assert (solved["board"], solved["count"], solved["missing"]) == (expected[0]["board"], len(SEA), [])
    assert "first letter: Zork" in letterbag("make --clues", "otter\nZork\nseal\n").err
    assert letterbag(f"{command} --size 3").status == 2


@pytest.mark.parametrize(
    "top",
    [
        "Week 12\n",
        "Unit 3: Plants\n",
        "Spelling words:\n",
        "Sea Life\n\n",
        "Week 12 spelling\n\n",
        "Sea 2\n\n",
        "",
    ],
)
@pytest.mark.parametrize("line", ["{}", "1. {}", "{} - an animal"])
def test_a_teachers_title_is_no_word(tmp_path, top, line):
    words = ["Sea Lion", "Otter", "walrus", "seal"]
    (tmp_path / "week.txt").write_text(top + "".join(line.format(word) + "\n" for word in words))
    puzzle = make(tmp_path / "week.txt", seed=1)
    assert [answer.word for answer in puzzle.words] == ["sealion", "otter", "walrus", "seal"]
    assert puzzle.title == (top.strip("\n:") or "Word search")


def test_a_phrase_in_lower_case_is_no_title(tmp_path):
    (tmp_path / "week.txt").write_text("sea lion\n\notter\n\nwalrus\n\nseal\n")
    assert len(make(tmp_path / "week.txt", seed=1).words) == 4
