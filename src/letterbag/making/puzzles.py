"""What `make` returns."""

from dataclasses import dataclass
from typing import Any, Literal

from letterbag.letters import length_of
from letterbag.solving.words import Cell

Kind = Literal["word search", "board", "scrambles"]


@dataclass(frozen=True)
class Answer:
    word: str  # as the tiles spell it
    written: str  # as the list has it
    gloss: str | None = None
    clue: str | None = None  # only where clues were asked for
    path: tuple[Cell, ...] = ()  # on a board
    letters: tuple[str, ...] = ()  # scrambled, in a rack game

    @property
    def prompt(self) -> str:
        """What the player is told: the word, or its clue and length."""
        return self.written if self.clue is None else f"{self.clue} ({length_of(self.word)})"

    def to_dict(self) -> dict[str, Any]:
        entry = {
            "word": self.word,
            "path": list(map(list, self.path)),
            "letters": list(self.letters),
            "spelling": [] if self.written.lower() == self.word else self.written.split(" / "),
            "gloss": self.gloss,
            "clue": self.clue,
        }
        return {key: value for key, value in entry.items() if value}


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    game: str
    board: tuple[tuple[str, ...], ...] | None  # its rows, with [q] for a Q that is no Qu; None in a rack game
    words: tuple[Answer, ...]  # in the list's order
    seed: int  # of the whole set that it came in
    title: str
    rules: str  # a sentence for the player
    language: str | None

    def to_dict(self) -> dict[str, Any]:
        """What the command line prints as JSON."""
        board = {"board": list(map(list, self.board))} if self.board else {}
        words = [answer.to_dict() for answer in self.words]
        return {"mode": "make", "game": self.game, **board, "words": words, "seed": self.seed}
