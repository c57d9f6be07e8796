import json
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from letterbag.errors import LimitError, PuzzleError, worded
from letterbag.files.text import decode
from letterbag.puzzle.board import read_board, read_tiles
from letterbag.puzzle.rack import read_rack
from letterbag.puzzle.size import read_size
from letterbag.puzzle.tiles import BONUSES, Board

CASES = Path(__file__).parents[1] / "cases"
BATS = Board(4, tuple("batstrpgveipnmsi"))
CASE_ERRORS = {
    "boards/two-boards.txt": "Expected one board; found 2 lines",
    "boards/one-line-slip.txt": "Row 3 has 3 tiles; the others have 4",
    "boards/short-row.txt": "Row 2 has 3 tiles; the others have 4",
    "boards/wrong-size.txt": "The first line says 5x5; the board is 4x4",
    "boards/digit.txt": "'1' at row 3, column 3 is not a tile",
}


@pytest.mark.parametrize("case", json.loads((CASES / "boards.json").read_bytes()), ids=lambda c: c["file"])
def test_files_as_people_save_them(case):
    text, _ = decode((CASES / case["file"]).read_bytes(), case["file"])
    if "error" in case:
        with pytest.raises(PuzzleError, match=CASE_ERRORS[case["file"]]):
            read_board(text)
    else:
        assert read_board(text).table() == case["board"]


@pytest.mark.parametrize(
    "board",
    [
        "bats/trpg/veip/nmsi",
        "/bats//trpg / veip/nmsi/",
        "bats trpg veip nmsi",
        "bats, trpg, veip, nmsi,",
        "BATSTRPGVEIPNMSI",
        "b a t s t r p g v e i p n m s i",
        "b,a,t,s;t,r,p,g;v,e,i,p;n,m,s,i",
        "b a t s/trpg/v e i p/nmsi",
        "4 x 4\nbatstrpgveipnmsi",
        "4,4,,\nb,a,t,s\nt,r,p,g\nv,e,i,p\nn,m,s,i",
        ",,,,,\n,b,a,t,s,\n,t,r,p,g,\n,,,,,\n,v,e,i,p,\n,n,m,s,i,",
        "b; a; t; s;\nt; r; p; g;\nv; e; i; p;\nn; m; s; i",
        "\tbats\ntrpg\t\nveip\rnmsi",
        "\tb a t s\n\tt r p g\n\tv e i p\n\tn m s i",
        '"bats"\n"trpg"\n"veip"\n"nmsi"',
        "Boggle\n\nbats\ntrpg\nveip\nnmsi",
        "Puzzle 3/5/2024\n\nbats/trpg/veip/nmsi",
        "Class 4B\nWeek 2\n\n4\nbats\ntrpg\nveip\nnmsi",
        "Puzzle for today\n\nB A T S\n\nT R P G\n\nV E I P\n\nN M S I",
        "bats\n\ntrpg\nveip\nnmsi",
        ["bats", "t r p g\n", "", ("v", "e", "i", "p"), ["N", "M", "S", "I"]],
        BATS,
    ],
)
def test_forms_of_one_board(board):
    assert read_board(board) == BATS


@pytest.mark.parametrize(
    ("board", "text"),
    [
        ("abc/", "abc/"),
        ("a b c/", "abc/"),
        ("a", "a/"),
        ("a/b/c", "a/b/c"),
        ("abc def", "abc/def"),
        ("2x3\nabcdef", "abc/def"),
        ("1 3\na b th", "ab[th]/"),
        ("a#/-b", "a./.b"),
        ("a?/*_", "a_/__"),
        ("th e a [ing]", "[th]e/a[ing]"),
        ("a\t\n\tb", "a./.b"),
        ("ba.s/t_pg/veip/.msi", "ba.s/t_pg/veip/.msi"),
        ("abcde.fgh", "abc/de./fgh"),
        ("abcd/.txt", "abcd/.txt"),
        ("[E:DL][qu:tw]/[?:tl]a", "[e:dl][qu:tw]/[_:tl]a"),
        ("aß/e\u0301É", "a[ss]/éé"),
        ("किताबक", "किता/बक"),
        ([["qu", "?", "."], ["e:dl", "", "ing"]], "[qu]_./[e:dl].[ing]"),
        (["abcd"], "abcd/"),
    ],
)
def test_boards(board, text):
    assert read_board(board).text() == text


@pytest.mark.parametrize(
    ("board", "usually", "on_qu_dice"),
    [
        ("quats/trpg/veip/nmsi", "[qu]ats/trpg/veip/nmsi", "[qu]ats/trpg/veip/nmsi"),
        ("QUATSTRPGVEIPNMSI", "[qu]ats/trpg/veip/nmsi", "[qu]ats/trpg/veip/nmsi"),
        ("quit/abcd/efgh/ijkl", "quit/abcd/efgh/ijkl", "[qu]uit/abcd/efgh/ijkl"),
        ("qua/qui", "qua/qui", "[qu]ua/[qu]ui"),
        ("2x2\nqua/qui", "[qu]a/[qu]i", "[qu]a/[qu]i"),
        ("qua qu ab", "[qu]a/qu/ab", "[qu]a/[qu]u/ab"),
        ("Qa/[q]b", "qa/qb", "[qu]a/qb"),
        ([["q", "[q]"]], "qq/", "[qu]q/"),
        (Board(1, ("q",)), "q/", "q/"),
    ],
)
def test_qu(board, usually, on_qu_dice):
    assert str(read_board(board)) == usually
    assert str(read_board(board, lone_q_is_qu=True)) == on_qu_dice


def test_languages():
    assert read_board("œé/ÄI", "fr").tiles == ("oe", "e", "a", "i")
    assert read_board("Ii/ab", "tr").tiles == ("ı", "i", "a", "b")
    assert read_board(Board(2, ("é", "ä")), "de").tiles == ("e", "ä")


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("bat/trpg/veip/nmsi", "Row 1 has 3 tiles; the others have 4"),
        ("quats/trp/veip/nmsi", "Row 2 has 3 tiles; the others have 4"),
        ("q u a/b c/d e", "Row 1 has 3 tiles"),
        ("ququa/abcd/efgh", "Row 1 has 5 tiles"),
        ("abc/d", "Row 2 has 1 tile; row 1 has 3"),
        ("a,b,c,\nd,e,\nf,g,h,", "Row 2"),
        ("B A T\n\nT R P G\n\nV E I P\n\nN M S I", "Row 1 has 3 tiles"),
        ("ba1s\n\ntrpg\n\nveip\n\nnmsi", "'1' at row 1, column 3"),
        ("abc\ndef\n\nbats\ntrpg\nveip", "Row 1 has 3 tiles"),
        ("Puzzle for today\n\nbats\ntrp\nveip", "Row 2 has 3 tiles"),
        ("batstrpgveipnms", "15 tiles.*abc/def"),
        ("a b c", "3 tiles"),
        ("2x3\nabcd", "says 2x3; the board has 4 tiles"),
        ("bats!/trpg", "'!' at row 1, column 5"),
        ("ab1d", "'1' at position 3"),
        ("b a ts5/t r p", "'5' at row 1, column 3"),
        ("b ats/t r", "'ats' at row 1, column 2"),
        ("a b./c d", r"'b\.' at row 1, column 2"),
        ("a[qu/bc", r"'\[' at row 1, column 2"),
        ("[e:xx]/", "dl, tl, dw or tw"),
        ("[.:dl]a/", "row 1, column 1"),
        ("e:dl a/b c", r"\[e:dl\]"),
        ('"a,b\nc,d', "Row 1"),
        ("ab/cd\n\npers/latg/sine/ters", "Expected one board"),
        ("board.txt", "looks like a file name"),
        ("puzzles/today.txt", "looks like a file name"),
        ("C:\\My boards\\3.CSV", "looks like a file name"),
        ("", "found none"),
        (" /\n,,", "found none"),
        ("../#-", "only holes"),
        ([], "found none"),
        ([[]], "found none"),
        (["ab/cd"], "'/' at row 1, column 3"),
        ([["a", "b"], ["c"]], "Row 2 has 1 tile"),
        ([["a", None]], "row 1, column 2 .* found None"),
        (["ab", 3], "row 2 .* found int"),
        (b"abcd", "found bytes"),
        ({"ab", "cd"}, "found set"),
        (Board(2, ("a", "b", "c")), "fill its rows"),
        (Board(1, ("a",), ("xx",)), "bonus"),
    ],
)
def test_errors(board, message):
    with pytest.raises(PuzzleError, match=message):
        read_board(board)


def test_the_largest_board_is_read():
    assert read_board("\n".join(["a " * 500] * 500)) == Board(500, ("a",) * 250_000)
    assert read_board("qu" + "a" * 249_999).columns == 500


@pytest.mark.parametrize(
    "make",
    [
        lambda: "a" * 250_001,
        lambda: "/".join(["a" * 500] * 501),
        lambda: "a/" * 2_000_000,
        lambda: "501\nabc",
        lambda: [["a"] * 1000] * 10_000,
        lambda: ["a" * 1000] * 1000,
    ],
)
def test_too_many_cells(make):
    with pytest.raises(LimitError, match="250,000 cells"):
        read_board(make())


@st.composite
def boards(draw):
    columns = draw(st.integers(1, 4))
    cells = columns * draw(st.integers(1, 4))
    tile = st.sampled_from(["a", "q", "u", "qu", "?", ".", "é", "कि", "ing", "t", "x"])
    tiles = draw(st.lists(tile, min_size=cells, max_size=cells))
    assume(set(tiles) != {"."})
    bonuses = [draw(st.sampled_from(["", "", "", *BONUSES])) if tile != "." else "" for tile in tiles]
    return Board(columns, tuple(tiles), tuple(bonuses) if any(bonuses) else ())


@given(boards(), st.booleans())
def test_a_board_reads_back(board, lone_q_is_qu):
    assert read_board(board.text(lone_q_is_qu), lone_q_is_qu=lone_q_is_qu) == board
    assert read_board(board, lone_q_is_qu=lone_q_is_qu) == board
    assert read_board(board.table()) == board


def test_loose_tiles():
    assert read_tiles("ab/c. [e:dl]_qu").text() == "abc.[e:dl]_qu/"
    assert read_tiles("E Qu T T").tiles == ("e", "qu", "t", "t")
    assert read_tiles("q[q]", None, True).tiles == ("qu", "q")
    for text, message in [
        ("ab1", "'1' at position 3"),
        ("", "found none"),
        ("tiles.txt", "looks like a file name"),
    ]:
        with pytest.raises(PuzzleError, match=message):
            read_tiles(text)


def test_sizes():
    assert [read_size(size) for size in ("3x5", "3X5", "3 × 5", "3 5", (3, 5))] == [(3, 5)] * 5
    assert read_size("4") == read_size(4) == (4, 4)
    with pytest.raises(LimitError, match="250,000"):
        read_size("501x500")


@pytest.mark.parametrize(
    "size", ["", "x4", "4x", "0x4", "-4", "4x4x4", "²", 0, True, 4.0, (4,), (4, "4"), None]
)
def test_bad_sizes(size):
    with pytest.raises(PuzzleError, match="Expected a size"):
        read_size(size)


@pytest.mark.parametrize(
    ("read", "text", "option"),
    [(read_board, "ab/cd\nef/gh", "batch"), (read_rack, "cat\ndog", "batch"), (read_board, "a.txt", "file")],
)
def test_advice_on_a_flag_is_only_for_those_who_have_it(read, text, option):
    with pytest.raises(PuzzleError) as caught:
        read(text)
    assert worded(caught.value.args, lambda name, _: f"--{name}").endswith(f" --{option}.")
    assert str(caught.value) == caught.value.args[0]
