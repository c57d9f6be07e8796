from statistics import correlation, mean, median

import pytest
from puzzles import FEW

import letterbag
from letterbag import Lexicon
from letterbag.comparing.spread import Spread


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
    assert both.explain("bat") == ("apart", 1, (1, 3))
    assert letterbag.compare("ab.a/", Lexicon(["aba"])).explain("aba") == ("reuse", 2, (0, 1, 0))
    assert letterbag.compare("ab.bc/", Lexicon(["abc"])).explain("abc") == ("no_route", 2, (0, 1))
