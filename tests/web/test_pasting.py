"""What pasted text means, as people really copy it."""

import pytest

from letterbag import make
from letterbag.errors import PuzzleError
from letterbag.web.page.pasted_board import readings_of
from letterbag.web.page.pasted_tiles import Cursor, tiles_at

ROWS = ["BATS", "TRPG", "VEIP", "NMSI"]
BOARD = "bats/trpg/veip/nmsi"


def pasted(text, at=0, is_aimed=True, lone_q_is_qu=False):
    """On a 4x4: the tiles by cell, or else a whole board's text."""
    if part := tiles_at(text, Cursor(4, 4, at, is_aimed), None, lone_q_is_qu):
        return {cell: tile["tile"] for cell, tile in part["placed"]}
    return readings(text)[0][0][0]


def readings(text, is_word_search=False, size=(4, 4)):
    """Each one's board, bank and lines left out; and whether the first is taken with no question."""
    found = readings_of(text, None, is_word_search, size)
    return [
        (
            "/".join("".join(cell["tile"] for cell in row) for row in x["cells"]),
            [*x["bank"]],
            [*x["left_out"]],
        )
        for x in found["readings"]
    ], found["is_plain"]


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        "bats trpg veip nmsi",
        "\r\n".join(ROWS) + "\r\n",
        "\n\n".join(ROWS),
        "\n".join(map("\t".join, ROWS)),
        "\n".join(map(",".join, ROWS)),
        "4\n" + "\n".join(ROWS),
        "Can you beat this?\n" + "\n".join(ROWS) + "\nI got 40 :)",
        "look\n" + "\n".join(ROWS) + "\nwow",
        "look at this one\n" + "\n".join(map(" ".join, ROWS)) + "\nso so",
        "\n".join(ROWS).lower() + "\nthanks",
        "Bats\ntrpg\nveip\nnmsi",
        "try this one: bats trpg veip nmsi",
        "Try it!\nBats\ntrpg\nveip\nnmsi",
        "[12:01] Ann: " + "\n".join(ROWS) + "\n[12:02] Bob: no way",
        "```\n" + "\n".join(ROWS) + "\n```",
        "> " + "\n> ".join(ROWS),
        f"try {BOARD}, it is good",
        f"Sent on 12/31/2026\n{BOARD}\nhave fun",
    ],
)
@pytest.mark.parametrize("is_aimed", [True, False])
def test_a_whole_board(text, is_aimed):
    assert pasted(text, 5, is_aimed) == BOARD


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("abcd\nefgh\nijkl\nmnop\nrstu", "abcd/efgh/ijkl/mnop/rstu"),
        ("Abcd\nefgh\nijkl\nmnop\nrstu", "abcd/efgh/ijkl/mnop/rstu"),
        ("Here is the board!\nabcde\nfghij\nklmno", "abcde/fghij/klmno"),
        ("abcdefghijklmnopqrstuvwxy", "abcde/fghij/klmno/pqrst/uvwxy"),
        ("abcdefghi", "abc/def/ghi"),
        ("\n".join("abcdefghi"), "abc/def/ghi"),
    ],
)
def test_a_board_of_another_shape_loses_no_row(text, board):
    assert board in [each[0] for each in readings(text)[0]]
    assert readings(text, size=(board.count("/") + 1, board.index("/")))[0][0][0] == board


@pytest.mark.parametrize("join", ["/".join, "\n".join, "\r\n\r\n".join, lambda rows: "4\n" + "\n".join(rows)])
def test_a_square_board_alone_needs_no_question(join):
    assert readings(join(ROWS), size=(5, 5)) == ([(BOARD, [], [])], True)


@pytest.mark.parametrize(
    "chat",
    ["haha", "HAHA", "lol", "haha nice one", "I found: bats, pirate", "I found: bats, pirate, strip, tab"],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_line_below_a_board_is_never_taken_in_or_left_out_unasked(chat, gap, case):
    [(board, bank, left_out), *_], is_plain = readings(case("\n".join(ROWS)) + gap + chat)
    assert (board, bank, len(left_out), is_plain) == (BOARD, [], 1, False)
    assert chat.endswith(left_out[0])


def test_a_word_after_a_board_on_one_line_is_asked_about_too():
    [first, *_], is_plain = readings("BATS TRPG VEIP NMSI haha")
    assert (first, is_plain) == ((BOARD, [], ["haha"]), False)


WORDS = ["OTTER", "SEAL", "WALRUS", "ORCA", "DOLPHIN", "PENGUIN", "CRAB", "SQUID"]
SEARCH = make(WORDS, size="12x12", seed=1).board


@pytest.mark.parametrize("between", ["", " ", "\t", ","])
@pytest.mark.parametrize("gap", ["    ", "\t", " | "])
@pytest.mark.parametrize("side", [1, -1], ids=["right", "left"])
@pytest.mark.parametrize("first", [0, 3])
@pytest.mark.parametrize("is_word_search", [True, False])
def test_a_bank_beside_its_grid_costs_no_row(between, gap, side, first, is_word_search):
    words = [*[""] * first, *WORDS, *[""] * 4]
    lines = [
        gap.join([between.join(row).upper(), word][::side]) for row, word in zip(SEARCH, words, strict=False)
    ]
    [(board, bank, left_out), *_], is_plain = readings("\n".join(["Sea life", *lines]), is_word_search)
    assert (board, bank, left_out, is_plain) == ("/".join(map("".join, SEARCH)), WORDS, ["Sea life"], False)


@pytest.mark.parametrize("gap", [" ", "  ", "\t", "      "])
def test_words_to_find_in_two_columns_are_each_a_word(server, gap):
    find = "\n".join(gap.join(pair) for pair in zip(WORDS[::2], [*WORDS[1:-1:2], "WHALE"], strict=True))
    answer = server.ask("page/grid", puzzle=SEARCH, game="wordsearch", find=find)[1]
    assert (sorted(x["word"].upper() for x in answer["words"]), answer["missing"]) == (
        sorted(WORDS[:-1]),
        ["whale"],
    )


def test_a_phrase_to_find_stays_one_word(server):
    board = make(["sea lion", "polar bear", "otter"], seed=1).board
    answer = server.ask(
        "page/grid", puzzle=board, game="wordsearch", find="sea lion\npolar bear\nblue whale"
    )[1]
    assert ([x["word"] for x in answer["words"]], answer["missing"]) == (
        ["polarbear", "sealion"],
        ["bluewhale"],
    )


@pytest.mark.parametrize(
    "text",
    ["bat\ntrpg\nveip\nnmsi", "bats\ntrpg\nveip\nnms1", "Try it!\nbats\ntrg\nveip\nnmsi", "hello there!"],
)
def test_a_slip_is_an_error_and_not_chat(text):
    with pytest.raises(PuzzleError):
        pasted(text)


@pytest.mark.parametrize(
    ("text", "lone_q_is_qu", "tiles"),
    [
        ("quats", False, ["qu", "a", "t", "s"]),
        ("quit", True, ["q", "u", "i", "t"]),
        ("qua", True, ["qu", "a"]),
        ("qua", False, ["q", "u", "a"]),
        ("QuA", False, ["qu", "a"]),
        ("Qu", False, ["qu"]),
        ("Qu a _ .", False, ["qu", "a", "?", "."]),
        ("\ta\t\tb\r\n", False, ["", "a", "", "b"]),
        ("a, b, c", False, ["a", "b", "c"]),
        ("[ing]s", False, ["ing", "s"]),
    ],
)
def test_a_row_goes_in_at_the_cursor(text, lone_q_is_qu, tiles):
    assert pasted(text, 4, lone_q_is_qu=lone_q_is_qu) == dict(enumerate(tiles, 4))


def test_a_column_goes_down_and_what_finds_no_room_is_counted():
    assert pasted("\r\na\r\n\r\nqu\r\n", 1) == {1: "", 5: "a", 9: "", 13: "qu"}
    assert tiles_at("a\nb\nc", Cursor(4, 4, 8, True), None, False)["left_over"] == 1
    assert tiles_at("abcd", Cursor(4, 4, 14, True), None, False)["left_over"] == 2


def test_tiles_for_every_cell_fill_the_board_wherever_the_cursor_is():
    assert pasted("".join(ROWS), 7) == dict(enumerate("".join(ROWS).lower()))


def test_on_a_larger_board_a_square_is_a_new_board_and_other_blocks_are_parts():
    cursor = Cursor(5, 5, 5, True)
    assert [tiles_at(gap.join(ROWS), cursor, None, False) for gap in ("", "\n")] == [None, None]
    assert [at for at, _ in tiles_at("abcde\n" * 4, cursor, None, False)["placed"]] == list(range(5, 25))


@pytest.mark.parametrize("is_aimed", [True, False])
def test_a_spreadsheets_empty_row_keeps_its_place(is_aimed):
    text = "\r\n".join(["c\ta\tt\ts", "\t\t\t", "b\ti\tr\td", "f\ti\ts\th", ""])
    assert pasted(text, 6, is_aimed) == dict(enumerate([*"cats", "", "", "", "", *"birdfish"]))
