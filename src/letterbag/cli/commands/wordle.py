from collections.abc import Sequence
from typing import Any

import click

from letterbag.cli import messages
from letterbag.cli.driver import Driver
from letterbag.cli.inputs import Intake
from letterbag.cli.options import BATCH, LISTS, OUTPUT, command, given, option, shared
from letterbag.cli.views.wordle import wordle_lines
from letterbag.kinds.wordle import WordleKind, WordleOptions
from letterbag.puzzle.wordle import colours_in
from letterbag.solving.kind import Json
from letterbag.solving.settings import Settings


@command(
    "letterbag wordle crane:.y..g",
    "letterbag wordle crane:..y.g sloth:..... --hard",
    "letterbag wordle tarie:.y..g -w french",
    everyday="length limit",
)
@click.argument("guesses", metavar="[GUESS:COLOURS]...", nargs=-1)
@shared(
    WordleOptions,
    OUTPUT,
    BATCH,
    length=option("N", "The letters in a word. Default: as many as a guess has, or 5."),
    hard=option(None, "Hard mode: each guess uses every green and yellow."),
    allowed=option("FILE|NAME", "More words that may be guessed.", shell_complete=LISTS),
    engine=option(("native", "python"), "Native is far faster, and so looks further ahead."),
)
def wordle(guesses: tuple[str, ...], **options: Any) -> int:
    """Wordle: the guess to make, and the possible answers.

    Give each guess with its colours: g for green, y for yellow and a dot for grey. With none, it plays
    along with you: it suggests a guess, and you type the colours. -w names the possible answers.
    """
    driver = Driver(WordleKind, options, _Guesses("guess"))
    if driver.batch or not driver.intake.is_prompted(guesses, driver.file):
        return driver.run(guesses, wordle_lines)
    from letterbag.cli.prompt import converse

    game = _Game(driver)
    game.answer([])
    return converse(game, game.kind.settings, game.answer)


class _Guesses(Intake):
    def given(self, arguments: Sequence[str], file: str | None, encoding: str | None) -> tuple[object, Json]:
        """No guess at all asks for the opening, so standard input is read only with -f -."""
        return super().given(arguments, file, encoding) if arguments or file is not None else ("", {})


class _Game(Intake):
    """At the prompt, each line adds to the guesses so far."""

    def __init__(self, driver: Driver[WordleKind]) -> None:
        super().__init__("colours")
        self.driver, self.kind = driver, driver.kind_for(given(driver.options))
        self.rows: list[str] = []
        self.suggested: str | None = None

    def welcome(self, settings: Settings) -> str:
        return (
            "Type the colours that it gets, as in .y..g, with g for green and y for yellow.\n"
            "For a word of your own, type crane .y..g. Or type undo, or new."
        )

    def from_prompt(self, line: str, settings: Settings) -> list[str]:
        typed = line.strip()
        if typed.lower() in ("undo", "new"):
            return self.rows[:-1] if typed.lower() == "undo" else []
        is_colours = self.suggested and colours_in(typed.replace(" ", ""))
        return [*self.rows, f"{self.suggested}:{is_colours}" if is_colours else typed]

    def answer(self, typed: object) -> None:
        """A line that is refused changes nothing."""
        game = self.kind.solve(self.kind.read(typed))
        self.driver.show(self.kind, game, {}, wordle_lines)
        self.rows, self.suggested = list(map(str, game.rows)), game.guess
        if game.rows and not game.guess:
            messages.say("Type new for another game, or undo to take back that line.")
