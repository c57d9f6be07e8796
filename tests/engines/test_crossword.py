"""Both engines against a brute force that shares no code with them, and against known answers."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from letterbag import Lexicon, LimitError, limits, load_game, review, solve_position

TIMES = {".": (1, 1), "d": (2, 1), "t": (3, 1), "q": (4, 1), "D": (1, 2), "T": (1, 3), "Q": (1, 4)}
COMMONER = "абвгдежзиклмнопрстуфхцчшщъыьэ"  # with these in the list, some of the game's letters are rare


def brute_force(rules, words, board, rack):
    """Lay every word everywhere, with every choice of blanks. The board holds (letter, is_blank) pairs."""
    marks, start = rules["board"], tuple(at - 1 for at in rules["start"])
    squares = set(product(range(len(marks)), range(len(marks[0]))))
    words = {word for word in words if len(word) >= rules["min_length"]}
    turned = ["".join(column) for column in zip(*marks, strict=True)]
    one_way = not board and marks == turned and start[0] == start[1]

    def run(tiles, row, column, down):
        while (row - down, column - (not down)) in tiles:
            row, column = row - down, column - (not down)
        while (row, column) in tiles:
            yield row, column
            row, column = row + down, column + (not down)

    for word, (row, column), down in product(words, squares, [False] if one_way else [False, True]):
        span = [(row + n * down, column + n * (not down)) for n in range(len(word))]
        new = [square for square in span if square not in board]
        for blanks in product([False, True], repeat=len(new)) if set(span) <= squares else ():
            tiles = {at: (word[span.index(at)], blank) for at, blank in zip(new, blanks, strict=True)}
            if not new or Counter("?" if blank else x for x, blank in tiles.values()) - Counter(rack):
                continue
            tiles |= board
            crosses = [cross for at in new if len(cross := list(run(tiles, *at, not down))) > 1]
            spelt = [tuple(tiles[at][0] for at in each) for each in (span, *crosses)]
            joins = crosses or len(new) < len(span) if board else start in span
            if not joins or list(run(tiles, *span[0], down)) != span or spelt[0] != word:
                continue
            if not set(spelt) <= words or (down and len(new) == 1 and crosses):
                continue
            score = 17 * (len(new) == rules["rack_size"])
            for each in (span, *crosses):
                value, times = 0, 1
                for at in each:
                    tile_times, word_times = TIMES[marks[at[0]][at[1]] if at in new else "."]
                    value += 0 if tiles[at][1] else rules["values"][tiles[at][0]] * tile_times
                    times *= word_times
                score += value * times + 3 * (len(each) >= 3)
            at_blanks = tuple(span.index(at) for at in new if tiles[at][1])
            yield -score, "".join(word), row, column, down, at_blanks


def random_game(rng, path):
    letters = rng.choice([["a", "b", "e"], ["a", "ch", "ll", "ñ"], ["a", "ю", "я", "ω"], ["a", "ש", "ל"]])
    rows, columns = rng.choice([(5, 5), (4, 4), (2, 6), (6, 3), (1, 31)])
    marks = rng.choice([".", "....dtqDTQ"])
    rules = {
        "min_length": rng.choice([2, 2, 3]),
        "rack_size": rng.randint(2, 5),
        "board": ["".join(rng.choices(marks, k=columns)) for _ in range(rows)],
        "start": [rng.randint(1, rows), rng.randint(1, columns)],
    }
    values = {letter: rng.randint(0, 9) for letter in letters}
    lines = ["format = 1", "full_rack_bonus = 17", *(f"{key} = {json.dumps(x)}" for key, x in rules.items())]
    lines += ["[points]", "3 = 3", "[values]", *(f'"{letter}" = {x}' for letter, x in values.items())]
    path.write_text("\n".join(lines), "utf-8")
    return rules | {"values": values}, letters


def facts(plays):
    return [(-x.score, x.word, x.row, x.column, x.down, x.blanks) for x in plays]


@pytest.mark.parametrize("seed", range(60))
def test_a_game_against_brute_force(engine, seed, tmp_path):
    rng = Random(seed)
    rules, letters = random_game(rng, tmp_path / "odd.toml")
    words = {tuple(rng.choices(letters, k=rng.randint(1, 5))) for _ in range(50)}
    lexicon = Lexicon([*map("".join, words), *([x * 90 for x in COMMONER] if "ω" in letters else [])])
    filler = {tuple(x * 90) for x in COMMONER}  # too long for any board
    assert len(lexicon) == len(words | filler if "ω" in letters else words)
    options = {"game": load_game(tmp_path / "odd.toml"), "engine": engine}
    board, made = {}, []
    for _ in range(4):
        rack = rng.choices([*letters, "?"], k=rng.randint(rules["rack_size"] - 1, rules["rack_size"]))
        expected = sorted(brute_force(rules, words, board, rack))
        plays = solve_position(made, lexicon, rack=rack, **options)
        assert (plays.engine, facts(plays)) == (engine, expected)
        best = solve_position(plays.to_dict()["position"], lexicon, rack=rack, limit=3, **options)
        assert (facts(best), best.count, best.score) == (expected[:3], len(expected), plays.score)
        kept = solve_position(made, lexicon, rack=rack, starts="a", limit=2, **options)
        assert facts(kept) == [play for play in expected if play[1][0] == "a"][:2]
        for starts in "", "a":
            wanted = [play for play in expected if play[1].startswith(starts)]
            top = solve_position(made, lexicon, rack=rack, starts=starts, limit=1, **options)
            assert (facts(top), top.is_empty) == (wanted[:1], not wanted)
            assert (top.count, -top.score) == (len(wanted), sum(play[0] for play in wanted))
        if expected:
            play = rng.choice(list(plays))
            made.append(play.play)
            word = next(word for word in words if "".join(word) == play.word)
            for n, letter in enumerate(word):
                square = play.row + n * play.down, play.column + n * (not play.down)
                board.setdefault(square, (letter, n in play.blanks))


def test_known_positions(engine, reference, enable):
    lines = (reference / "positions.tsv").read_text().splitlines()
    assert len(lines) == 924
    for line in lines if engine == "native" else lines[::25]:
        cgp, *figures = line.split("\t")
        plays = solve_position(cgp, enable, limit=1, engine=engine)
        assert list(plays) == list(solve_position(cgp, enable, limit=2, engine=engine))[:1], cgp
        assert [plays.count, plays.score, max([0, *(x.score for x in plays)])] == list(map(int, figures)), cgp


@pytest.mark.parametrize("seed", range(150))
def test_the_short_cut_to_the_top_play_misses_no_tie(native, seed, tmp_path):
    rng = Random(seed)
    rules, letters = random_game(rng, tmp_path / "odd.toml")
    words = ["".join(rng.choices(letters, k=rng.randint(2, 6))) for _ in range(rng.choice([15, 150]))]
    lexicon = Lexicon([*words, *([x * 90 for x in COMMONER] if "ω" in letters else [])])
    options, made = {"game": load_game(tmp_path / "odd.toml"), "engine": native}, []
    for _ in range(6):
        rack = rng.choices([*letters, "?"], k=rules["rack_size"])
        plays = solve_position(made, lexicon, rack=rack, **options)
        ties = [(-play.score, play.placing) for play in plays if play.score == plays[0].score]
        assert plays.at.top(plays.puzzle) == ties
        made += [rng.choice(list(plays)).play] if ties else []


def test_recorded_scores(reference, enable):
    turns = [turn for file in (reference / "gcg").iterdir() for turn in review(file, enable).turns]
    assert len(turns) > 90
    assert [turn.score for turn in turns] == [turn.recorded for turn in turns]


def test_preferred_words_come_first(engine):
    lexicon, known = Lexicon(["za", "at", "ta"]), Lexicon(["at"])
    plays = solve_position(None, lexicon, rack="zat", prefer=known, limit=3, engine=engine)
    assert (plays.count, [x.play for x in plays]) == (6, ["8G AT", "8H AT", "8G ZA"])


def test_too_many_plays_are_refused_unless_a_limit_picks_the_best(engine, monkeypatch):
    monkeypatch.setattr(limits, "CROSSWORD_PLAYS", 3)
    lexicon = Lexicon(["za", "at", "ta"])
    with pytest.raises(LimitError, match="limit="):
        solve_position(None, lexicon, rack="zat", engine=engine)
    assert solve_position(None, lexicon, rack="zat", limit=1, engine=engine)[0].score == 22


@pytest.mark.usefixtures("native")
def test_seven_blanks():
    assert solve_position("8D WINDY", rack="_______", limit=1)[0].score > 50
