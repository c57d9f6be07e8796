from contextlib import suppress
from itertools import product
from random import Random

import pytest

from letterbag import LetterbagError, Lexicon, PuzzleError
from letterbag.kinds.crossword.kind import PositionKind
from letterbag.letters import LongLetters
from letterbag.puzzle.crossword.cgp import written_board
from letterbag.puzzle.crossword.forms import read_position
from letterbag.puzzle.crossword.gcg import position_text, read_record

SPANISH = LongLetters("es", ("ch", "ll", "rr"))
CGP = "5/1CAt1/3O1/5/5"
ROWS = [".....", ".CAt.", "...O.", ".....", "....."]
RECORD = "#player1 a Ann\n#player2 b Bo\n>a: AC? 2B CAt +4 4\n#note so\nand so\n>b: O D2 .O +1 1\n"


def read(text, folding=None):
    return read_position(text, (5, 5), folding, 7)


def numbered(form):
    return "\n".join(form.format(number, *row) for number, row in enumerate(ROWS, 1))


@pytest.mark.parametrize(
    "text",
    [
        "2B CAt, D2 tO",
        "1. 2b caT +4\r\n2. d2 (t)o 1\r\n",
        "CAt 2B; .O D2",
        "2B cat?, D2 to",
        CGP,
        f"cgp {CGP} ABC/DEF 0/0 0 lex NWL23;",
        ROWS,
        "/".join(ROWS),
        " ".join(ROWS).swapcase(),
        "\n".join(ROWS).replace(".", "-"),
        "   A B C D E\n  -----------\n" + numbered("{}|{} {} {} {} {}|") + "\n  -----------",
        "  │A│B│C│D│E│\n──┼─┼─┼─┼─┼─┤\n" + numbered("{} │{}│{}│{}│{}│{}│").replace(".", " "),
        ",A,B,C,D,E\n" + numbered("{},{},{},{},{},{}").replace(".", "") + "\n,,,,,",
        "\n".join(map("\t".join, ROWS)).replace(".", ""),
        RECORD,
        "  1 2 3 4 5\n"
        + "\n".join(f"{name} {' '.join(row)}" for name, row in zip("ABCDE", ROWS, strict=True)),
        RECORD.replace("+4 4", "--4").replace(" +1 1", "") + "Game over\n>a: ABC -3\n",
        RECORD.replace("\n", "\r").replace(" .O", "\ttO"),
        RECORD
        + ">a: S 2B ...S +5 9\n>a: S -- -5 4\n>b: EE -EE +0 1\n>a: - +0 4\n>b: (S) +2 3\n>a: (time) -10 -6",
    ],
)
def test_each_form(text):
    assert written_board(read(text), None) == CGP


@pytest.mark.parametrize(
    ("text", "rows", "guess"),
    [
        ("1A qi", "QI3/5", None),
        ("1A Qi", "Qi3/5", "with a blank for I"),
        ("1A Zoo", "ZOO2/5", "no blank"),
        ("1A Quiz", "QUIZ1/5", None),
        ("1A quIz", "QUiZ1/5", None),
        ("1A Zoo, 2A Ax", "ZOO2/AX3", "no blank"),
        ("1A Quiz, 2A at", "QUIZ1/AT3", "no blank"),
        ("1A QUIZ, 2A Zoo", "QUIZ1/Zoo2", "with a blank for O and O"),
        ("1A Zo?o?", "Zoo2/5", None),
        ("Zoo../...../...../...../.....", "ZOO2/5", "no blank"),
        ("qi3/5/5/5/5", "qi3/5", None),
        ("qi3/5/5/5/5 ab/", "qi3/5", None),
        (">a: ?? 1A qi +0 0", "qi3/5", None),
    ],
)
def test_case_marks_blanks(text, rows, guess):
    position = read(text)
    assert written_board(position, None) == f"{rows}/5/5/5"
    assert guess in position.guesses[0][0] if guess else not position.guesses


def test_a_drawing_without_marks_reads_back():
    rng = Random(1)
    for _ in range(3000):
        rows = ["".join(rng.choices(".Aa", [3, 2, 1], k=3)) + ".." for _ in range(2)] + ["....."] * 3
        if "".join(rows).count("a") <= "".join(rows).count("A"):  # else a drawing marks its blanks
            assert read(rows).blanks == {at for at, x in enumerate("".join(rows)) if x == "a"}, rows


@pytest.mark.parametrize("text", ["1A CHAL", "1A [CH]AL", "CHAL2/5/5/5/5", "CH A L . .\n" + ".....\n" * 4])
def test_a_long_letter(text):
    assert written_board(read(text, SPANISH), SPANISH) == "[CH]AL2/5/5/5/5"


def test_c_beside_h_is_two_tiles():
    assert read("CH3/5/5/5/5 CH/", SPANISH)[1::2] == (("c", "h", *"." * 23), ("c", "h"))


@pytest.mark.parametrize(
    ("more", "rack"),
    [("#rack1 XY\n#rack2 Z", "xy"), ("#rack2 Z\n>a: - +0 4", "z"), ("#incomplete XY", "xy"), ("", "")],
)
def test_a_record_gives_the_next_players_rack(more, rack):
    assert read(RECORD + more).rack == tuple(rack)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1C WINDY", "runs off the board after E1"),
        ("6A AT", "starts off the board"),
        ("1A CAT, B1 OX", "puts O on B1, which holds A"),
        ("1A C.T", "B1, but that square is empty"),
        ("1A C_T", "'_' in the play '1A C_T'"),
        ("1A CAT, DOG", "found 'DOG'"),
        ("5/5/4/5/5", "5 squares in row 3; found 4"),
        ("5/5/5/5", "5 rows"),
        ([",,,,", *map(",".join, ROWS[:4]), ",,,,"], "found 6 lines"),
        ([*ROWS[:4], "..."], "5 squares in row 5; found 3"),
        (RECORD + ">a: CAT oops", "Line 7"),
        (RECORD + ">a: S -- -5 4", "Line 7 .* withdraws"),
        (RECORD + "#note x\na: S 2B ...S +5 9", "Line 8"),
        (f"{CGP} A/\n{CGP} B/", "one CGP"),
        ("game.gcg", "file name"),
    ],
)
def test_an_error_names_the_place(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("heading", "encoding"),
    [("", "iso8859-1"), ("", "utf-8"), ("", "utf-16"), ("#character-encoding cp850\n", "cp850")],
)
def test_the_encoding_of_a_record(heading, encoding):
    text = heading + ">césar: AÑO 1A AÑO +9 9\n"
    assert position_text(text.encode(encoding), "game.gcg", None) == text


def test_any_score_is_read_or_is_our_own_error():
    read_as = {}
    for size in range(4):
        for signs in map("".join, product("+-", repeat=size)):
            with suppress(PuzzleError):
                read_as[signs] = read_record(f">a: AT 1A AT {signs}32 32", (5, 5), None, 7).turns[0].score
    assert read_as == {"": 32, "+": 32, "++": 32, "-": -32, "--": -32, "+-": -32, "-+": -32}


def mangled(rng, text):
    for _ in range(rng.randrange(4)):
        at = rng.randrange(len(text) + 1)
        odd = rng.choice(
            [*"aZ019 /\n\t,.?_()[]|>:#-+ßİ²٣\u0301\x00\x1b\ud800\u2028", "", "[ch]", "9" * 5000, "--"]
        )
        text = text[:at] + odd + text[at + rng.randrange(3) :]
    return text


@pytest.mark.parametrize(
    "text", ["2B CAt, D2 (t)O", f"{CGP} AB?/C 0/0 0", numbered("{}|{} {} {} {} {}|"), RECORD]
)
def test_any_text_reads_back_or_is_our_own_error(text):
    rng, messages = Random(text), []
    for _ in range(2000):
        folding = rng.choice([None, "tr", SPANISH])
        try:
            position = read(mangled(rng, text), folding)
        except LetterbagError as error:
            messages.append(str(error))
        else:
            assert read(written_board(position, folding), folding) == position._replace(rack=(), guesses=())
    assert 200 < len(messages) < 1800
    assert [message for message in messages if not message.isprintable() or len(message) > 400] == []


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize("game", ["scrabble", "scrabble-es", "scrabble-it"])
def test_the_native_reader_agrees_with_the_full_one(game):
    rng, quick = Random(game), 0
    native, full = (
        PositionKind.of(Lexicon(["at"]), {"game": game, "engine": x}) for x in ("native", "python")
    )
    for _ in range(3000):
        text = mangled(
            rng, "15/" * 7 + "3CHOn8/14s/" + "15/" * 5 + "A14 " + rng.choice(["LLA?/B 0/0 0", "??/"])
        )
        if position := native.table.engine.read_cgp(text):
            assert position == full.read(text), text
            quick += 1
    assert quick > 200
