from random import Random

import pytest

from letterbag import LetterbagError, Lexicon, PuzzleError
from letterbag.letters import LongLetters
from letterbag.puzzle.crossword.cgp import written_board
from letterbag.puzzle.crossword.forms import read_position
from letterbag.puzzle.crossword.gcg import position_text
from letterbag.solving.kinds.position import PositionSolver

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
        RECORD.replace("\n", "\r").replace(" .O", "\ttO"),
        RECORD
        + ">a: S 2B ...S +5 9\n>a: S -- -5 4\n>b: EE -EE +0 1\n>a: - +0 4\n>b: (S) +2 3\n>a: (time) -10 -6",
    ],
)
def test_each_form(text):
    assert written_board(read(text), None) == CGP


@pytest.mark.parametrize(
    ("text", "row"),
    [("1A qi", "QI3"), ("1A Qi", "Qi3"), ("1A Quiz", "QUIZ1"), ("1A quIz", "QUiZ1"), ("qi3/5/5/5/5", "QI3")],
)
def test_case_marks_blanks(text, row):
    assert written_board(read(text), None) == f"{row}/5/5/5/5"


@pytest.mark.parametrize("text", ["1A CHAL", "1A [CH]AL", "CHAL2/5/5/5/5", "CH A L . .\n" + ".....\n" * 4])
def test_a_long_letter(text):
    assert written_board(read(text, SPANISH), SPANISH) == "[CH]AL2/5/5/5/5"


def test_c_beside_h_is_two_tiles():
    assert read("CH3/5/5/5/5 CH/", SPANISH)[1::2] == (("c", "h", *"." * 23), ("c", "h"))


@pytest.mark.parametrize(
    ("more", "rack"), [("#rack1 XY\n#rack2 Z", "xy"), ("#rack2 Z\n>a: - +0 4", "z"), ("", "")]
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


def mangled(rng, text):
    for _ in range(rng.randrange(4)):
        at = rng.randrange(len(text) + 1)
        odd = rng.choice([*"aZ019 /\n\t,.?_()[]|>:#-+ßİ²٣\u0301\x00\x1b\ud800\u2028", "", "[ch]", "9" * 5000])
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
            assert read(written_board(position, folding), folding) == position._replace(rack=())
    assert 200 < len(messages) < 1800
    assert [message for message in messages if not message.isprintable() or len(message) > 400] == []


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize("game", ["scrabble", "scrabble-es", "scrabble-it"])
def test_the_native_reader_agrees_with_the_full_one(game):
    rng, quick = Random(game), 0
    native, full = (
        PositionSolver(Lexicon(["at"]), {"game": game, "engine": x}) for x in ("native", "python")
    )
    for _ in range(3000):
        text = mangled(
            rng, "15/" * 7 + "3CHOn8/14s/" + "15/" * 5 + "A14 " + rng.choice(["LLA?/B 0/0 0", "??/"])
        )
        if position := native.engine.read_cgp(text):
            assert position == full.read(text), text
            quick += 1
    assert quick > 200
