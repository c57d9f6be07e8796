"""Makes puzzles from a list of words: word searches, boards, scrambles or crosswords, by the game."""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import Any, TypedDict, Unpack, overload

from letterbag import limits
from letterbag.engines.contract import Play
from letterbag.errors import LimitError, Mention, Message, OptionError, PuzzleError
from letterbag.games import DEFAULT_GAME, Game, load_game, name_in
from letterbag.kinds.board import BoardKind
from letterbag.letters import Language, cells_of, check_language, fold, folding_of, printable, unbound
from letterbag.lexicon import Layout, Lexicon
from letterbag.making.clues import clue_for, first_letter_clue, lengths_of
from letterbag.making.dice import shuffled
from letterbag.making.fitting import Fitter, Lay
from letterbag.making.interlock import interlock
from letterbag.making.puzzles import Answer, Kind, Puzzle
from letterbag.making.roll import Size, seed_of
from letterbag.making.rude import Tiles
from letterbag.making.scrambles import rivals_of, scrambled, telling_start
from letterbag.making.seen import Seen
from letterbag.making.vocabulary import Vocabulary, Words
from letterbag.making.winding import fewest_tiles, lay_in_paths
from letterbag.making.wordsearch import DIRECTIONS, lay_in_lines
from letterbag.puzzle.rows import with_qu
from letterbag.puzzle.size import read_size
from letterbag.puzzle.tiles import Board, Moves, Rack
from letterbag.solving.options import (
    EngineName,
    Name,
    Texts,
    bad_value,
    one_of,
    refuse_unheeded,
    some_text,
    texts_of,
    whole_number,
)
from letterbag.solving.settings import Settings

CROSSWORD = "crossword"  # it stands where a game's name does, but has no rules to play by

_TITLES = {
    "word search": "Word search",
    "board": "Word hunt",
    "scrambles": "Scrambled words",
    "crossword": "Crossword",
}
_UNHEEDED = {
    "word search": [],
    "board": ["directions"],
    "scrambles": ["directions", "size", "moves"],
    "crossword": ["directions", "moves"],
}
_GLANCES = {"word search": 0.1, "board": 0.03}
_FULL = 0.55  # the share of a word search's cells that its words take, where we choose the size
_REPEATS = 20  # in a row for each puzzle so far, after which there is taken to be no new one


class MakeOptions(TypedDict, total=False):
    language: Language | None
    encoding: str | None
    layout: Layout | None
    column: str | int | None
    engine: EngineName | None
    moves: Moves | None
    seed: int | None
    game: Name | Game | None
    size: Size | None
    directions: Texts | None
    clues: bool | None
    title: str | None
    lower_case: bool | None


@overload
def make(words: Words, *, count: None = None, **options: Unpack[MakeOptions]) -> Puzzle: ...
@overload
def make(words: Words, *, count: int, **options: Unpack[MakeOptions]) -> tuple[Puzzle, ...]: ...
def make(
    words: Words, *, count: int | None = None, **options: Unpack[MakeOptions]
) -> Puzzle | tuple[Puzzle, ...]:
    """A puzzle that holds every word; with `count`, so many different ones.

    The words are a list, a dict from each to its gloss, or the Path of a file.
    """
    given = {name: value for name, value in options.items() if value is not None}
    refuse_unheeded(MakeOptions, given)
    setter = Setter(Vocabulary.of(words, given), given)
    return next(setter.puzzles(1)) if count is None else tuple(setter.puzzles(count))


class Setter:
    def __init__(self, vocabulary: Vocabulary, options: Mapping[str, Any]) -> None:
        self.options, self.seed = options, seed_of(options.get("seed"))
        named = options.get("game", "wordsearch")
        self.is_crossword = name_in(named, [CROSSWORD]) == CROSSWORD
        self.game = game = (
            replace(load_game("wordsearch"), name=CROSSWORD) if self.is_crossword else load_game(named)
        )
        check_language(language := options.get("language", game.language))
        self.folding = folding_of(language, game.long_letters)
        self.terms = vocabulary.terms(self.folding)
        self.words = [term.word for term in self.terms]
        # Every word is to be found, whatever the game makes of its length or its letters.
        rules = replace(load_game(DEFAULT_GAME), min_length=1, moves=game.moves)
        rules = replace(rules, long_letters=game.long_letters, lone_q_is_qu=game.lone_q_is_qu)
        searching = {"game": rules, "moves": options.get("moves"), "engine": options.get("engine")}
        self.finder = BoardKind(Settings.of(Lexicon(map(unbound, self.words), language=language), searching))
        self.kind = self._kind()
        self.directions = _directions(options.get("directions"))
        title = some_text("title", options.get("title", vocabulary.title or _TITLES[self.kind]))
        self.title = printable(title)
        for name in ("clues", "lower_case"):
            if not isinstance(options.get(name, False), bool):
                raise bad_value(name, "True or False", options[name])

    def _kind(self) -> Kind:
        kind: Kind = "board" if self.finder.may_turn else "word search"
        if self.game.rolls_racks or self.game.racks_only:
            kind = "scrambles"
        elif self.is_crossword:
            kind = "crossword"
        for name in filter(self.options.__contains__, _UNHEEDED[kind]):
            needs = "word searches" if name == "directions" else "boards"
            raise OptionError(Mention(f"{{{name}}} is for {needs}"), f"; {self.game.name} makes none.")
        return kind

    def hints(self) -> Iterator[Message]:
        if bare := [term.written for at, term in enumerate(self.terms) if self._clues.get(at, "") is None]:
            lexicon = self.finder.settings.lexicon
            english = (
                "" if lexicon.is_english or lexicon.language else " If they are English, use {language:en}."
            )
            yield (
                f"With no gloss or definition, the clue is the first letter: {', '.join(bare)}.",
                Mention(english),
            )
        if advice := self._language_advice():
            yield "The puzzle keeps accents, points or final letters that give words away.", *advice

    def _language_advice(self) -> Message:
        """Greek and Hebrew are known by their scripts, and their puzzles have plain letters."""
        text = "".join(self.words)
        for code, script in (("el", "GREEK"), ("he", "HEBREW")):
            if unicodedata.name(text[0], "").startswith(script) and fold(text, code) != text:
                return (Mention(f" {{language:{code}}} gives plain letters."),)
        return ()

    @cached_property
    def _clues(self) -> dict[int, str | None]:
        terms = enumerate(self.terms) if self.options.get("clues") or self.is_crossword else ()
        return {at: clue_for(term, self.finder.settings.lexicon.meaning(term.word)) for at, term in terms}

    def puzzles(self, count: int) -> Iterator[Puzzle]:
        whole_number("count", count, 1, limits.MAKE_PUZZLES)
        rng, seen, repeats = Random(self.seed), Seen(), 0
        makers = {"scrambles": self._scrambles, "crossword": self._crosswords}
        # With a word bank, or with numbers from the grid, the order of the words gives nothing away.
        is_numbered = self.kind == "scrambles" or (self._clues and not self.is_crossword)
        orders = _orders(len(self.words), Random(f"order {self.seed}"))
        for puzzle in makers.get(self.kind, self._boards)(rng):
            rows = puzzle.board or [answer.letters for answer in puzzle.words]
            if seen.add([tile for row in rows for tile in row]):
                repeats = 0
                order = next(orders) if is_numbered else range(len(self.words))
                yield replace(puzzle, words=tuple(puzzle.words[at] for at in order))
            elif (repeats := repeats + 1) > _REPEATS * seen.count:
                break
            if seen.count == count:
                return
        raise seen.no_more()

    def _crosswords(self, rng: Random) -> Iterator[Puzzle]:
        words, names = list(map(self._tiles_of, self.words)), [term.written for term in self.terms]
        size = read_size(self.options["size"]) if "size" in self.options else None
        try:
            for board, lights in interlock(words, names, size, rng):
                answers = [replace(x, **y._asdict()) for x, y in zip(self._answers, lights, strict=True)]
                yield self._puzzle(board, answers)
        except PuzzleError as error:  # plain letters cross more easily
            raise PuzzleError(*error.args, *self._language_advice()) from None

    def _scrambles(self, rng: Random) -> Iterator[Puzzle]:
        while True:
            answers = []
            for at, word in enumerate(self.words):
                rack = Rack(scrambled(cells_of(word), self._rivals[at], rng))
                _confirm(self.finder.as_rack.engine.play(rack, [word]))
                letters = tuple(map(unbound, rack.tiles))
                answers.append(replace(self._answers[at], letters=letters, start=self._starts[at]))
            yield self._puzzle(None, answers)

    @cached_property
    def _rivals(self) -> list[set[str]]:
        return rivals_of(self.words, self.finder.settings.language)

    @cached_property
    def _starts(self) -> list[str]:
        """None is needed beside a clue."""
        words = enumerate(self.words)
        return ["" if self._clues.get(at) else telling_start(word, self._rivals[at]) for at, word in words]

    def _boards(self, rng: Random) -> Iterator[Puzzle]:
        words = list(map(self._tiles_of, self.words))
        letters = sum(map(len, words))
        lay: Lay
        careless: Lay | None = None
        if self.kind == "word search":
            lay = partial(lay_in_lines, directions=[DIRECTIONS[name] for name in self.directions])
            least = max(_side_for(letters * 0.8), *map(len, words))
            usual = max(_side_for(letters / _FULL), *(len(word) + 1 for word in words))
        else:
            lay = partial(lay_in_paths, moves=self.finder.settings.scoring.moves)
            careless = partial(lay_in_paths, moves=self.finder.settings.scoring.moves, clean=False)
            least = _side_for(max(fewest_tiles(words).total(), letters / 4))
            usual = max(least, min(self.game.size))
        fitter = Fitter(lay, words, [term.written for term in self.terms], self.seed, _GLANCES[self.kind])
        size = read_size(self.options["size"]) if "size" in self.options else fitter.size_from(usual)
        if (cells := math.prod(size)) > limits.MAKE_CELLS:
            raise LimitError(f"The limit for a made board is {limits.MAKE_CELLS:,} cells; found {cells:,}.")
        while True:
            draft = fitter.draft(size, rng, least, careless)
            board = Board(draft.columns, tuple(draft.tiles))
            _confirm(self.finder.engine.play(board, self.words))
            answers = [replace(x, path=board.places(draft.paths[at])) for at, x in enumerate(self._answers)]
            yield self._puzzle(tuple(map(tuple, board.table(self.game.lone_q_is_qu))), answers)

    def _tiles_of(self, word: str) -> Tiles:
        letters = cells_of(word)
        return tuple(with_qu(letters) if self.game.lone_q_is_qu else letters)

    @cached_property
    def _answers(self) -> list[Answer]:
        clues = {at: clue or first_letter_clue(self.terms[at]) for at, clue in self._clues.items()}
        return [
            Answer(unbound(x.word), x.written, x.gloss, clues.get(at), lengths=lengths_of(x, self.folding))
            for at, x in enumerate(self.terms)
        ]

    def _puzzle(self, board: tuple[Tiles, ...] | None, answers: list[Answer]) -> Puzzle:
        setting = self.seed, self.title, self._rules(), self.finder.settings.language
        return Puzzle(
            self.kind, self.game.name, board, tuple(answers), *setting, self.options.get("lower_case", False)
        )

    def _rules(self) -> str:
        if self.kind == "scrambles":
            given = " Where other words would fit too, its start is given." if any(self._starts) else ""
            return f"Put the letters of each word in order.{given}"
        if self.kind == "crossword":
            return "Write each answer from its number, across or down, with one letter in each square."
        if self.kind == "board":
            corners = "at a side or a corner" if self.finder.settings.scoring.moves == "any" else "at a side"
            return f"Trace each word through cells that touch {corners}. A word uses a cell only once."
        ways = "in any direction" if len(self.directions) == len(DIRECTIONS) else " or ".join(self.directions)
        return f"Each word lies in a straight line, and runs {ways}."


def _directions(asked: object) -> list[str]:
    if asked is None:
        return list(DIRECTIONS)
    names = ",".join(texts_of("directions", asked)).lower().replace(",", " ").split() or [""]
    chosen = {one_of("directions", name, DIRECTIONS) for name in names}
    return [name for name in DIRECTIONS if name in chosen]


def _orders(count: int, rng: Random) -> Iterator[tuple[int, ...]]:
    """The list's own order, and then others. None comes twice until all have come."""
    order, given = tuple(range(count)), set[tuple[int, ...]]()
    while True:
        if order not in given:
            yield order
            given = given | {order} if len(given) + 1 < math.factorial(count) else set()
        order = tuple(shuffled(order, rng))


def _side_for(cells: float) -> int:
    return math.ceil(math.sqrt(cells))


def _confirm(plays: Sequence[Play | None]) -> None:
    if not all(plays):
        raise RuntimeError("The search cannot find a word of a puzzle that was just made.")
