"""Answers from outside letterbag. The published boards' scores are Dan Vanderkam's (danvk/hybrid-boggle)."""

import pytest

from letterbag import Lexicon, anagrams, compare, score_grids, solve_grid, solve_rack


@pytest.mark.parametrize(
    ("name", "board", "words", "score"),
    [
        ("enable2k", "str/eae/dlp", 267, 545),
        ("enable2k", "dnis/etal/srep", 600, 1651),
        ("enable2k", "pers/latg/sine/ters", 1045, 3625),
        ("enable2k", "ligdr/manes/ietil/dsrac/sepes", 2344, 10406),
        ("enable2k", "qaic/drne/etas/nnil", 456, 1391),
        ("yawl", "best/late/pirs/seng", 1351, 4540),
    ],
)
def test_published_boards(engine, load, name, board, words, score):
    result = solve_grid(board, load(name), game="boggle", engine=engine)
    assert (len(result), result.score) == (words, score)
    assert score_grids([board], load(name), game="boggle", engine=engine) == [score]


@pytest.mark.parametrize(
    ("rack", "words", "score"),
    [
        ("acknowledge", 484, 2113),
        ("aeinrst", 256, 1089),
        ("aeinrs_", 1681, 7381),
        ("aeinr__", 4897, 22357),
        ("mississippi", 28, 100),
        ("abcdefghijklmnopqrstuvwxyz", 34968, 229449),
        ("perslatgsineters", 3832, 24569),
    ],
)
def test_racks(engine, enable, rack, words, score):
    result = solve_rack(rack, enable, engine=engine)
    assert (len(result), result.score) == (words, score)


@pytest.mark.parametrize(
    ("board", "moves", "words", "score"),
    [
        ("pers/latg/sine/ters", "any", 1070, 5874),
        ("pers/latg/sine/ters", "orthogonal", 70, 260),
        ("bats/trpg/veip/nmsi", "any", 270, 1127),
        ("abcde/fghij/klmno/pqrst/uvwxy", "any", 89, 316),
        ("ba.s/t_pg/veip/.msi", "any", 1065, 4285),
    ],
)
def test_boards(engine, enable, board, moves, words, score):
    result = solve_grid(board, enable, moves=moves, engine=engine)
    assert (len(result), result.score) == (words, score)


@pytest.mark.parametrize(
    ("phrase", "max_words", "count"),
    [
        ("dormitory", None, 236),
        ("astronomer", None, 7497),
        ("clinteastwood", 2, 86),
        ("clinteastwood", 3, 35038),
        ("clinteastwood", None, 396327),
        ("williamshakespeare", 3, 12115),
    ],
)
def test_anagram_counts(engine, enable, phrase, max_words, count):
    found = anagrams(phrase, enable, max_words=max_words, engine=engine)
    assert sum(1 for _ in found) == count


def test_the_share_that_the_best_board_keeps(enable):
    assert compare("pers/latg/sine/ters", enable).share == 1070 / 3832


FOUNDING_BOARDS = {
    "bats/trpg/veip/nmsi": (
        "a ape art bar bare bat brim g i is m me men mire ms n net par paris part pat pate pe pen per pert "
        "pie pier pig pip pipe piper pirate prime prism ps rap rape rapt rat rate re rem rep rig rim rip "
        "ripe ripen rise risen se semi sept set sip sire siren spa spar spat spate spire sprig stab star "
        "stare start starve state strap strip stripe tab tap tape taper tapir tare tart tb ten trap trim "
        "trip verb",
        86,
        118,
    ),
    "abcde/fghij/klmno/pqrst/uvwxy": (
        "a abc bag cg chi chin de dim din dint g hi him i ic id in ins into ion join joint lf m mid mint mr "
        "mrs ms n no not ns on os snide so son sonic stoic to ton tonic up",
        44,
        44,
    ),
}


@pytest.mark.parametrize("board", FOUNDING_BOARDS)
def test_founding_boards(engine, board):
    words, count, paths = FOUNDING_BOARDS[board]
    result = solve_grid(board, Lexicon(words.split()), min_length=1, engine=engine)
    assert sorted(result.words) == words.split()
    assert (len(result), sum(len(list(find.paths())) for find in result)) == (count, paths)


def test_founding_rack(engine):
    words = ["acknowledge", "angel", "dock", "ego", "endow", "gaol", "gene", "legend", "wedge"]
    assert sorted(solve_rack("acknowledge", Lexicon(words), min_length=1, engine=engine).words) == words
