"""What `make` returns."""

from dataclasses import dataclass
from typing import Any, Literal

from letterbag.letters import capital
from letterbag.solving.words import Cell

Kind = Literal["word search", "board", "scrambles", "crossword"]


@dataclass(frozen=True)
class Answer:
    word: str  # as the tiles spell it
    written: str  # as the list has it
    gloss: str | None = None
    clue: str | None = None  # in a crossword, or where clues were asked for
    path: tuple[Cell, ...] = ()  # on a board
    letters: tuple[str, ...] = ()  # scrambled, in a rack game
    lengths: str = ""  # in squares, of each word of a phrase: "4,5"
    start: str = ""  # the first letters of a scramble, where another word would fit without them
    number: int | None = None  # in a crossword
    down: bool = False

    @property
    def prompt(self) -> str:
        """What the player is told: the word, or its clue and length."""
        return self.written if self.clue is None else f"{self.clue} ({self.lengths})"

    def to_dict(self) -> dict[str, Any]:
        entry = {
            "word": self.word,
            "path": list(map(list, self.path)),
            "letters": list(self.letters),
            "spelling": [] if self.written.lower() == self.word else self.written.split(" / "),
            "gloss": self.gloss,
            "clue": self.clue,
            "start": self.start,
        }
        light = {"number": self.number, "down": self.down} if self.number else {}
        return {key: value for key, value in entry.items() if value} | light


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    game: str
    board: tuple[tuple[str, ...], ...] | None  # its rows, with [q] for a Q that is no Qu; None in a rack game
    words: tuple[Answer, ...]  # in the list's order, unless each copy has its own
    seed: int  # of the whole set that it came in
    title: str
    rules: str  # a sentence for the player
    language: str | None
    lower_case: bool = False

    def face(self, tile: str) -> str:
        """A tile of the board or of a scramble, as the player sees it."""
        return tile.strip("[]") if self.lower_case else capital(tile.strip("[]"), self.language)

    def start_of(self, answer: Answer) -> str:
        return "".join(map(self.face, answer.start))

    def across_and_down(self) -> dict[str, list[Answer]]:
        """A crossword's words under their two headings, by number."""
        words = sorted(self.words, key=lambda answer: answer.number or 0)
        return {"Across": [x for x in words if not x.down], "Down": [x for x in words if x.down]}

    def to_dict(self) -> dict[str, Any]:
        """What the command line prints as JSON."""
        board = {"board": list(map(list, self.board))} if self.board else {}
        words = [answer.to_dict() for answer in self.words]
        return {"mode": "make", "game": self.game, **board, "words": words, "seed": self.seed}
