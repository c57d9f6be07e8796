import json
from itertools import combinations, groupby
from random import Random

import pytest

from letterbag import Lexicon, LimitError, OptionError, PuzzleError, make

SEA = ["otter", "walrus", "seal", "dolphin", "whale", "shark", "octopus", "lobster"]


def crossword(words, **options):
    return make(words, game="crossword", **{"seed": 1, **options})


def runs_in(squares):
    """Each unbroken run of two or more squares, as its squares in order, across and then down."""
    for down in (False, True):
        in_order = sorted(squares, key=lambda at: at[::-1] if down else at)
        keyed = [(at[down], at[not down] - index, at) for index, at in enumerate(in_order)]
        for _, run in groupby(keyed, lambda x: x[:2]):
            if len(path := tuple(at for _, _, at in run)) > 1:
                yield path, down


def assert_sound(puzzle, leftwards=False):
    rows = [row[::-1] if leftwards else row for row in puzzle.board]
    squares = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "."}
    runs = list(runs_in(squares))
    starts = sorted({path[0] for path, _ in runs})
    last = len(rows[0]) - 1
    read = [
        (
            "".join(map(squares.get, path)),
            starts.index(path[0]) + 1,
            down,
            tuple((r, last - c if leftwards else c) for r, c in path),
        )
        for path, down in runs
    ]
    assert sorted(read) == sorted((x.word, x.number, x.down, x.path) for x in puzzle.words)
    reached = {starts[0]}
    for _ in runs:
        reached.update(at for path, _ in runs if not reached.isdisjoint(path) for at in path)
    assert reached == squares.keys()
    assert {r for r, _ in squares} == {*range(len(rows))}
    assert {c for _, c in squares} == {*range(last + 1)}


@pytest.mark.parametrize(
    "words",
    [
        SEA,
        ["at", "to"],
        ["cat", "catalog", "cats", "scat", "log", "at"],
        ["aa", "aaa", "aaaa", "aaaaa"],
        ["ab" * 50, "bc" * 50, "cat"],
        ["大学生", "生日快乐", "大熊猫"],
        ["अक्षर", "क्षमता", "ताला"],
    ],
)
def test_every_word_is_in_one_piece_and_nothing_else_can_be_read(words):
    for puzzle in crossword(words, count=2):
        assert [answer.word for answer in puzzle.words] == words
        assert_sound(puzzle)


@pytest.mark.parametrize("count", [20, 150])
def test_everyday_words_lie_close(count):
    words = Random(count).sample([word for word in Lexicon.load("common") if 4 <= len(word) <= 9], count)
    puzzle = crossword(words)
    assert_sound(puzzle)
    tiles = [tile for row in puzzle.board for tile in row]
    assert sum(map(len, words)) - (len(tiles) - tiles.count(".")) >= 1.125 * count
    assert len(tiles) <= 14.5 * count


def can_be_woven(waiting, squares, paths):
    """By brute force."""
    if not waiting:
        return True
    for word in waiting:
        for (row, column), letter in squares.items():
            for at, down in ((at, down) for at in range(len(word)) if word[at] == letter for down in (0, 1)):
                steps = range(-at, len(word) - at)
                path = tuple((row + step, column) if down else (row, column + step) for step in steps)
                more = dict(zip(path, word, strict=True)) | squares
                if (
                    path not in paths
                    and "".join(map(more.get, path)) == word
                    and {run for run, _ in runs_in(more)} == {*paths, path}
                    and can_be_woven(waiting - {word}, more, {*paths, path})
                ):
                    return True
    return False


def test_a_short_list_is_refused_only_if_it_has_no_crossword():
    outcomes = []
    for rng in map(Random, range(60)):
        first, *rest = words = sorted(
            {"".join(rng.choices("abcdefghij", k=rng.randint(2, 4))) for _ in "12345"}
        )
        squares = {(0, at): letter for at, letter in enumerate(first)}
        outcomes.append(can_be_woven({*rest}, squares, {tuple(squares)}))
        if outcomes[-1]:
            assert_sound(crossword(dict.fromkeys(words, "clue")))
        else:
            with pytest.raises(PuzzleError, match="could cross"):
                crossword(words)
    assert 10 < sum(outcomes) < 50


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        ([*SEA, "Zyzzy"], {}, "no letter at which Zyzzy could"),
        (["otter", "seal", "mix", "zip"], {}, "no letter at which mix, zip could"),
        (["otter"], {}, "no letter at which otter"),
        (["otter", "seal", "a"], {}, "two squares or more; found a"),
        (["abc", "axy", "apq"], {}, "no place where a.. could"),
        (SEA, {"size": 6}, "no room on a 6x6 board for .*dolphin.*With no size"),
        (["מַיִם", "שֶׁמֶשׁ"], {}, 'language="he"'),
    ],
)
def test_a_word_that_cannot_go_in_is_named(words, options, message):
    with pytest.raises(PuzzleError, match=message):
        crossword(words, **options)


@pytest.mark.parametrize("size", [(9, 14), (14, 9), (3, 30)])
def test_a_size_is_the_most_room_that_it_takes(size):
    puzzle = crossword(SEA if min(size) > 3 else ["dolphin", "dog", "net"], size=size)
    assert_sound(puzzle)
    assert len(puzzle.board) <= size[0]
    assert len(puzzle.board[0]) <= size[1]


def test_copies_differ_and_a_seed_gives_them_again():
    puzzles = crossword(SEA[:5], count=30)
    assert all(one.board != other.board for one, other in combinations(puzzles, 2))
    assert puzzles[:2] == crossword(SEA[:5], count=2)
    assert puzzles[0] == crossword(SEA[:5])
    with pytest.raises(OptionError, match="only 2 different"):
        crossword(["at", "to"], count=3)
    with pytest.raises(OptionError, match="directions"):
        crossword(SEA, directions="down")


def test_too_many_letters_are_refused():
    with pytest.raises(LimitError, match="4,000 letters; found 4,100"):
        crossword(["a" * at + "b" * (100 - at) for at in range(41)])


def test_an_adverb_has_a_clue_that_says_something():
    for answer in crossword(["bravely", "rudely"]).words:
        assert answer.clue.endswith("(adverb)")
        assert answer.word[:4] not in answer.clue


def test_hebrew_runs_and_is_numbered_from_the_right():
    puzzle = crossword(["שָׁלוֹם", "מֶלֶךְ", "שֶׁמֶשׁ"], language="he")
    assert [answer.word for answer in puzzle.words] == ["שלומ", "מלכ", "שמש"]
    assert_sound(puzzle, leftwards=True)


def test_every_format_has_the_numbers_and_the_clues(letterbag, tmp_path):
    (tmp_path / "sea.txt").write_text("sea lion: it barks\nwalrus\notter\n")
    call = "make -g crossword -f sea.txt --seed 1"
    made = json.loads(letterbag(f"{call} --json").out)
    first, second, _ = made["words"]
    assert (made["game"], first["clue"]) == ("crossword", "it barks")
    assert {word["down"] for word in made["words"]} == {False, True}
    assert "tusks" in second["clue"]
    plain = letterbag(call).out
    assert plain.startswith("\n".join(" ".join(row).upper() for row in made["board"]))
    assert f"{first['number']} {'down' if first['down'] else 'across'}\tit barks (3,4)\n" in plain
    assert letterbag(f"{call} --format csv").out.splitlines()[0].endswith("clue,number,down")
    pretty = letterbag(f"{call} --format pretty").out
    assert f"{first['number']}. it barks (3,4)" in pretty
    assert "S" not in pretty  # no answer shows
