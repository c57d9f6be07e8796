"""What `check` and `grid --show` say of a word."""

from collections import Counter
from collections.abc import Iterator, Sequence

from letterbag.cli.views.board import board_lines, directions, drawn_path
from letterbag.cli.views.result import marked
from letterbag.cli.views.style import Style, padded, table, width_of
from letterbag.judging.check import Verdict
from letterbag.letters import fold, is_word, letters_of, printable, unbound
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import BLANK, Board, letters_on
from letterbag.solving.settings import Settings
from letterbag.solving.shown import shown_letters

_YES, _NO = "32", "31"
_RISKS = {  # of a word that is in english alone, by the list in use
    "english": "North America's games may refuse it.",
    "american": "The game may refuse it.",
    "familiar": "The game may find it too rare.",
}


def verdict_lines(
    verdicts: list[Verdict], settings: Settings, tiles: Sequence[str], style: Style
) -> Iterator[str]:
    stock = Counter(letters_on(tiles))
    rows = []
    for verdict in verdicts:
        if verdict.blanks:
            word = marked(
                shown_letters(settings.lexicon, verdict.word, verdict.blanks), verdict.blanks, settings, style
            )
        else:
            word = style.cut(printable(", ".join(verdict.spelling) or verdict.word), 100)
        if verdict and verdict.repeated:
            row = [word, style.paint("valid", _YES), "repeated: it scores once"]
        elif verdict:
            way = directions(verdict.path, style) if verdict.path else ""
            row = [word, style.paint("valid", _YES), f"{counted(verdict.score, 'point')}  {way}".rstrip()]
        else:
            row = [word, style.paint("invalid", _NO), _why(verdict, settings, stock)]
        rows.append(row)
    lines = list(table(rows, "<<<", ""))
    width = max(map(width_of, lines))
    for line, verdict in zip(lines, verdicts, strict=True):
        yield from style.beside(padded(line, width), [verdict.gloss, verdict.definition])
        if verdict.hooks and any(verdict.hooks):
            front, back = (letters or "none" for letters in verdict.hooks)
            yield from style.wrapped(f"Hooks in front: {front}. Behind: {back}.", "    ")
        if verdict.english_alone:
            yield from style.wrapped(f"It is in english alone. {_RISKS[settings.lexicon.name]}", "    ")
    if len(verdicts) > 1:
        words = [verdict for verdict in verdicts if not verdict.repeated]
        points = counted(sum(verdict.score for verdict in words), "point")
        yield from ["", f"{sum(map(bool, words)):,} of {counted(len(words), 'word')} valid, {points}"]


def path_lines(verdict: Verdict, settings: Settings, board: Board, style: Style) -> Iterator[str]:
    path = verdict.path
    drawn = drawn_path(board, path, settings, style) if path else board_lines(board, settings, style)
    yield from ["", *drawn, "", *verdict_lines([verdict], settings, board.tiles, style)]


def _why(verdict: Verdict, settings: Settings, stock: Counter[str]) -> str:
    word, lexicon = fold(verdict.word, settings.folding), settings.lexicon
    if verdict.reason == "not_a_word":
        return f"not a word of {lexicon.name}" if is_word(word) else "not a word: not only letters"
    if verdict.reason == "skipped":
        return f"skipped in {lexicon.name}: {lexicon.why_left_out(word)}"
    if verdict.reason == "tiles_missing":
        needed = Counter(dict.fromkeys(letters_of(word), 1) if settings.game.reuse else letters_of(word))
        lacking = list((needed - stock).elements())
        if len(lacking) <= stock[BLANK]:
            return "tiles missing: a tile of several letters is played whole"
        blanks = f", with {counted(stock[BLANK], 'blank')}" if stock[BLANK] else ""
        return f"tiles missing: {unbound(' '.join(lacking))}{blanks}"
    return {
        "excluded": "left out by --exclude",
        "too_short": f"too short: {counted(settings.scoring.min_length, 'letter')} at least",
        "too_long": f"too long: {counted(settings.scoring.max_length, 'letter')} at most",
        "no_centre": "lacks the centre letter",
        "no_fit": "does not fit the pattern",
        "no_path": "no path: the letters are there, but do not join up",
    }[verdict.reason or ""]
