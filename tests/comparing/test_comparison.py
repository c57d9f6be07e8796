from statistics import correlation, mean, median

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from puzzles import FEW, cases

import letterbag
from letterbag import Lexicon
from letterbag.comparing.reasons import Reasons
from letterbag.comparing.spread import Spread
from letterbag.engines.contract import Abandoned, has_gone


def test_a_survey_is_its_boards_compared_one_by_one(engine):
    options = {"game": "boggle", "size": "3x3", "seed": 4}
    lexicon = Lexicon.load("common")
    each = [
        letterbag.compare(x, lexicon, game="boggle") for x in letterbag.roll(lexicon, count=150, **options)
    ]
    racks, grids = [both.rack.count for both in each], [both.grid.count for both in each]
    found = letterbag.survey(150, lexicon, threads=3, engine=engine, **options).to_dict()
    assert found == letterbag.survey(150, lexicon, threads=1, **options).to_dict()
    for name, values in {"rack": racks, "grid": grids, "share": [both.share for both in each]}.items():
        figures = [found[name][figure] for figure in ("mean", "median", "min", "max")]
        assert figures == pytest.approx([mean(values), median(values), min(values), max(values)])
    assert found["correlation"] == pytest.approx(correlation(racks, grids))
    assert found["best"]["grid_score"] == max(both.grid.score for both in each)
    assert found["worst"]["grid_score"] == min(both.grid.score for both in each)
    assert found["by_length"][0]["grid"] == sum(len(word) == 3 for both in each for word in both.grid.words)


def test_a_spread_stays_small():
    spread = Spread()
    for start in range(0, 300_000, 1000):
        spread.add([*range(start, start + 1000)])
    assert len(spread.times) < 50_000
    assert (spread.min, spread.max, spread.median) == (0, 299_999, pytest.approx(150_000, rel=1e-3))


def test_orderings_and_explanations():
    both = letterbag.compare("bast/", FEW)
    assert both.orderings == 4 + 12 + 24 + 24
    assert both.explain("bat") == ("apart", 1, (1, 3), None)
    assert letterbag.compare("ab.a/", Lexicon(["aba"])).explain("aba") == ("reuse", 2, (0, 1, 0), 0)
    assert letterbag.compare("ab.bc/", Lexicon(["abc"])).explain("abc") == ("no_route", 2, (0, 1), None)


def test_a_blank_may_be_reused_as_two_letters():
    assert letterbag.compare("_b.c/", Lexicon(["abc"])).explain("abc") == ("reuse", 2, (0, 1, 0), 0)


def test_no_route_gives_a_path_that_uses_no_cell_twice():
    """If cells could repeat, abab would have a path."""
    assert letterbag.compare("ab.a.b.bc.cd/", Lexicon(["ababcd"])).explain("ababcd") == (
        "no_route",
        2,
        (0, 1),
        None,
    )


@given(cases(board=True), st.sampled_from(["any", "orthogonal", "straight"]))
def test_explanations_against_brute_force(engine, case, moves):
    both = letterbag.compare(case.board, case.lexicon, game=case.game, engine=engine, moves=moves)
    for word in (word for word in case.counted if "".join(word) in both.rack_only):
        name, at, cells, first = both.explain("".join(word))
        assert name == both.reason("".join(word))
        assert (first is None) == (name != "reuse")
        if name == "reuse":
            ways = oracle.paths(word, case.tiles, case.columns, moves, reuse="all")
            [way] = [way for way in ways if tuple(cell for cell, _ in way) == cells]
            cell_at = {position: cell for cell, position in way}
            assert first < at
            assert cell_at[first] == cell_at[at]
        elif name == "no_route":
            ways = [
                oracle.paths(word[:length], case.tiles, case.columns, moves) for length in range(len(word))
            ]
            assert cells in [tuple(cell for cell, _ in way) for way in ways[at]]
            assert not any(ways[at + 1 :])


@pytest.mark.parametrize(
    "options", [{}, {"limit": 2, "sort": "alpha"}, {"prefer": "common", "game": "ruzzle"}]
)
def test_each_reason_has_its_true_count_and_best_words(engine, options):
    lexicon = Lexicon(letterbag.solve_rack("perslatgs").words)
    both = letterbag.compare("per/sla/tgs", lexicon, engine=engine, **options)
    lost = [both.rack[word] for word in both.rack.found if word not in both.grid]
    lost.sort(key=lambda find: not find.preferred)
    for reason, (count, best) in both.by_reason(3).items():
        expected = [find for find in lost if both.reason(find.word) == reason]
        assert (count, best) == (len(expected), expected[:3])
        assert count > 3


def test_reasons_share_their_work_and_may_forget_it(monkeypatch):
    steps, real = [], Reasons.step
    monkeypatch.setattr(Reasons, "step", lambda *given: steps.append(1) or real(*given))
    board, lexicon = letterbag.roll(size=20, seed=1)[0], Lexicon.load("common")
    expected = letterbag.compare(board, lexicon).to_dict()["rack_only"]
    assert len(steps) < len(expected)
    monkeypatch.setattr("letterbag.comparing.reasons._MOST_KEPT", 100)
    both = letterbag.compare(board, lexicon)
    assert both.to_dict()["rack_only"] == expected
    assert len(both._reasons.reached) <= 101


def test_the_records_have_both_scores():
    records = letterbag.compare("bast/", FEW, sort="alpha").records()
    assert [(x["word"], x["rack_score"], x["grid_score"], x["reason"]) for x in records][:2] == [
        ("at", 2, None, "apart"),
        ("bat", 3, None, "apart"),
    ]
    assert [(x["grid_score"], x["reason"]) for x in letterbag.compare("tab/", FEW, limit=2).records()] == [
        (3, None)
    ] * 2


def test_reasons_stop_when_nobody_waits():
    both = letterbag.compare("bast/", FEW)
    token = has_gone.set(lambda: True)
    with pytest.raises(Abandoned):
        both.by_reason(1)
    has_gone.reset(token)
