"""A reading of a word list that follows the rules, and yet may surprise."""

from typing import NamedTuple

from letterbag.errors import Mention, Message


class Doubt(NamedTuple):
    """It does not hold the list's name, because the cache knows a list by its content."""

    text: str
    advice: str = ""  # the text of a Mention

    def about(self, name: str) -> Message:
        said = f"In {name}, {self.text}"
        return (said, Mention(f" {self.advice}")) if self.advice else (said,)
