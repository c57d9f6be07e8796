"""How a crossword position comes in, with its rack."""

import re
from collections.abc import Sequence

from letterbag.cli.inputs import Intake, typed
from letterbag.errors import OptionError
from letterbag.kinds.crossword.kind import Given
from letterbag.puzzle.crossword.notation import PLACE
from letterbag.solving.kind import Json
from letterbag.solving.settings import Settings

_SQUARE = rf"(?<!\S)({PLACE})( |,|$)"


class PositionIntake(Intake):
    """The arguments are the rack. With no --position and no file, the board is empty."""

    def __init__(self, position: str | None = None, may_ask: bool = False) -> None:
        super().__init__("position")
        self.position, self.may_ask = position, may_ask

    def is_prompted(self, arguments: Sequence[str], file: str | None = None) -> bool:
        return self.may_ask and self.position is None and super().is_prompted(arguments, file)

    def given(self, arguments: Sequence[str], file: str | None, encoding: str | None) -> tuple[Given, Json]:
        if self.position is not None and file is not None:
            raise OptionError("Expected --position or -f; found both.")
        rack = _rack(" ".join(arguments)) if arguments else None
        position, more = (self.position, {}) if file is None else super().given([], file, encoding)
        return Given(position, rack), more

    def from_text(self, data: bytes, name: str, encoding: str | None) -> str:
        from letterbag.puzzle.crossword.gcg import position_text

        return position_text(data, name, encoding)

    def welcome(self, settings: Settings) -> str:
        return "Type a CGP, or a rack and the plays so far, as in aeinrst 8D WINDY, 7C GALE."

    def from_prompt(self, line: str, settings: Settings) -> Given:
        if "/" in line:
            return Given(line)
        at = square.start() if (square := re.search(_SQUARE, line)) else len(line)
        return Given(line[at:], line[:at])


def _rack(text: str) -> str:
    if " " in text and (square := re.search(_SQUARE, text)):
        from letterbag.cli.guesses import as_argument

        plays = text[square.start() :] if square[2] == " " else "8D WINDY"
        raise OptionError(
            f"Expected only a rack; found the square {square[1]} too.\n"
            f"Give the plays that are on the board like this: --position {as_argument(plays)}"
        )
    return typed(text, "rack")
