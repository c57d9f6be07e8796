"""How a crossword position comes in, with its rack."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from letterbag import limits
from letterbag.cli import messages
from letterbag.cli.inputs import Intake, typed
from letterbag.errors import OptionError
from letterbag.kinds.crossword.kind import Given
from letterbag.puzzle.crossword.notation import PLACE
from letterbag.solving.kind import Json
from letterbag.solving.settings import Settings

if TYPE_CHECKING:
    from letterbag.kinds.crossword.screenshot import Screenshot

_SQUARE = rf"(?<!\S)({PLACE})( |,|$)"


class PositionIntake(Intake):
    """The arguments are the rack. With no --position and no file, the board is empty."""

    def __init__(
        self, position: str | None = None, may_ask: bool = False, pictures: Mapping[str, Any] | None = None
    ) -> None:
        """It takes a picture only if it has `pictures`: the options, which may name its game."""
        super().__init__("position")
        self.position, self.may_ask, self.pictures = position, may_ask, pictures
        self.most_bytes = limits.PUZZLE_BYTES if pictures is None else limits.PICTURE_BYTES
        self.shot: Screenshot | None = None

    def is_prompted(self, arguments: Sequence[str], file: str | None = None) -> bool:
        return self.may_ask and self.position is None and super().is_prompted(arguments, file)

    def given(self, arguments: Sequence[str], file: str | None, encoding: str | None) -> tuple[Given, Json]:
        if self.position is not None and file is not None:
            raise OptionError("Expected --position or -f; found both.")
        rack = _rack(" ".join(arguments)) if arguments else None
        position, more = (self.position, {}) if file is None else super().given([], file, encoding)
        return Given(position, rack, game=self.shot.game if self.shot else None), more

    def from_picture(self, data: bytes) -> tuple[object, Json]:
        if self.pictures is None:
            return super().from_picture(data)
        from letterbag.kinds.crossword.screenshot import Screenshot

        self.shot = Screenshot(data, self.pictures.get("game"), self.pictures.get("language"))
        self.shot.require_game()
        return None, {}

    def checked(self, typed: Given, more: Json, settings: Settings) -> tuple[Given, Json]:
        if self.shot is None:
            return typed, more
        from letterbag.cli.views.screenshot import screenshot_lines

        shot = self.shot.as_played(settings, typed.rack)
        messages.say_last(screenshot_lines(shot, (self.pictures or {}).get("game")))
        more = {"unsure": shot.unsure, **({"rows": shot.rows()} if shot.has_own_squares else {})}
        return typed._replace(position=shot.cgp()), more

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
