import itertools
from collections import Counter

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from puzzles import cases

from letterbag import Lexicon, anagrams, check_all, compare, score_grids, solve_grid, solve_rack
from letterbag.engines.python import search
from letterbag.engines.python.trace import Tracer

MOVES = st.sampled_from(["any", "orthogonal", "straight"])


def assert_totals(result, expected):
    tally = result.kind.tally(result.puzzle)
    assert result.score == tally.score == sum(score for _, score, *_ in expected)
    assert result.count == tally.words == sum(tally.by_length) == len(expected)


@given(cases())
def test_racks(engine, case):
    expected = oracle.in_order({word: oracle.rack_play(word, case.tiles, case.game) for word in case.counted})
    result = solve_rack(case.rack, case.lexicon, game=case.game, engine=engine)
    assert [(find.word, find.score, find.blanks) for find in result] == expected
    assert result.words == [word for word, *_ in expected]
    assert_totals(result, expected)
    spelt = [
        prefix for prefix in oracle.prefixes(case.words) if oracle.rack_play(prefix, case.tiles, case.game)
    ]
    assert result.prefixes() == len(spelt)


@given(cases(house_rules=True), st.data())
def test_racks_with_reuse_a_centre_pangrams_and_letters_on_the_table(engine, case, data):
    symbols = st.sampled_from(["*", "*", "?", *case.words[0]])
    through = data.draw(st.none() | st.lists(symbols, min_size=1, max_size=4))
    plays = {
        word: oracle.rack_play(word, case.tiles, case.game, through)
        for word in case.counted[:40]
        if len(word) < 9
    }
    options = {"game": case.game, "engine": engine, "through": through and "".join(through)}
    result = solve_rack(case.rack, case.lexicon, max_length=min(8, case.game.max_length), **options)
    assert [(find.word, find.score, find.blanks) for find in result] == oracle.in_order(plays)
    assert_totals(result, oracle.in_order(plays))
    verdicts = check_all(map("".join, plays), case.lexicon, rack=case.rack, **options)
    assert [(v.score, v.blanks) if v else None for v in verdicts] == list(plays.values())


def board_plays(case, moves):
    return {
        w: oracle.board_play(w, case.tiles, case.bonuses, case.columns, moves, case.game)
        for w in case.counted
    }


@given(cases(board=True), MOVES)
def test_boards(engine, case, moves):
    plays = board_plays(case, moves)
    options = {"game": case.game, "engine": engine, "moves": moves}
    result = solve_grid(case.board, case.lexicon, **options)
    assert [(find.word, find.score, find.blanks, find.path) for find in result] == oracle.in_order(plays)
    assert result.words == [word for word, *_ in oracle.in_order(plays)]
    assert_totals(result, oracle.in_order(plays))
    assert (
        score_grids(
            [case.board, case.board[:-1] if "/" in case.board[:-1] else case.board], case.lexicon, **options
        )
        == [result.score] * 2
    )
    spelt = [p for p in oracle.prefixes(case.words) if oracle.paths(p, case.tiles, case.columns, moves)]
    assert result.prefixes() == len(spelt)
    verdicts = check_all(map("".join, plays), case.lexicon, board=case.board, **options)
    assert [(v.score, v.blanks, v.path) if v else None for v in verdicts] == list(plays.values())


@given(cases(board=True), MOVES)
def test_all_of_a_words_paths(engine, case, moves):
    result = solve_grid(case.board, case.lexicon, game=case.game, moves=moves, engine=engine)
    paths = result.kind.boards.paths_using(result.puzzle, 1, result.words)
    through = {word: result.puzzle.places(path) for word, path in paths.items()}
    for word in case.counted:
        every = oracle.paths(word, case.tiles, case.columns, moves)
        expected = [tuple(divmod(cell, case.columns) for cell, _ in used) for used in every]
        assert (list(result["".join(word)].paths()) if "".join(word) in result else []) == expected
        first = next((path for path in expected if divmod(1, case.columns) in path), None)
        assert through.get("".join(word)) == first


@given(
    cases(board=True),
    st.sampled_from(["any", "orthogonal"]),
    st.sampled_from(["walks", "traces its rack's words"]),
)
def test_the_python_engine_by_its_other_routes(case, moves, route):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "FEW", 0)
        if route == "traces its rack's words":
            patch.setattr(search, "FIRST_PATHS", 0)
            patch.setattr(search, "PATHS_PER_CELL", 0)
        result = solve_grid(case.board, case.lexicon, game=case.game, engine="python", moves=moves)
        found = [(find.word, find.score, find.blanks, find.path) for find in result]
    assert found == oracle.in_order(board_plays(case, moves))


@given(cases(board=True), st.sampled_from(["any", "orthogonal"]), st.integers(6, 12))
def test_large_boards_agree_with_tracing_each_word(native, case, moves, repeats):
    """Past 31 cells the native engine walks, and past 64 it keeps each word's best path as it goes."""
    letters = sorted({letter for word in case.words if len(word) < 9 for letter in word})
    lexicon = Lexicon(oracle.all_words(letters, 4))
    result = solve_grid(case.board * repeats, lexicon, game=case.game, moves=moves)
    tracer = Tracer(result.puzzle, result.settings.scoring)
    counted = [word for word in lexicon if word not in letters or case.game.min_length == 1]
    expected = {word: play for word in counted if (play := tracer.play(word))}
    assert (
        dict(zip(result.words, result.kind.engine.play(result.puzzle, result.words), strict=True)) == expected
    )
    assert result.kind.tally(result.puzzle).score == sum(play.score for play in expected.values())


@given(cases(board=True), MOVES)
def test_a_boards_words_are_among_its_racks_and_the_rest_have_reasons(engine, case, moves):
    both = compare(case.board, case.lexicon, game=case.game, engine=engine, moves=moves)
    assert both.rack.words == solve_rack(case.rack, case.lexicon, game=case.game).words
    assert set(both.grid.words) <= set(both.rack.words)
    assert both.rack_only == [word for word in both.rack.words if word not in both.grid.words]
    uses = Counter(cell for find in both.grid for cell in find.path)
    assert both.heat == [[uses[r, c] for c in range(case.columns)] for r in range(len(both.heat))]
    # Letters touch inside a tile, or from the end of one tile to the start of the next.
    bendy = "any" if moves == "straight" else moves
    cells = [cell for cell, tile in enumerate(case.tiles) if tile]
    marked = [(str(cell),) if tile else None for cell, tile in enumerate(case.tiles)]
    near = [
        (a, b) for a in cells for b in cells if oracle.paths((str(a), str(b)), marked, case.columns, bendy)
    ]
    pairs = {(case.tiles[a][-1], case.tiles[b][0]) for a, b in near}
    pairs |= {case.tiles[cell][at : at + 2] for cell in cells for at in range(len(case.tiles[cell]) - 1)}
    for word in (word for word in case.counted if "".join(word) in both.rack_only):
        touch = all(pairs & {(x, y), ("?", y), (x, "?"), ("?", "?")} for x, y in itertools.pairwise(word))
        loops = moves != "straight" and oracle.paths(word, case.tiles, case.columns, moves, reuse="all")
        assert both.reason("".join(word)) == ("apart" if not touch else "reuse" if loops else "no_route")


@given(cases(), st.data())
def test_anagrams(engine, case, data):
    words = case.words[:12]
    letters = sum(data.draw(st.lists(st.sampled_from(words[:8]), min_size=1, max_size=3)), ())
    most = data.draw(st.integers(1, 4))
    found = list(anagrams("".join(letters), Lexicon(map("".join, words)), max_words=most, engine=engine))
    assert sorted(tuple(sorted(phrase)) for phrase in found) == oracle.anagrams(letters, words, most)
    assert list(map(len, found)) == sorted(map(len, found))
