"""A Wordle in play: the rows so far, the possible answers, and last of all the guess to make."""

from letterbag.cli import terminal
from letterbag.cli.views.screenful import cut_note, most_that_fit, tight, uncut
from letterbag.cli.views.style import Style, padded
from letterbag.kinds.wordle import Wordle
from letterbag.letters import capital
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.wordle import GREEN, GREY, YELLOW, Row
from letterbag.solving.shown import shown

_PAINT = {GREEN: "30;42", YELLOW: "30;43", GREY: "97;100"}
_FITTED = 400  # answers: more than any screen holds


def wordle_lines(game: Wordle) -> list[str]:
    settings, style = game.settings, Style.of_terminal()
    rows = [f"  {_row(row, settings.language, style)}" for row in game.rows]
    if game.is_won:
        return ["", *rows, "", style.bold(f"Solved in {len(game.rows)}.")]
    source = f" from {settings.lexicon.name}" + ", in hard mode" * game.kind.is_hard
    title = style.bold(counted(game.count, "possible answer")) + style.dim(source)
    # Every word is possible before the first guess, so that list is given only when it is asked for.
    is_listed = game.rows or settings.limit is not None
    words = game.words[: _FITTED if terminal.screen.way_to_rest else None] if is_listed else []
    items = [f"{shown(settings.lexicon, word)} {style.dim(_percent(chance))}" for word, chance in words]
    advice = _advice(game, style)

    def lines_for(count: int) -> list[str]:
        return [*[""] * bool(rows), *rows, "", *style.wrapped(title), *style.columns(items[:count]), *advice]

    if whole := uncut(lines_for(len(items)), style):
        return whole
    return most_that_fit(lambda count: [*tight(lines_for(count)), *cut_note(style)], len(items), style)


def _advice(game: Wordle, style: Style) -> list[str]:
    if not game.guesses:
        return []
    lexicon, (best, *others) = game.settings.lexicon, game.guesses
    chance = game.chance_of(best.word)
    why = f"{_percent(chance).strip()} to be right" if chance else "not an answer, but it tells the most"
    notes = (
        "the only word left" if game.count == 1 else style.joined(why, f"{best.expected:.2f} guesses to go")
    )
    lines = style.wrapped(f"{style.bold('Guess ' + shown(lexicon, best.word))}  {style.dim(notes)}")
    rivals = ", ".join(f"{shown(lexicon, word)} {expected:.2f}" for word, expected in others)
    return ["", *lines, *map(style.dim, style.wrapped(f"or {rivals}") if rivals else [])]


def _row(row: Row, language: str | None, style: Style) -> str:
    tiles = [capital(letter, language) for letter in row.letters]
    if not style.colour:
        return f"{' '.join(tiles)}  {row.colours}"
    return "".join(
        style.paint(f" {x} ", _PAINT[colour]) for x, colour in zip(tiles, row.colours, strict=True)
    )


def _percent(chance: float) -> str:
    return padded("<1%" if chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}", 3, ">")
