"""Charts of a comparison or a survey. They need the extra `plot`."""

import io
import os
from importlib.util import find_spec
from typing import TYPE_CHECKING

from letterbag.comparing.compare import Comparison, share_of
from letterbag.comparing.survey import Survey
from letterbag.errors import OptionError, missing_extra
from letterbag.files import write_file
from letterbag.letters import unbound
from letterbag.puzzle.tiles import BLANK, HOLE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_RACK, _GRID, _QUIET = "#e09f3e", "#1b7f8c", "#555555"
_STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "legend.frameon": False,
    "svg.fonttype": "none",  # the viewer's fonts have more scripts than matplotlib's
    "text.parse_math": False,  # a list's name may hold dollar signs
}
_LABELLED_CELLS = 100


def check_chart_file(path: str | os.PathLike[str]) -> None:
    """Raise now what `plot` would raise after the work is done."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name.lower().endswith((".png", ".svg")):
        raise OptionError(f"Expected a chart's file to end in .png or .svg; found {name!r}.")
    if not os.path.isdir(os.path.dirname(name) or "."):
        raise OptionError(f"Cannot write the chart {name!r}: there is no such folder.")
    if not find_spec("matplotlib"):
        raise missing_extra("A chart", "matplotlib", "plot")


def plot(study: Comparison | Survey, path: str | os.PathLike[str]) -> None:
    """Draw a chart of what `compare` or `survey` returned, as PNG or SVG by the file's ending."""
    if not isinstance(study, Comparison | Survey):
        raise OptionError(f"Expected what compare or survey returned; found {type(study).__name__}.")
    check_chart_file(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(12 if isinstance(study, Survey) else 10, 4.2), layout="constrained")
        if isinstance(study, Survey):
            lengths, shares, scatter = figure.subplots(1, 3)
            tallest = max((rack for rack, _ in study.by_length.values()), default=0)
            visible = {n: counts for n, counts in study.by_length.items() if counts[0] >= tallest / 200}
            _by_length(lengths, visible, study.boards)
            _share_by_length(shares, visible)
            _rack_against_board(scatter, study)
            size = "x".join(map(str, study.size))
            finding = f"The median {size} board keeps {study.share.median:.1%} of its rack's words"
            method = f"{study.boards:,} rolled boards, seed {study.seed}, "
        else:
            lengths, heat = figure.subplots(1, 2, width_ratios=(3, 2))
            _by_length(lengths, study.by_length, 1)
            _heat_map(heat, study)
            finding = f"This board keeps {study.share:.1%} of its rack's {study.rack.count:,} words"
            method = ""
        figure.suptitle(finding, x=0.01, ha="left", fontsize=14, fontweight="bold")
        setting = f"{method}game {study.settings.game.name}, list {study.settings.lexicon.name}"
        figure.supxlabel(setting, x=0.01, ha="left", fontsize=9, color=_QUIET)
        picture = io.BytesIO()
        figure.savefig(picture, dpi=120, format=os.fspath(path)[-3:].lower())
    write_file(path, [picture.getvalue()], "chart")


def _by_length(axes: "Axes", by_length: dict[int, tuple[int, int]], boards: int) -> None:
    for side, (name, colour) in enumerate([("as a rack", _RACK), ("on the board", _GRID)]):
        heights = [counts[side] / boards for counts in by_length.values()]
        axes.bar([length + 0.4 * side - 0.2 for length in by_length], heights, 0.4, label=name, color=colour)
    unit = "words" if boards == 1 else "mean words a board"
    axes.set(title="Words by length", xlabel="letters", ylabel=unit)
    axes.locator_params(axis="x", integer=True, nbins=15)
    axes.legend()


def _share_by_length(axes: "Axes", by_length: dict[int, tuple[int, int]]) -> None:
    shares = [100 * share_of(grid, rack) for rack, grid in by_length.values()]
    bars = axes.bar(list(by_length), shares, color=_GRID)
    axes.bar_label(bars, [f"{share:.1f}" if share < 10 else f"{share:.0f}" for share in shares], fontsize=9)
    axes.set(title="Share that the board keeps", xlabel="letters", ylabel="% of the rack's words")
    axes.locator_params(axis="x", integer=True, nbins=15)


def _rack_against_board(axes: "Axes", survey: Survey) -> None:
    racks, grids = zip(*survey.sample, strict=True)
    axes.scatter(racks, grids, s=7, alpha=0.35, color=_GRID, linewidths=0)
    axes.locator_params(axis="x", nbins=5)
    r = "" if survey.correlation is None else f" (r = {survey.correlation:.2f})"
    some = f" (first {len(survey.sample):,} boards)" if len(survey.sample) < survey.boards else ""
    axes.set(title=f"Rack against board{r}", xlabel=f"words as a rack{some}", ylabel="words on the board")


def _heat_map(axes: "Axes", both: Comparison) -> None:
    board, most = both.board, max(map(max, both.heat)) or 1
    image = axes.imshow(both.heat, cmap="YlGnBu", vmin=0, vmax=most)
    axes.set_title("Words whose best path uses each cell")
    axes.set_axis_off()
    axes.figure.colorbar(image, ax=axes, label="words", shrink=0.8)
    for cell, tile in enumerate(board.tiles if len(board.tiles) <= _LABELLED_CELLS else ()):
        row, column = divmod(cell, board.columns)
        uses = both.heat[row][column]
        label = "" if tile == HOLE else f"{'_' if tile == BLANK else unbound(tile)}\n{uses}"
        size = min(12, 60 / max(board.rows, board.columns))
        ink = "white" if uses > most / 2 else "black"
        axes.text(column, row, label, ha="center", va="center", size=size, color=ink)
