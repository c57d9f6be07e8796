import pytest
from matplotlib.figure import Figure
from puzzles import FEW

import letterbag


@pytest.fixture
def panels_of(monkeypatch, tmp_path):
    def plot(study):
        saved = []
        monkeypatch.setattr(Figure, "savefig", lambda figure, *_, **__: saved.append(figure))
        letterbag.plot(study, tmp_path / "chart.png")
        return saved[0].axes

    return plot


def bars(axes):
    return [[bar.get_height() for bar in series] for series in axes.containers]


def test_a_comparisons_chart_shows_its_counts_and_its_heat(panels_of):
    lengths, heat, _ = panels_of(letterbag.compare("bat/s..", FEW))
    assert bars(lengths) == [[1, 2, 3], [1, 2, 1]]  # at; bat, tab; and of the three longest only tabs
    assert [bar.get_center()[0] for bar in lengths.containers[0]] == pytest.approx([1.8, 2.8, 3.8])
    assert heat.images[0].get_array().tolist() == [[3, 4, 4], [1, 0, 0]]


def test_a_surveys_chart_shows_its_means_its_shares_and_each_board(panels_of):
    options = {"game": "boggle", "wordlist": "common", "max_length": 5}
    each = [letterbag.compare(board, **options) for board in letterbag.roll(count=4, seed=1, **options)]
    racks, grids = ([sum(both.by_length[n][side] for both in each) for n in (3, 4, 5)] for side in (0, 1))
    lengths, shares, scatter = panels_of(letterbag.survey(4, seed=1, **options))
    assert bars(lengths) == [[words / 4 for words in racks], [words / 4 for words in grids]]
    assert bars(shares) == [
        pytest.approx([100 * grid / rack for rack, grid in zip(racks, grids, strict=True)])
    ]
    assert scatter.collections[0].get_offsets().tolist() == [[x.rack.count, x.grid.count] for x in each]
